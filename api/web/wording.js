// Numbers and names, as the page writes them.

/** @import {Game, Member, Player} from './types.js' */

const GROUPED = new Intl.NumberFormat('en');

/** @type {Record<Player, string>} */
export const PLAYER_NAMES = {first: 'First', second: 'Second'};

export const TAKE = {order: 'Take', present: 'takes', past: 'took'};

/** @type {Record<string, string>} The members whose names make poor labels. */
const LABELS = {max_take: 'Take limit', length: 'Chain length', misere: 'Misère'};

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
 * What to add to the words for a move, in a game that has gains.
 * @param {number | undefined} gain
 */
export function forGain(gain) {
  return gain === undefined ? '' : ` for ${signed(gain)}`;
}

/**
 * @param {Game} game
 * @param {string} member
 */
export function labelOf({picture, members}, member) {
  if (member === 'values' && picture === 'heaps') {
    return members[0].max_items === 1 ? 'Heap' : 'Heaps';
  }
  return LABELS[member] ?? member[0].toUpperCase() + member.slice(1).replaceAll('_', ' ');
}

/**
 * Calls the members in the API's text by the labels of their fields.
 * @param {Game} game
 * @param {string} text
 */
export function withLabels(game, text) {
  const names = game.members.map(({name}) => name);
  return text.replace(/`(\w+)`|"(\w+)"|\b[a-z]+_[a-z]+\b/g, (word, ticked, inQuotes) => {
    const name = ticked ?? inQuotes ?? word;
    return names.includes(name) ? labelOf(game, name) : word;
  });
}

/**
 * @param {Game} game
 * @param {Member} member
 */
export function helpFor(game, {name, items, description}) {
  return [
    withLabels(game, description).replace(/`"?(.*?)"?`/g, '“$1”'),
    name === 'misere' && 'In short, whoever takes the last one loses.',
    items === 'array' && 'One a line.',
  ].filter(Boolean).join(' ');
}

/**
 * @param {string} text
 * @param {number} most
 */
export function shortened(text, most) {
  return text.length <= most ? text : `${text.slice(0, most / 2)} … ${text.slice(-most / 2)}`;
}

/** @param {string} text */
export function quoted(text) {
  return `“${shortened(text, 40)}”`;
}
