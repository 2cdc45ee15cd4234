// Numbers and moves, as the page writes them.

/** @import {Move, Player} from './types.js' */

const GROUPED = new Intl.NumberFormat('en');

/** @type {Record<Player, string>} */
export const PLAYER_NAMES = {first: 'First', second: 'Second'};

/** @param {number | bigint} number */
export function grouped(number) {
  return GROUPED.format(number).replace('-', '−');
}

/** @param {number} number */
export function signed(number) {
  return (number < 0 ? '' : '+') + grouped(number);
}

/**
 * @param {number | bigint} count
 * @param {string} noun
 */
export function counted(count, noun) {
  return `${grouped(count)} ${noun}${Number(count) === 1 ? '' : 's'}`;
}

/**
 * What a move takes, to follow "take" or "took".
 * @param {Move} move
 */
export function taken(move) {
  return typeof move === 'number' ? counted(move, 'value') : `the ${move} end`;
}

/**
 * @param {string} text
 * @param {number} most
 */
export function shortened(text, most) {
  return text.length <= most ? text : `${text.slice(0, most / 2)} … ${text.slice(-most / 2)}`;
}
