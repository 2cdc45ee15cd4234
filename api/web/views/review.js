// What each move of a game did to a player's prospects.

import {button, html, svg} from '../base/dom.js';
import {Problem, drawProblem} from '../base/problem.js';
import {counted, grouped, signed} from '../base/wording.js';
import {describe, familyOf} from '../board/families.js';
import {isGreedy, namesIn} from './head.js';
import {isPersons} from './match.js';

/** @import {Board, Context, Game, Player, Review, ReviewedTurn} from '../base/types.js' */
/** @import {Match} from './match.js' */

const MOST_LISTED = 8;
const MOST_DOTS = 40;
const MOST_TICKS = 12;
const LABEL_GAP = 4;

/**
 * @typedef {object} Course
 * @property {string} whose
 * @property {string} what
 * @property {number[]} levels Before the first turn, and then after each. Each change is a mistake.
 * @property {(level: number) => string} name
 * @property {number} [tie] Drawn when the levels meet it.
 * @property {number[]} [bounds] Drawn whether they do or not.
 */

/**
 * Which labels fit depends on the screen and the size of text, so they are measured in place.
 * @param {Element} chart
 */
function fitLabels(chart) {
  const edge = chart.getBoundingClientRect().right;
  const shown = Array.from(chart.querySelectorAll('.mistake circle'),
    (cross) => cross.getBoundingClientRect());
  for (const label of chart.querySelectorAll('text')) {
    label.style.translate = '';
    const overhang = label.getBoundingClientRect().right - edge;
    if (overhang > 0) label.style.translate = `${-overhang}px`;
    const box = label.getBoundingClientRect();
    const collides = shown.some(({left, right, top, bottom}) => box.top < bottom &&
      top < box.bottom && box.left < right + LABEL_GAP && left < box.right + LABEL_GAP);
    label.setAttribute('visibility', collides ? 'hidden' : 'visible');
    if (!collides) shown.push(box);
  }
}

/**
 * Places are percentages, so the plot stretches but not its text.
 * @param {Course} course
 * @param {{turn: number, loss?: number}[]} worst The mistakes to mark with a cross, not a spot.
 */
function drawChart({whose, what, levels: scores, name, tie = NaN, bounds = []}, worst) {
  const last = scores.length - 1;
  const isRoomy = last <= MOST_DOTS;
  const low = scores.concat(bounds).reduce((least, score) => Math.min(least, score));
  const high = scores.concat(bounds).reduce((most, score) => Math.max(most, score));
  const x = (/** @type {number} */ turn) => 2 + 96 * turn / last;
  const y = (/** @type {number} */ score) =>
    (high === low ? 45 : 10 + 70 * (high - score) / (high - low));

  const levels = [...new Set([high, low])];
  const rule = (/** @type {number} */ score, /** @type {string} */ kind) =>
    svg('line', {class: kind, x2: '100%', y1: `${y(score)}%`, y2: `${y(score)}%`});
  const plot = svg('svg', {
    role: 'img',
    'aria-label': `${whose} ${what} went from ${name(scores[0])} to ${name(scores[last])}`,
  }, ...levels.map((score) => rule(score, 'level')));
  if (low <= tie && tie <= high) {
    plot.append(rule(tie, 'tie'),
      svg('text', {class: 'tie-label', x: '100%', y: `${y(tie)}%`, dy: -8}, 'a tie'));
  }

  const trace = `M${scores.map((score, turn) => `${x(turn)} ${y(score)}`).join('L')}`;
  plot.append(svg('svg', {viewBox: '0 0 100 100', preserveAspectRatio: 'none'},
    svg('path', {class: 'area', d: `${trace}V100H${x(0)}z`}),
    svg('path', {class: 'trace', d: trace})));

  const tickEvery = last <= MOST_TICKS ? 1 : Math.ceil(last / 5);
  scores.forEach((score, turn) => {
    const at = {cx: `${x(turn)}%`, cy: `${y(score)}%`};
    if (turn > 0 && score !== scores[turn - 1]) {
      plot.append(svg('circle', {class: 'slip', r: isRoomy ? 5 : 2, ...at}));
    } else if (isRoomy) {
      plot.append(svg('circle', {class: 'dot', r: 3.5, ...at}));
    }
    if (turn % tickEvery === 0) {
      plot.append(svg('text', {x: at.cx, y: '100%', dy: 18}, turn > 0 ? grouped(turn) : 'start'));
    }
  });
  for (const {turn, loss} of worst) {
    plot.append(svg('svg', {class: 'mistake', x: `${x(turn)}%`, y: `${y(scores[turn])}%`},
      svg('circle', {r: 9}),
      svg('path', {d: 'M-3-3l6 6m0-6l-6 6'}),
      svg('text', {y: 12, dy: '1em'}, loss ? signed(scores[turn] - scores[turn - 1]) : '')));
  }

  const axis = svg('svg', {class: 'axis', 'aria-hidden': 'true'}, ...levels.map((score) =>
    svg('text', {x: '100%', y: `${y(score)}%`, dy: 4}, name(score))));
  axis.style.width = `${Math.max(...levels.map((score) => name(score).length))}ch`;
  const chart = html('div', {class: 'chart'}, axis, plot);
  new ResizeObserver(() => fitLabels(chart)).observe(chart);
  return chart;
}

