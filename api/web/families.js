// The families whose games are played move by move, under their names in the catalogue.

import {circle} from './family-circle.js';
import {cuts} from './family-cuts.js';
import {ends} from './family-ends.js';
import {front} from './family-front.js';
import {heap} from './family-heap.js';
import {heaps} from './family-heaps.js';
import {merges} from './family-merges.js';
import {pair} from './family-pair.js';
import {picks} from './family-picks.js';
import {piles} from './family-piles.js';
import {runs} from './family-runs.js';
import {splitting} from './family-splitting.js';
import {stairs} from './family-stairs.js';

/** @import {Family, Game, Move} from './types.js' */

/** @type {Record<string, Family>} */
const FAMILIES = {
  circle, cuts, 'custom-row': runs, ends, front, heap, heaps, merges, pair, picks, piles, runs,
  splitting, stairs,
};

/** @param {Game} game */
export function familyOf(game) {
  return FAMILIES[game.family];
}

/**
 * @param {Game} game
 * @param {Move} move
 */
export function verbFor(game, move) {
  const {verb, verbOf} = familyOf(game);
  return verbOf?.(move) ?? verb;
}

/**
 * A move in words, as in "took 2 coins".
 * @param {Game} game
 * @param {Move} move
 * @param {keyof Family['verb']} form
 */
export function describe(game, move, form) {
  return `${verbFor(game, move)[form]} ${familyOf(game).words(move, game.noun)}`;
}

/**
 * A move as short text that no other move of the game has: its parts, with colons between.
 * @param {Game} game
 * @param {Move} move
 */
export function spell({move: {type, parts}}, move) {
  return [type === 'object' ? parts.map(({name}) => move[name]) : move].flat().join(':');
}

/**
 * The reverse of `spell`. What a double cannot hold exactly stays text, for the API to refuse.
 * @param {Game} game
 * @param {string} text
 * @returns {Move}
 */
export function unspell({move: {type, parts}}, text) {
  const values = text.split(':')
    .map((part) => (/^\d+$/.test(part) && Number.isSafeInteger(+part) ? Number(part) : part));
  if (values.length !== parts.length) return text;
  if (type === 'array') return values;
  return type === 'object'
    ? Object.fromEntries(parts.map(({name}, index) => [name, values[index]]))
    : values[0];
}
