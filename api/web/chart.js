// A player's prospects by turn. Places are percentages, so the plot stretches but not its text.

import {html, svg} from './dom.js';
import {grouped, signed} from './wording.js';

const MOST_DOTS = 40;
const MOST_TICKS = 12;
const LABEL_GAP = 4;

/**
 * @typedef {object} Course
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
 * @param {Course} course
 * @param {{turn: number, loss?: number}[]} worst The mistakes to mark with a cross, not a spot.
 */
export function drawChart({what, levels: scores, name, tie = NaN, bounds = []}, worst) {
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
    'aria-label': `Your ${what} went from ${name(scores[0])} to ${name(scores[last])}`,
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
