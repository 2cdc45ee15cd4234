// Lays a position out as piles, and plays moves on them.

/** @import {Board, Family, Game, Move, Pile, Player, Position} from './types.js' */

/**
 * @param {number} turn Counted from 1.
 * @returns {Player}
 */
export function playerOf(turn) {
  return turn % 2 === 1 ? 'first' : 'second';
}

/**
 * @param {Position[string]} list Values that the API has accepted, which doubles hold exactly.
 * @returns {number[]}
 */
export function numbersOf(list) {
  return /** @type {bigint[]} */ (list).map(Number);
}

/**
 * @param {Position[string]} list
 * @returns {Pile}
 */
export function pileOf(list) {
  const values = numbersOf(list);
  return {values, front: 0, back: values.length};
}

/** @param {Position} position */
export function layRow({values}) {
  return [pileOf(values)];
}

/**
 * @param {Position} position
 * @returns {Pile[]}
 */
export function layHeaps({values}) {
  return numbersOf(values).map((size) => ({values: [], front: 0, back: size}));
}

/**
 * The span of some pieces at one end of a pile. The right end of a heap is its top.
 * @param {Pile[]} piles
 * @param {number} pile
 * @param {string} end
 * @param {number} count
 */
export function atEnd(piles, pile, end, count) {
  const {front, back} = piles[pile];
  const from = end === 'left' ? front : back - count;
  return {pile, from, to: from + count};
}

/**
 * @param {Family} family
 * @param {{game: Game, position: Position}} setting
 * @param {Move[]} moves
 * @returns {Board}
 */
export function replay(family, {game, position}, moves) {
  const piles = family.lay(position);
  const taken = moves.map((move) => {
    const spans = family.spansOf(piles, move);
    for (const {pile, from, to} of spans) {
      if (to === piles[pile].back) piles[pile].back = from;
      else if (from === piles[pile].front) piles[pile].front = to;
    }
    family.settle?.(piles, spans);
    return spans;
  });
  return {game, position, piles, moves, taken};
}
