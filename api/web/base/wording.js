// Numbers as people write them, and numbers and names as the page does.

/** @import {Game, Member, Player} from './types.js' */

const PLAIN = /^-?\d+$/;
const GROUPED = /^[+-]?[1-9]\d{0,2}(?:([,_'’\s])\d{3}(?:\1\d{3})*|(?:,\d\d)+,\d{3})$/;
const DECIMAL = /^([+-]?\d+)(?:\.(\d*))?(?:e([+-]?\d{1,2}))?$/i;
const POWER = /^(\d{1,2})\^(\d{1,2})$/;
const ENGLISH = new Intl.NumberFormat('en');

/** @type {Record<Player, string>} */
export const PLAYER_NAMES = {first: 'First', second: 'Second'};

/** @type {Record<string, string>} The members whose names make poor labels. */
const LABELS =
  {max_take: 'Take limit', length: 'Chain length', misere: 'Misère', up_to: 'The last heap'};

/**
 * @param {string} typed As in -7, +007, "7", 7.0, 7e3, 7,000 or 10^3.
 * @returns {bigint | undefined} Nothing unless it is a whole number.
 */
export function readInteger(typed) {
  if (PLAIN.test(typed)) return BigInt(typed);
  const text = typed.trim().replace(/^(["'])(.*)\1$/, '$2').replace(/^[−–－]/, '-')
    .replace(/[０-９]/g, (wide) => wide.normalize('NFKC'));
  if (GROUPED.test(text)) return BigInt(text.replace(/[^\d-]/g, ''));
  const power = POWER.exec(text);
  if (power) return BigInt(power[1]) ** BigInt(power[2]);

  const [, whole, fraction = '', exponent = 0] = DECIMAL.exec(text) ?? [];
  if (whole === undefined) return undefined;
  const digits = BigInt(whole + fraction);
  const shift = BigInt(exponent) - BigInt(fraction.length);
  if (shift >= 0n) return digits * 10n ** shift;
  return digits % 10n ** -shift === 0n ? digits / 10n ** -shift : undefined;
}

/** @param {number | bigint} number */
export function grouped(number) {
  return ENGLISH.format(number).replace('-', '−');
}

/** @param {number | bigint} number */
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
 * @param {number | bigint | undefined} gain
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
    return members.some(({max_items: most}) => most === 1) ? 'Heap' : 'Heaps';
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
    name === 'misere' && 'In short, whoever makes the last move loses.',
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