/**
 * What the user would end with under best play, before the game and after each turn.
 * @param {Game} game
 * @param {Review} review
 * @param {Player} user
 * @returns {Omit<Course, 'whose'>}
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
 * @param {Context} context
 * @param {Match} match
 * @param {ReviewedTurn[]} own The moves that people chose.
 * @param {Course} course
 */
function verdict({mode, position}, {turns, standing}, own, {levels, tie = 1}) {
  const mistakes = own.filter(({optimal}) => !optimal);
  const count = counted(mistakes.length, 'mistake');
  if (mode !== 'first' && mode !== 'second') return `${count} in ${counted(own.length, 'move')}`;
  const isBehind = levels[levels.length - 1] < tie;
  if (mistakes.length > 0 && mistakes[0].loss === undefined) {
    return isBehind ? `${count} cost you the win` : `${count}, which the solver let pass`;
  }
  if (mistakes.length > 0) {
    const cost = mistakes.reduce((sum, {loss = 0}) => sum + BigInt(loss), 0n);
    return `${count} cost you ${grouped(cost)}`;
  }
  if (own.length === 0) return 'you made no move';
  if (isGreedy(position, mode)) return 'as the greedy player, you had no choice';
  if (isBehind) return 'no mistake, but it was lost from the start';
  return standing.finished && !turns.some(({assisted}) => assisted)
    ? 'a perfect game'
    : `no mistake in your ${counted(own.length, 'move')}`;
}

/**
 * @param {Context} context
 * @param {Board} board
 * @param {ReviewedTurn} mistake
 */
function explain({mode}, board, {player, move, loss, best_move: best}) {
  const cost = loss === undefined ? 'threw the win away' : `lost ${grouped(loss)}`;
  return `${namesIn(mode)[player]} ${describe(board, move, 'past')} and ${cost}. ` +
    `Best was ${familyOf(board.game).words(best, board)}.`;
}

/**
 * @param {Context} context
 * @param {Board} board
 * @param {Match & {review: Review | Problem}} match
 * @param {(turn: number) => void} onRetry
 * @returns {HTMLElement[]}
 */
export function drawReview(context, board, match, onRetry) {
  const {review, turns, reason} = match;
  if (review instanceof Problem) {
    return [html('h3', {}, 'No review'), html('div', {class: 'problem'}, ...drawProblem(review))];
  }
  const side = context.mode === 'second' ? 'second' : 'first';
  const [whose, whom] = context.mode === 'both' ? ["First's", 'First'] : ['Your', 'you'];
  const moves = review.moves.map((move, index) => ({...move, turn: index + 1}));
  const own = moves.filter(({turn}) => isPersons(context, turn) && !turns[turn - 1].assisted);
  const mistakes = moves.filter(({optimal}) => !optimal);
  const worst = [...mistakes].sort((a, b) => (b.loss ?? 0) - (a.loss ?? 0)).slice(0, MOST_LISTED)
    .sort((a, b) => a.turn - b.turn);
  const assisted = turns.filter((turn) => turn.assisted).length;
  const course = {whose, ...courseOf(context.game, review, side)};
  const notes = [
    assisted > 0 && `The solver made ${counted(assisted, 'move')} for you.`,
    `The best ${course.what} still open to ${whom} after each turn.`,
    worst.length < mistakes.length && `The worst ${worst.length} mistakes are listed.`,
  ];

  return [
    html('header', {},
      html('h3', {}, `Review: ${verdict(context, match, own, course)}`),
      html('p', {class: 'note'}, notes.filter(Boolean).join(' '))),
    ...reason ? [html('p', {class: 'reason'}, html('strong', {}, 'At the start: '), reason)] : [],
    html('div', {class: side}, drawChart(course, worst)),
    html('ol', {class: 'mistakes', 'aria-label': 'Mistakes'}, ...worst.map((mistake) => {
      const {turn} = mistake;
      const retry = button('Retry', () => onRetry(turn), {'aria-label': `Retry turn ${turn}`});
      return html('li', {}, html('strong', {}, `Turn ${grouped(turn)}`),
        html('span', {}, explain(context, board, mistake)), isPersons(context, turn) ? retry : '');
    })),
  ];
}
