// A move is a heap, and how many to take from it.

import {atEnd, layHeaps} from './board.js';
import {among, takesFrom} from './scales.js';
import {TAKE, grouped} from './wording.js';

/** @import {Board, Family, Menu} from './types.js' */

/**
 * @param {Board} board
 * @param {number} lowest The first heap that can be taken from.
 * @returns {Menu}
 */
export function heapMenu(board, lowest) {
  const amounts = (/** @type {number} */ heap) => takesFrom(board, heap);
  const open = [...board.piles.keys()].filter((heap) => heap >= lowest && amounts(heap).size > 0);
  return {places: among('Heap', open), amounts, move: (take, heap) => ({heap, take})};
}

/** @type {Family} */
export const heaps = {
  lay: layHeaps,
  spansOf: (piles, {heap, take}) => [atEnd(piles, heap, 'right', take)],
  menu: (board) => heapMenu(board, 0),
  verb: TAKE,
  words: ({heap, take}) => `${grouped(take)} from heap ${grouped(heap)}`,
};
