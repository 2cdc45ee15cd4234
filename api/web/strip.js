// A long row as a strip of bars. Their number is fixed, so the page does not grow with the row.

import {html, svg} from './dom.js';
import {grouped} from './wording.js';

/** @import {Line} from './line.js' */

const MOST_BARS = 120;
const BAR_WIDTH = 0.7;

/**
 * How much of each stretch of the row each player has taken, and how much is free.
 * @param {Line} line
 * @param {number} step
 */
function measureBars(line, step) {
  const {length} = line.values;
  const bars = Array.from({length: Math.min(length, MOST_BARS)},
    () => ({first: 0, second: 0, free: 0, count: 0}));
  line.values.forEach((value, index) => {
    const bar = bars[Math.floor(index * bars.length / length)];
    bar[line.ownerOf(index, step)] += Math.abs(value);
    bar.count++;
  });
  // Means, since stretches differ in length by one.
  return bars.map(({first, second, free, count}) =>
    ({first: first / count, second: second / count, free: free / count}));
}

/**
 * @param {Line} line
 * @param {number} step
 * @param {[number, number][]} ranges The parts of the row that are also drawn as tiles.
 */
export function drawStrip(line, step, ranges) {
  const bars = measureBars(line, step);
  const reach = Math.max(...bars.map((bar) => Math.max(bar.first, bar.second) + bar.free / 2)) || 1;
  const paths = {first: '', second: '', free: ''};
  bars.forEach((bar, x) => {
    let top = -(bar.first + bar.free / 2) / reach;
    for (const owner of /** @type {const} */ (['first', 'free', 'second'])) {
      const height = bar[owner] / reach;
      paths[owner] += `M${x + (1 - BAR_WIDTH) / 2} ${top}h${BAR_WIDTH}v${height}h-${BAR_WIDTH}z`;
      top += height;
    }
  });

  const scale = bars.length / line.values.length;
  const shown = ranges.map(([from, to]) => `${grouped(from + 1)}–${grouped(to)}`).join(' and ');
  return html('figure', {class: 'strip'},
    svg('svg', {
      viewBox: `0 -1.1 ${bars.length} 2.2`,
      preserveAspectRatio: 'none',
      role: 'img',
      'aria-label': "The whole row: the first player's share above the middle, the second's below",
    },
    ...Object.entries(paths).map(([owner, d]) => svg('path', {class: owner, d})),
    ...ranges.map(([from, to]) => svg('rect',
      {class: 'lens', x: from * scale, width: (to - from) * scale, y: -1.1, height: 2.2}))),
    html('figcaption', {class: 'note'},
      `All ${grouped(line.values.length)} values above; places ${shown} below.`));
}
