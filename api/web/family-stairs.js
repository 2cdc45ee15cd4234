// A move is a heap, and how many of it to move to the heap below.

import {heapMenu, heaps} from './family-heaps.js';
import {grouped} from './wording.js';

/** @type {import('./types.js').Family} */
export const stairs = {
  ...heaps,
  settle(piles, [{pile, from, to}]) {
    piles[pile - 1].back += to - from;
  },
  hasFloor: true,
  menu: (board) => heapMenu(board, 1),
  verb: {order: 'Move', present: 'moves', past: 'moved'},
  words: ({heap, take}) => `${grouped(take)} down from heap ${grouped(heap)}`,
};
