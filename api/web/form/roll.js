// Makes up positions, of the sizes that the catalogue allows.

import {counted, grouped} from '../base/wording.js';
import {fieldsOf} from './position.js';

/** @import {Game} from '../base/types.js' */

const USUAL_VALUE = 30;
const ROW_LENGTHS = [12, 6, 36, 200, 5000, 10_000];
const HEAP_SIZES = [12, 30, 1000, 1e7, 1e15];
// A user's own rules are searched heap by heap.
const MOST_SEARCHED = 30;

/**
 * @param {number} length
 * @param {number} most
 */
function randomList(length, most) {
  return Array.from({length}, () => 1 + Math.floor(Math.random() * most));
}

/**
 * @param {Game} game
 * @returns {{size: number, label: string}[]} The usual one first.
 */
export function rollSizes({picture, members, limits, noun}) {
  const [{type, maximum = Infinity}] = members;
  if (type === 'integer') return [];
  if (picture === 'heaps') {
    const most = members.some(({name}) => name === 'rules') ? MOST_SEARCHED : maximum;
    return HEAP_SIZES.filter((size) => size <= most).map((size) =>
      ({size, label: `up to ${size > 1000 ? `10^${Math.log10(size)}` : grouped(size)}`}));
  }
  return ROW_LENGTHS.filter((size) => size <= limits.solve)
    .map((size) => ({size, label: counted(size, noun)}));
}

/**
 * @param {Game} game
 * @param {number} size
 * @param {number} width How many numbers make a heap.
 * @returns {Record<string, unknown>} The members that are rolled. The rules stay as they are.
 */
export function roll(game, size, width) {
  const fields = fieldsOf(game);
  const [first] = fields;
  if (first.type === 'integer') {
    return {[first.name]: randomList(randomList(1, 18)[0], 9).join('')};
  }
  if (game.picture === 'heaps') {
    const {length} = /** @type {unknown[]} */ (game.example.values);
    return {values: randomList(width > 1 ? width : length, size)};
  }
  const lists = fields.filter(({required, items}) => items === 'array' || (required && items));
  return Object.fromEntries(lists.map((member) => {
    if (member.items !== 'array') return [member.name, randomList(size, USUAL_VALUE)];
    const share = size / lists.length;
    const lengths = [Math.ceil(share * 2 / 3), Math.floor(share / 3)];
    return [member.name, lengths.map((length) => randomList(length, USUAL_VALUE))];
  }));
}
