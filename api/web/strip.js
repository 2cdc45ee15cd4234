// A long row as a strip of bars. Their number is fixed, so the page does not grow with the row.

import {fitted, html, svg} from './dom.js';
import {ownerOf, turnsOf} from './tiles.js';
import {grouped} from './wording.js';

/** @import {Board} from './types.js' */

const MOST_BARS = 120;
const BAR_WIDTH = 0.7;

/**
 * How much of each stretch of the row each player has taken, and how much is free.
 * @param {Board} board
 */
function measureBars(board) {
  const {values} = board.piles[0];
  const {length} = values;
  const turns = turnsOf(board, 0);
  const bars = Array.from({length: Math.min(length, MOST_BARS)},
    () => ({first: 0, second: 0, free: 0, dropped: 0, count: 0}));
  values.forEach((value, index) => {
    const bar = bars[Math.floor(index * bars.length / length)];
    bar[ownerOf(board, turns[index])] += Math.abs(value);
    bar.count++;
  });
  // Means, since stretches differ in length by one.
  return bars.map(({first, second, free, count}) =>
    ({first: first / count, second: second / count, free: free / count}));
}

/**
 * @param {Board} board
 * @param {[number, number][]} ranges The parts of the row that are also drawn as tiles.
 */
export function drawStrip(board, ranges) {
  const bars = measureBars(board);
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

  const {length} = board.piles[0].values;
  const scale = bars.length / length;
  const shown = ranges.map(([from, to]) => `${grouped(from)}–${grouped(to - 1)}`).join(' and ');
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
      fitted(`All ${grouped(length)} above; indexes ${shown} below`)));
}
