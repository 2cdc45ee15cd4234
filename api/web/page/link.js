// Writes a state as a URL's fragment, which has room for long rows and never reaches a server.

import {Problem} from '../base/problem.js';
import {quoted, readInteger} from '../base/wording.js';
import {spell, unspell} from '../board/families.js';
import {fieldsOf, textsOf} from '../form/position.js';
import {openingOf} from './choice.js';

/** @import {Game, Member, Mode, Position, State, Texts} from '../base/types.js' */

export const DAMAGED = 'This link is damaged';
const ASSISTED = '~';
const SIDES = /** @type {const} */ (['first', 'second', 'both']);
const OPPONENTS = /** @type {const} */ (['easy', 'medium', 'perfect']);

/** @param {Record<string, unknown>} fields */
function encode(fields) {
  return Object.entries(fields).filter(([, value]) => value !== undefined)
    .map(([name, value]) => `${name}=${encodeURIComponent(String(value))}`)
    .join('&').replace(/%(2C|3A|3B)/g, decodeURIComponent);
}

/**
 * A semicolon ends each inner list, so that no list and one empty list differ.
 * @param {Position[string]} value
 */
function flatten(value) {
  const isNested = Array.isArray(value) && Array.isArray(value[0]);
  return isNested ? value.map((list) => `${list};`).join('') : value;
}

/**
 * @param {string} name
 * @param {string} text
 */
function readFlag(name, text) {
  if (/^(true|1|on|yes|)$/i.test(text)) return true;
  if (/^(false|0|off|no)$/i.test(text)) return false;
  throw new Problem(DAMAGED, `Its ${name} is ${quoted(text)}, and must be true or false.`);
}

/**
 * @param {Member} member
 * @param {string} text
 * @returns {unknown} What is not a whole number stays text, for the form to point at.
 */
function unflatten({name, type, items}, text) {
  const number = (/** @type {string} */ word) => readInteger(word) ?? word;
  if (type === 'boolean') return readFlag(name, text);
  if (type === 'string') return text;
  if (items !== 'array') return type === 'array' ? text.split(',').map(number) : number(text);
  return text ? text.replace(/;$/, '').split(';').map((list) => list.split(',').map(number)) : [];
}

/**
 * The part of a link that stays the same while the user plays or steps.
 * @param {Game} game
 * @param {Position} position
 * @param {Mode} mode
 */
export function writePlace(game, position, mode) {
  return encode({
    game: game.id,
    ...Object.fromEntries(Object.entries(position).map(([name, value]) => [name, flatten(value)])),
    ...mode !== 'solve' && (mode === 'table' ? {view: mode} : {play: mode}),
  });
}

/**
 * @param {Game} game
 * @param {State} state One whose place is known.
 */
export function writeLink(game, {place, preset, mode, opponent, hints, progress = {}}) {
  const {step, turns} = progress;
  const history = turns?.map(({move, assisted}) => (assisted ? ASSISTED : '') + spell(game, move));
  return [place, encode({
    name: preset,
    opponent: turns && mode !== 'both' && opponent !== 'perfect' ? opponent : undefined,
    step,
    history: history?.join() || undefined,
    hints: turns && hints ? 'on' : undefined,
  })].filter(Boolean).join('&');
}

/**
 * @param {Game} game
 * @param {URLSearchParams} fields
 * @returns {Texts | undefined} Nothing if the link names only the game.
 */
function readTexts(game, fields) {
  if (!fieldsOf(game).some(({name}) => fields.has(name))) return undefined;
  return textsOf(game, Object.fromEntries(fieldsOf(game).map((member) => {
    const text = fields.get(member.name);
    const fallback = member.required ? game.example[member.name] : undefined;
    return [member.name, text === null ? fallback : unflatten(member, text)];
  })));
}

/**
 * @param {string} link
 * @param {Game[]} games
 * @returns {State}
 */
export function readLink(link, games) {
  const fields = new URLSearchParams(link);
  const [id = games[0].id, side, strength, preset, step, history] =
    ['game', 'play', 'opponent', 'name', 'step', 'history']
      .map((name) => fields.get(name) || undefined);
  const game = games.find((candidate) => candidate.id === id);
  if (!game) throw new Problem(DAMAGED, `It names ${quoted(id)}, which is no game here.`);
  const turns = history?.split(',').map((text) => ({
    move: unspell(game, text.replace(ASSISTED, '')),
    assisted: text.startsWith(ASSISTED),
  }));
  const texts = readTexts(game, fields) ??
    openingOf({game, preset: game.presets.find(({name}) => name === preset)});
  const view = fields.get('view') === 'table' ? 'table' : 'solve';
  return {
    game: id, preset, texts, solved: texts, link,
    mode: SIDES.find((known) => known === side) ?? view,
    opponent: OPPONENTS.find((known) => known === strength) ?? 'perfect',
    hints: readFlag('hints', fields.get('hints') ?? 'off'),
    progress: {step: step && /^\d+$/.test(step) ? Number(step) : undefined, turns},
  };
}
