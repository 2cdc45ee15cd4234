// A move is how many values to take from the front of the row.

import {atEnd, layRow} from './board.js';
import {between} from './scales.js';
import {TAKE, counted, grouped} from './wording.js';

/** @type {import('./types.js').Family} */
export const front = {
  lay: layRow,
  spansOf: (piles, take) => [atEnd(piles, 0, 'left', take)],
  focus: ({piles}) => [piles[0].front],
  menu: (_, options) => ({amounts: () => between('Take', 1, options.length), move: (take) => take}),
  verb: TAKE,
  words: counted,
  label: (take) => grouped(take),
};
