// The numbers from which a part of a move is chosen.

import {numbersOf} from './board.js';

/** @import {Board, Menu, Move, Scale} from './types.js' */

/**
 * @param {string} label
 * @param {number} least
 * @param {number} most
 * @returns {Scale}
 */
export function between(label, least, most) {
  return {label, size: Math.max(0, most - least + 1), at: (index) => least + index};
}

/**
 * @param {string} label
 * @param {number[]} numbers
 * @returns {Scale}
 */
export function among(label, numbers) {
  return {label, size: numbers.length, at: (index) => numbers[index]};
}

/**
 * @param {string} label
 * @param {string[]} names
 * @returns {Scale}
 */
export function named(label, names) {
  return {...between(label, 0, names.length - 1), names};
}

/**
 * How many of a scale's numbers are less than this one, which is its index if it is there.
 * @param {Scale} scale
 * @param {number} number
 */
export function rankIn({size, at}, number) {
  let [low, high] = [0, size];
  while (low < high) {
    // low + high could pass 2^53.
    const middle = low + Math.floor((high - low) / 2);
    if (at(middle) < number) low = middle + 1;
    else high = middle;
  }
  return low;
}

/**
 * @param {Scale} scale
 * @param {number} number
 */
export function holds(scale, number) {
  const rank = rankIn(scale, number);
  return rank < scale.size && scale.at(rank) === number;
}

/**
 * The takes from a heap, by the rule that the catalogue names.
 * @param {Board} board
 * @param {number} heap
 * @returns {Scale}
 */
export function takesFrom({game, position, piles, taken}, heap) {
  const size = piles[heap]?.back ?? 0;
  const upTo = (/** @type {unknown} */ limit) =>
    between('Take', Number(position.min_take ?? 1), Math.min(size, Number(limit)));
  switch (game.takes) {
    case 'listed':
      return among('Take', [...new Set(numbersOf(position.takes))]
        .filter((take) => take <= size).sort((a, b) => a - b));
    case 'squares':
      return {label: 'Take', size: Math.floor(Math.sqrt(size)), at: (index) => (index + 1) ** 2};
    case 'doubling': {
      const last = taken.at(-1)?.[0];
      const factor = Number(position.factor ?? 2);
      return upTo(last ? factor * (last.to - last.from) : position.max_take ?? size - 1);
    }
    default:
      return upTo(position.max_take ?? size);
  }
}

/**
 * @param {Menu} menu
 * @param {number} most
 * @returns {Move[] | undefined} All of its moves, unless there are more than `most`.
 */
export function listMoves({places = between('', 0, 0), amounts, move}, most) {
  const moves = [];
  for (let rank = 0; rank < places.size; rank++) {
    const place = places.at(rank);
    const {size, at} = amounts(place);
    if (moves.length + size > most) return undefined;
    for (let index = 0; index < size; index++) moves.push(move(at(index), place));
  }
  return moves;
}
