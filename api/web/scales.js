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
 * The takes from a heap, as far as the members of the request bound them.
 * @param {Board} board
 * @param {number} heap
 * @returns {Scale}
 */
export function takesFrom({game, position, piles, taken}, heap) {
  const size = piles[heap]?.back ?? 0;
  if (position.takes) {
    return among('Take', [...new Set(numbersOf(position.takes))]
      .filter((take) => take <= size).sort((a, b) => a - b));
  }
  if (game.takes === 'squares') {
    return {label: 'Take', size: Math.floor(Math.sqrt(size)), at: (index) => (index + 1) ** 2};
  }
  const growth = game.members.find(({name}) => name === 'factor');
  const last = taken.at(-1)?.[0];
  const limit = growth && last
    ? Number(position.factor ?? growth.default) * (last.to - last.from)
    : Number(position.max_take ?? (growth ? size - 1 : size));
  return between('Take', Number(position.min_take ?? 1), Math.min(size, limit));
}

const ONE = between('', 0, 0);

/**
 * @param {Menu} menu
 * @param {number} most
 * @returns {Move[] | undefined} All of its moves, unless there are more than `most`.
 */
export function listMoves({places = ONE, amounts, extras, move}, most) {
  const moves = [];
  for (let rank = 0; rank < places.size; rank++) {
    const place = places.at(rank);
    const {size, at} = amounts(place);
    if (moves.length + size > most) return undefined;
    for (let index = 0; index < size; index++) {
      const extra = extras?.(at(index), place) ?? ONE;
      if (moves.length + extra.size > most) return undefined;
      for (let third = 0; third < extra.size; third++) {
        moves.push(move(at(index), place, extra.at(third)));
      }
    }
  }
  return moves;
}
