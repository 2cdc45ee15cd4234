// A move is the end of the row from which to take one value.

import {atEnd, layRow} from './board.js';
import {TAKE} from './wording.js';

/** @type {import('./types.js').Family} */
export const ends = {
  lay: layRow,
  spansOf: (piles, end) => [atEnd(piles, 0, end, 1)],
  verb: TAKE,
  words: (end) => `the ${end} end`,
  label: (end) => end,
};
