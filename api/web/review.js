// What each move of a finished game did to the user's score.

import {drawChart} from './chart.js';
import {button, html} from './dom.js';
import {Problem} from './problem.js';
import {counted, grouped, taken} from './wording.js';

/** @import {Player, Review} from './types.js' */

const MOST_LISTED = 8;

/**
 * The total that the user would end with under best play, before the game and after each turn.
 * @param {Review} review
 * @param {Player} user
 */
function outlook({start_score: start, score, second_player_score: secondScore, moves}, user) {
  let current = user === 'first' ? start : score + secondScore - start;
  return [current, ...moves.map(({player, loss}) => (current += player === user ? -loss : loss))];
}

/**
 * @param {Review | Problem} review
 * @param {Player} user
 * @param {Record<Player, string>} names
 * @param {(turn: number) => void} onRetry
 * @returns {HTMLElement[]}
 */
export function drawReview(review, user, names, onRetry) {
  if (review instanceof Problem) {
    return [html('header', {}, html('h3', {}, 'No review'), html('p', {}, review.message))];
  }
  const mistakes = review.moves
    .map((move, index) => ({...move, turn: index + 1}))
    .filter(({optimal}) => !optimal);
  const own = mistakes.filter(({player}) => player === user);
  const cost = own.reduce((sum, {loss}) => sum + BigInt(loss), 0n);
  const worst = [...mistakes].sort((a, b) => b.loss - a.loss).slice(0, MOST_LISTED)
    .sort((a, b) => a.turn - b.turn);
  const tieScore = (review.score + review.second_player_score) / 2;

  const items = worst.map(({turn, player, move, loss, best_move: best}) => html('li', {},
    html('strong', {}, `Turn ${grouped(turn)}`),
    html('span', {}, `${names[player]} took ${taken(move)} and lost ${grouped(loss)}. ` +
      `Best was ${taken(best)}.`),
    button('Retry', () => onRetry(turn), {'aria-label': `Retry turn ${turn}`})));
  const scope = worst.length < mistakes.length ? ` The worst ${worst.length} are listed.` : '';

  return [
    html('header', {},
      html('h3', {}, own.length === 0
        ? 'Review: a perfect game'
        : `Review: ${counted(own.length, 'mistake')} cost you ${grouped(cost)}`),
      html('p', {class: 'note'}, `The best total still open to you after each turn.${scope}`)),
    html('div', {class: user},
      drawChart(outlook(review, user), tieScore, worst.map(({turn}) => turn))),
    html('ol', {class: 'mistakes', 'aria-label': 'Mistakes'}, ...items),
  ];
}
