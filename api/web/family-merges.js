// A move is how many values at the front to replace by their sum, which then counts as one.

import {atEnd, layRow} from './board.js';
import {between} from './scales.js';
import {counted, grouped} from './wording.js';

/** @import {Family} from './types.js' */

/** @type {Family['spansOf']} */
function spansOf(piles, count) {
  return [atEnd(piles, 0, 'left', piles[0].merged === undefined ? count : count - 1)];
}

/** @type {Family} */
export const merges = {
  lay: layRow,
  spansOf,
  settle([row], [{from, to}]) {
    row.merged = row.values.slice(from, to).reduce((sum, value) => sum + value, row.merged ?? 0);
  },
  focus: ({taken}) => [taken.at(-1)?.[0].to ?? 0],
  menu: (_, options) =>
    ({amounts: () => between('Merge', 2, options.length + 1), move: (count) => count}),
  verb: {order: 'Merge', present: 'merges', past: 'merged'},
  words: counted,
  label: (count) => grouped(count),
};
