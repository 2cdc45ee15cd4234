// What each move of a game did to the user's prospects.

import {drawChart} from './chart.js';
import {button, html} from './dom.js';
import {describe, familyOf} from './families.js';
import {isOver} from './match.js';
import {Problem, drawProblem} from './problem.js';
import {counted, grouped, signed} from './wording.js';

/** @import {Course} from './chart.js' */
/** @import {Match} from './match.js' */
/** @import {Game, Player, Review, ReviewedTurn} from './types.js' */

const MOST_LISTED = 8;

/**
 * What the user would end with under best play, before the game and after each turn.
 * @param {Game} game
 * @param {Review} review
 * @param {Player} user
 * @returns {Course}
 */
function courseOf({scoring}, review, user) {
  const {start_score: score = 0, start_margin: margin = 0, start_winner: winner} = review;
  // A win counts as 1, so that to throw one away is a loss of 1.
  const from = (/** @type {number} */ start) => {
    let current = start;
    return [start, ...review.moves.map(({player, optimal, loss = Number(!optimal)}) =>
      (current += player === user ? -loss : loss))];
  };
  if (scoring === 'win') {
    const name = (/** @type {number} */ level) => (level ? 'a win' : 'a loss');
    return {what: 'result', levels: from(Number(winner === user)), name, bounds: [0, 1]};
  }
  if (scoring === 'margin') {
    // Unlike -margin, this is never -0.
    const start = user === 'first' ? margin : 0 - margin;
    return {what: 'margin', levels: from(start), name: signed, tie: 0};
  }
  const sum = (review.score ?? 0) + (review.second_player_score ?? 0);
  const levels = from(user === 'first' ? score : sum - score);
  return {what: 'total', levels, name: grouped, tie: sum / 2};
}

/**
 * @param {Match} match
 * @param {ReviewedTurn[]} own The moves that the user chose.
 * @param {Course} course
 */
function verdict({turns, analysis}, own, {levels: [start], tie = 1}) {
  const mistakes = own.filter(({optimal}) => !optimal);
  if (mistakes.length > 0) {
    const cost = mistakes[0].loss === undefined
      ? 'the win'
      : grouped(mistakes.reduce((sum, {loss = 0}) => sum + BigInt(loss), 0n));
    return `${counted(mistakes.length, 'mistake')} cost you ${cost}`;
  }
  if (own.length === 0) return 'you made no move';
  if (start < tie) return 'no mistake, but it was lost from the start';
  return isOver(analysis) && !turns.some(({assisted}) => assisted)
    ? 'a perfect game'
    : `no mistake in your ${counted(own.length, 'move')}`;
}

/**
 * @param {Game} game
 * @param {ReviewedTurn} mistake
 * @param {Player} user
 */
function explain(game, {player, move, loss, best_move: best}, user) {
  const cost = loss === undefined ? 'threw the win away' : `lost ${grouped(loss)}`;
  return `${player === user ? 'You' : 'Solver'} ${describe(game, move, 'past')} and ${cost}. ` +
    `Best was ${familyOf(game).words(best, game.noun)}.`;
}

/**
 * @param {Game} game
 * @param {Match & {review: Review | Problem}} match
 * @param {Player} user
 * @param {(turn: number) => void} onRetry
 * @returns {HTMLElement[]}
 */
export function drawReview(game, match, user, onRetry) {
  const {review, turns, reason} = match;
  if (review instanceof Problem) {
    return [html('h3', {}, 'No review'), html('div', {class: 'problem'}, ...drawProblem(review))];
  }
  const moves = review.moves.map((move, index) => ({...move, turn: index + 1}));
  const own = moves.filter(({player, turn}) => player === user && !turns[turn - 1].assisted);
  const mistakes = moves.filter(({optimal}) => !optimal);
  const worst = [...mistakes].sort((a, b) => (b.loss ?? 0) - (a.loss ?? 0)).slice(0, MOST_LISTED)
    .sort((a, b) => a.turn - b.turn);
  const assisted = turns.filter((turn) => turn.assisted).length;
  const course = courseOf(game, review, user);
  const notes = [
    assisted > 0 && `The solver made ${counted(assisted, 'move')} for you.`,
    `The best ${course.what} still open to you after each turn.`,
    worst.length < mistakes.length && `The worst ${worst.length} mistakes are listed.`,
  ];

  return [
    html('header', {},
      html('h3', {}, `Review: ${verdict(match, own, course)}`),
      html('p', {class: 'note'}, notes.filter(Boolean).join(' '))),
    ...reason ? [html('p', {class: 'reason'}, html('strong', {}, 'At the start: '), reason)] : [],
    html('div', {class: user}, drawChart(course, worst)),
    html('ol', {class: 'mistakes', 'aria-label': 'Mistakes'}, ...worst.map((mistake) =>
      html('li', {},
        html('strong', {}, `Turn ${grouped(mistake.turn)}`),
        html('span', {}, explain(game, mistake, user)),
        button('Retry', () => onRetry(mistake.turn),
          {'aria-label': `Retry turn ${mistake.turn}`})))),
  ];
}
