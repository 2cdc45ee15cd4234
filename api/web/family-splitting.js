// A move takes some from a heap, and may make a new heap of part of the rest. Which takes and
// splits the rules allow is found by trying a few on the API.

import {layHeaps} from './board.js';
import {among, between} from './scales.js';
import {TAKE, grouped} from './wording.js';

/** @import {Board, Family, Menu, Move} from './types.js' */

const MOST_TAKEN = 32;
const MOST_SIZES_TRIED = 10;
// Each trial repeats every heap.
const MOST_HEAPS_SENT = 10_000;

/**
 * @param {Board} board
 * @returns {Map<number, number>} For each size that is tried, a heap that has it.
 */
function triedHeaps({piles}) {
  const sizes = new Map(piles.map(({back}, heap) => [back, heap]));
  sizes.delete(0);
  return new Map([...sizes].slice(0, Math.min(MOST_SIZES_TRIED, MOST_HEAPS_SENT / piles.length)));
}

/**
 * No split, the least and the greatest. Those between the last two are as legal as the least.
 * @param {Board} board
 */
function trials(board) {
  return [...triedHeaps(board)].flatMap(([size, heap]) =>
    Array.from({length: Math.min(size, MOST_TAKEN) + 1}, (_, take) => {
      const half = Math.floor((size - take) / 2);
      return [...new Set([0, Math.min(1, half), half])].map((split) => ({heap, take, split}));
    }).flat());
}

/**
 * @param {Board} board
 * @param {{move: Move}[]} legal The trials that passed.
 * @returns {Menu}
 */
function menu(board, legal) {
  const tried = triedHeaps(board);
  const all = legal.map(({move}) => move);
  const sizeOf = (/** @type {number} */ heap) => board.piles[heap]?.back ?? 0;
  // A heap that was not tried is offered what the others allow.
  const movesOf = (/** @type {number} */ heap) => all.filter((move) =>
    (tried.has(sizeOf(heap)) ? move.heap === tried.get(sizeOf(heap)) : move.take <= sizeOf(heap)));
  const takes = (/** @type {number} */ heap) => (tried.size === 0
    ? between('Take', 0, Math.min(sizeOf(heap), MOST_TAKEN))
    : among('Take', [...new Set(movesOf(heap).map(({take}) => take))].sort((a, b) => a - b)));

  /** @type {NonNullable<Menu['extras']>} */
  function splits(take, heap) {
    const half = Math.floor((sizeOf(heap) - take) / 2);
    if (!tried.has(sizeOf(heap))) return between('Split off', 0, half);
    const found = movesOf(heap).filter((move) => move.take === take).map(({split}) => split);
    if (found.length === 0) return between('Split off', 0, 0);
    const most = found.includes(half) ? half : half - 1;
    return between('Split off', found[0], found.includes(1) ? most : 0);
  }

  const places = among('Heap',
    [...board.piles.keys()].filter((heap) => sizeOf(heap) > 0 && takes(heap).size > 0));
  if (all.length > 0 && all.every(({take}) => take === 0)) {
    return {
      places,
      amounts: (heap) => splits(0, heap),
      move: (split, heap) => ({heap, take: 0, split}),
    };
  }
  /** @type {Menu['move']} */
  const move = (take, heap, split) => ({heap, take, split});
  return {places, amounts: takes, extras: splits, move};
}

/** @type {Family} */
export const splitting = {
  lay: layHeaps,
  spansOf(piles, {heap: pile, take, split}) {
    const {back} = piles[pile];
    const taken = {pile, from: back - split - take, to: back - split};
    return split > 0 ? [taken, {pile, from: taken.to, to: back, isMoved: true}] : [taken];
  },
  settle(piles, [{pile, from}, moved]) {
    Object.assign(piles[pile], {front: 0, back: from});
    if (moved) piles.push({values: [], front: 0, back: moved.to - moved.from, origin: pile});
  },
  trials,
  menu,
  verb: TAKE,
  verbOf: ({take}) => (take === 0 ? {order: 'Split', present: 'splits', past: 'split'} : TAKE),
  words({heap, take, split}) {
    if (take === 0) return `${grouped(split)} off heap ${grouped(heap)}`;
    const parting = split > 0 ? `, splitting off ${grouped(split)}` : '';
    return `${grouped(take)} from heap ${grouped(heap)}${parting}`;
  },
};
