// A move is how many to take from the only heap.

import {atEnd, layHeaps} from './board.js';
import {takesFrom} from './scales.js';
import {TAKE, grouped} from './wording.js';

/** @type {import('./types.js').Family} */
export const heap = {
  lay: layHeaps,
  spansOf: (piles, take) => [atEnd(piles, 0, 'right', take)],
  menu: (board) => ({amounts: () => takesFrom(board, 0), move: (take) => take}),
  verb: TAKE,
  words: grouped,
};
