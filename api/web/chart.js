// A score, turn by turn. Places are percentages, so the plot stretches while its text does not.

import {html, svg} from './dom.js';
import {grouped, signed} from './wording.js';

const MOST_DOTS = 40;
const MOST_TICKS = 12;

/**
 * @param {number[]} scores Before the first turn, and then after each. Each change is a mistake.
 * @param {number} tieScore Drawn when the score meets it.
 * @param {Set<number>} labelled The turns whose mistakes are also given a number.
 */
export function drawChart(scores, tieScore, labelled) {
  const last = scores.length - 1;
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
    const at = {x: `${x(turn)}%`, y: `${y(score)}%`};
    const change = turn === 0 ? 0 : score - scores[turn - 1];
    if (change !== 0) {
      plot.append(svg('svg', {class: 'mistake', ...at},
        svg('circle', {r: 9}),
        svg('path', {d: 'M-3-3l6 6m0-6l-6 6'}),
        svg('text', {y: 24}, labelled.has(turn) ? signed(change) : '')));
    } else if (last <= MOST_DOTS) {
      plot.append(svg('circle', {class: 'dot', cx: at.x, cy: at.y, r: 3.5}));
    }
    if (turn % tickEvery === 0) {
      plot.append(svg('text', {x: at.x, y: '100%', dy: 18}, turn === 0 ? 'start' : grouped(turn)));
    }
  });

  const axis = svg('svg', {class: 'axis', 'aria-hidden': 'true'}, ...levels.map((score) =>
    svg('text', {x: '100%', y: `${y(score)}%`, dy: 4}, grouped(score))));
  axis.style.width = `${Math.max(...levels.map((score) => grouped(score).length))}ch`;
  return html('div', {class: 'chart'}, axis, plot);
}
