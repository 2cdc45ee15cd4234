// A score, turn by turn. Places are percentages, so the plot stretches while its text does not.

import {html, svg} from './dom.js';
import {grouped, signed} from './wording.js';

const MOST_DOTS = 40;
const MOST_TICKS = 12;

/**
 * @param {number[]} scores Before the first turn, and then after each. Each change is a mistake.
 * @param {number} tieScore Drawn when the score meets it.
 * @param {number[]} worstTurns The mistakes that get a cross; the rest get a spot.
 */
export function drawChart(scores, tieScore, worstTurns) {
  const last = scores.length - 1;
  const isRoomy = last <= MOST_DOTS;
  const low = scores.reduce((least, score) => Math.min(least, score));
  const high = scores.reduce((most, score) => Math.max(most, score));
  const x = (/** @type {number} */ turn) => 2 + 96 * turn / last;
  const y = (/** @type {number} */ score) =>
    (high === low ? 45 : 10 + 70 * (high - score) / (high - low));

  const levels = [...new Set([high, low])];
  const rule = (/** @type {number} */ score, /** @type {string} */ kind) =>
    svg('line', {class: kind, x2: '100%', y1: `${y(score)}%`, y2: `${y(score)}%`});
  const plot = svg('svg', {
    role: 'img',
    'aria-label': `Your score went from ${grouped(scores[0])} to ${grouped(scores[last])}`,
  }, ...levels.map((score) => rule(score, 'level')));
  if (low <= tieScore && tieScore <= high) {
    plot.append(rule(tieScore, 'tie'),
      svg('text', {class: 'tie-label', x: '100%', y: `${y(tieScore)}%`, dy: -8}, 'a tie'));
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
  for (const turn of worstTurns) {
    plot.append(svg('svg', {class: 'mistake', x: `${x(turn)}%`, y: `${y(scores[turn])}%`},
      svg('circle', {r: 9}),
      svg('path', {d: 'M-3-3l6 6m0-6l-6 6'}),
      svg('text', {y: 24}, isRoomy ? signed(scores[turn] - scores[turn - 1]) : '')));
  }

  const axis = svg('svg', {class: 'axis', 'aria-hidden': 'true'}, ...levels.map((score) =>
    svg('text', {x: '100%', y: `${y(score)}%`, dy: 4}, grouped(score))));
  axis.style.width = `${Math.max(...levels.map((score) => grouped(score).length))}ch`;
  return html('div', {class: 'chart'}, axis, plot);
}
