// Turns the form's texts into a position and back. Whether it is a valid one is for the API to say.

import {Problem} from '../base/problem.js';
import {labelOf, quoted, readInteger} from '../base/wording.js';
import {
  asItStands, bracketedLists, faultAt, linesOf, refuseDoubtfulRow, refuseSeveral, refuseThousands,
  unwrap, wordsOf,
} from './lists.js';

/** @import {Piece} from './lists.js' */
/** @import {Game, Member, Position, Texts} from '../base/types.js' */

const REPLY_OPTIONS = ['moves', 'max_moves'];
const JSON_NUMBER_OR_STRING = /"(?:[^"\\]|\\.)*"|-?\d[\d.e+-]*/gi;

/**
 * The members that make up a position, and so have a field.
 * @param {Game} game
 */
export function fieldsOf({members}) {
  return members.filter(({name, items}) => items !== 'move' && !REPLY_OPTIONS.includes(name));
}

/** @param {Member} member */
export function holdsSeveral({type, max_items: most}) {
  return type === 'array' && most !== 1;
}

/**
 * @param {Game} game
 * @param {Record<string, unknown>} request
 * @returns {Texts} Empty for the members that the request leaves out.
 */
export function textsOf(game, request) {
  const listed = (/** @type {unknown} */ list) => [list].flat().map(String).join(', ');
  return Object.fromEntries(fieldsOf(game).map(({name, type}) => {
    const value = request[name] ?? '';
    if (type === 'boolean') return [name, /^(true|1)$/.test(String(value)) ? 'true' : ''];
    const isNested = Array.isArray(value) && value.some(Array.isArray);
    return [name, isNested ? value.map((list) => `[${listed(list)}]`).join('\n') : listed(value)];
  }));
}

/**
 * @param {Game} game
 * @param {string} text
 * @returns {Texts}
 */
function textsOfRequest(game, text) {
  let request;
  try {
    // Numbers are parsed as strings, so that none is rounded.
    request = JSON.parse(text.replace(JSON_NUMBER_OR_STRING,
      (token) => (token.startsWith('"') ? token : `"${token}"`)));
  } catch {
    throw new Problem('This cannot be read', 'It starts as a JSON request, but is not valid JSON.');
  }
  const texts = textsOf(game, request);
  const known = [...Object.keys(texts), ...REPLY_OPTIONS];
  const extra = Object.keys(request).find((name) => !known.includes(name));
  if (extra === undefined) return texts;
  delete request[extra];
  throw new Problem('Which is meant?', `The request has ${quoted(extra)}, which has no field here.`,
    {readings: [{label: 'Leave it out', text: JSON.stringify(request)}]});
}

/**
 * Gives each member its share of a whole request, or of several lists, pasted into one field.
 * @param {Game} game
 * @param {Texts} texts
 * @returns {Texts}
 */
export function spread(game, texts) {
  const pasted = Object.keys(texts).find((name) => /^\s*\{\s*"\w+"\s*:/.test(unwrap(texts[name])));
  if (pasted) return blaming(pasted, () => textsOfRequest(game, unwrap(texts[pasted])));

  const names = fieldsOf(game).filter(({required, items}) => required && items === 'integer')
    .map(({name}) => name);
  if (names.length < 2) return texts;
  const lists = blaming(names[0], () => bracketedLists(unwrap(texts[names[0]])));
  if (lists.length !== names.length) return texts;
  return {...texts, ...Object.fromEntries(names.map((name, at) => [name, `[${lists[at].text}]`]))};
}

/**
 * @template Result
 * @param {string} member
 * @param {() => Result} read
 */
function blaming(member, read) {
  try {
    return read();
  } catch (error) {
    if (error instanceof Problem) error.pointer = `/${member}`;
    throw error;
  }
}

/**
 * @param {Member} member
 * @param {string} text
 * @returns {Piece[][]} The words of each of its lists. A lone number is a list of one.
 */
export function cut(member, text) {
  const bare = unwrap(text);
  const bracketed = bracketedLists(bare);
  const isBracketed = bracketed.length > 0;
  if (member.items === 'array') {
    refuseThousands(bare, isBracketed,
      () => [{label: 'Separate values', text: bare.replace(/(?<=\d)[, ]0*(?=\d)/g, ', ')}]);
    return (isBracketed ? bracketed : linesOf(bare)).map(wordsOf);
  }
  if (isBracketed) refuseSeveral(bracketed);
  const whole = bracketed[0] ?? {text: bare, at: 0};
  if (!holdsSeveral(member)) {
    if (bare.includes('.')) refuseThousands(bare, isBracketed);
    return [[{text: whole.text.trim(), at: whole.at + whole.text.search(/\S|$/)}]];
  }
  const words = wordsOf(whole);
  refuseThousands(bare, isBracketed, () => asItStands(words));
  // A list of rules is typed by hand, and is not copied from a judge with its count.
  if (!isBracketed) refuseDoubtfulRow(bare, words, member.name.endsWith('values'));
  return [words];
}

/** @param {Piece} word */
function integerOf(word) {
  const integer = readInteger(word.text);
  if (integer === undefined) throw faultAt(word, 'is not a whole number');
  return integer;
}

/**
 * @param {Game} game
 * @param {Member} member
 * @param {string} text
 * @returns {Position[string] | undefined} Nothing for an optional member that is left out.
 */
function readMember(game, member, text) {
  if (text.trim() === '' && !member.required) return undefined;
  if (member.type === 'boolean') return true;
  // Rules go as they stand, so that a fault's line and column are those of the field.
  if (member.name === 'rules') return text;
  if (member.type === 'string') return text.trim().replace(/^"(.*)"$/, '$1');
  if (text.trim() === '' && !holdsSeveral(member)) {
    throw new Problem('A value is missing', `${labelOf(game, member.name)} needs a number.`);
  }
  const lists = cut(member, text).map((words) => words.map(integerOf));
  if (member.type === 'integer') return lists[0][0];
  return member.items === 'array' ? lists : lists[0];
}

/**
 * @param {Game} game
 * @param {Texts} texts
 * @returns {Position}
 */
export function readPosition(game, texts) {
  return Object.fromEntries(fieldsOf(game).flatMap((member) => {
    const value = blaming(member.name, () => readMember(game, member, texts[member.name]));
    return value === undefined ? [] : [[member.name, value]];
  }));
}
