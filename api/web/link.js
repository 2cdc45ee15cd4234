// Writes a place as a URL's fragment, which has room for long rows and never reaches a server.

import {spell, unspell} from './families.js';
import {readInteger} from './integers.js';
import {fieldsOf, textsOf} from './position.js';
import {Problem} from './problem.js';
import {quoted} from './wording.js';

/** @import {Game, Member, Mode, Place, Position, Progress, Texts} from './types.js' */

const ASSISTED = '~';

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
 * @param {Member} member
 * @param {string} text
 * @returns {unknown} What is not a whole number stays text, for the form to point at.
 */
function unflatten({type, items}, text) {
  const number = (/** @type {string} */ word) => readInteger(word) ?? word;
  if (type === 'boolean') return text === 'true';
  if (type === 'string') return text;
  if (items !== 'array') return type === 'array' ? text.split(',').map(number) : number(text);
  return text ? text.replace(/;$/, '').split(';').map((list) => list.split(',').map(number)) : [];
}

/**
 * Two places are the same if this is.
 * @param {Place} place
 */
export function writePlace({game, position, mode}) {
  return encode({
    game: game.id,
    ...Object.fromEntries(Object.entries(position).map(([name, value]) => [name, flatten(value)])),
    ...mode !== 'solve' && (mode === 'table' ? {view: mode} : {play: mode}),
  });
}

/**
 * @param {Game} game
 * @param {Progress} progress
 * @param {boolean} hints
 */
export function writeProgress(game, {step, turns}, hints) {
  const history = turns?.map(({move, assisted}) => (assisted ? ASSISTED : '') + spell(game, move));
  return encode(
    {step, history: history?.join() || undefined, hints: turns && hints ? 'on' : undefined});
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
 * @param {string} fragment
 * @param {Game[]} games
 * @returns {{game: Game, texts?: Texts, mode: Mode, progress: Progress, hints: boolean}}
 */
export function readLink(fragment, games) {
  const fields = new URLSearchParams(fragment);
  const [id, side, step, history] =
    ['game', 'play', 'step', 'history'].map((name) => fields.get(name) || undefined);
  const game = id === undefined ? games[0] : games.find((candidate) => candidate.id === id);
  if (!game) {
    throw new Problem('Unknown game', `The link names ${quoted(id ?? '')}, which is no game here.`);
  }
  const turns = history?.split(',').map((text) => ({
    move: unspell(game, text.replace(ASSISTED, '')),
    assisted: text.startsWith(ASSISTED),
  }));
  const view = fields.get('view') === 'table' ? 'table' : 'solve';
  return {
    game,
    texts: readTexts(game, fields),
    mode: side === 'first' || side === 'second' ? side : view,
    progress: {step: step && /^\d+$/.test(step) ? Number(step) : undefined, turns},
    hints: fields.has('hints'),
  };
}
