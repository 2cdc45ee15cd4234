// Finds the lists in text as people copy it: from a statement, from source code or from a sheet.
// Text that could be read in more than one way is refused, with each reading on offer.

import {Problem} from '../base/problem.js';
import {counted, quoted, readInteger} from '../base/wording.js';

/** @import {Reading} from '../base/problem.js' */
/** @typedef {{text: string, at: number}} Piece Part of a field's text, and where it starts. */

const WORD = /[^\s,;]+/g;
const EMPTY_CELL = /^\s*[,;]|[,;]\s*[,;]|\S *\t *\t\s*\S/;
const INNERMOST_LIST = /[[{(]([^[\]{}()]*)[\]})]/g;
const SURROUNDINGS = [
  /^[^\S\r\n]*```\w*|^[,;]+$/gm, // A Markdown fence, or an empty row of a sheet.
  /\b(Sample +)?(Output|Explanation)\b[^]*/i,
  /^\s*(Example *\d*:?\s*)?(Sample +)?Input( *\d+ *:| +\d+ *(?=[\r\n])| *:)?/i,
  /^\s*[a-z_][^=,\r\n]*=/i,
  /(?<=[\]})][\s,;]{1,9})[a-z_]\w*\s*=(?=\s*[[{(])/gi,
];

const MOST_OFFERED = 6;
const MOST_PREVIEWED = 6;

const GROUPS = [
  /(,\d{2,3}){0,8}?,\d{3}/,
  /(\.\d{3})+/,
  /([\u00a0\u2009\u202f]\d{3})+/,
  /( \d{3}){0,5} 0\d\d( \d{3}){0,5}/, // Plain spaces separate, unless that leaves a 000.
].map(({source}) => source).join('|');
// A number in groups, which is not part of a longer list with commas.
const THOUSANDS =
  RegExp(String.raw`(?<![\d.]|\d,[-−+]?)[1-9]\d{0,2}(${GROUPS})(?![\de]|,[-−+]?\d)`, 'gi');
const DECIMAL_COMMA = /(?<![^\s;])-?\d+,\d+(?![^\s;])/;

/** @param {string} text */
function blank(text) {
  return ' '.repeat(text.length);
}

/**
 * Blanks what surrounds the data, such as `Input: piles =`, and moves no character.
 * @param {string} text
 */
export function unwrap(text) {
  const bare = SURROUNDINGS.reduce((rest, pattern) => rest.replace(pattern, blank), text);
  return /\S/.test(bare) ? bare : text;
}

/**
 * @param {Piece} piece
 * @returns {Piece[]}
 */
export function wordsOf({text, at}) {
  if (EMPTY_CELL.test(text.trim())) {
    throw new Problem('A value is missing',
      'Two separators have nothing between them. Write 0 there, or close the gap.');
  }
  return Array.from(text.matchAll(WORD), (match) => ({text: match[0], at: at + match.index}));
}

/**
 * @param {Piece} word
 * @param {string} fault
 */
export function faultAt({text, at}, fault) {
  return new Problem('This cannot be read', `${quoted(text)} ${fault}.`,
    {range: [at, at + text.length]});
}

/**
 * @param {string} bare Unwrapped text.
 * @returns {Piece[]} What is inside each innermost pair of brackets, if there are any.
 */
export function bracketedLists(bare) {
  const lists = Array.from(bare.matchAll(INNERMOST_LIST),
    (match) => ({text: match[1], at: match.index + 1}));
  const stray = /[^\s,;[\]{}()]+/.exec(bare.replace(INNERMOST_LIST, blank));
  if (lists.length > 0 && stray) {
    throw faultAt({text: stray[0], at: stray.index}, 'stands outside the brackets');
  }
  return lists;
}

/**
 * @param {string} bare
 * @returns {Piece[]} The lines that have something on them. One that ends in a comma goes on.
 */
export function linesOf(bare) {
  const joined = bare.replace(/,\s+/g, (gap) => `,${blank(gap).slice(1)}`);
  return Array.from(joined.matchAll(/\S[^\r\n]*/g), (match) => ({text: match[0], at: match.index}));
}

/**
 * @param {string} name
 * @param {Piece[]} words
 * @returns {Reading}
 */
function reading(name, words) {
  const texts = words.map(({text}) => String(readInteger(text) ?? text));
  const preview = texts.length > MOST_PREVIEWED ? [...texts.slice(0, MOST_PREVIEWED), '…'] : texts;
  return {label: `${name}: ${preview.join(', ')}`, text: texts.join(', ')};
}

/**
 * @param {string} detail
 * @param {Reading[]} readings
 */
function question(detail, readings) {
  return new Problem('Which is meant?', detail, {readings});
}

/**
 * @param {string} name What each of them is.
 * @param {Piece[][]} lists
 */
function readingsOf(name, lists) {
  return lists.slice(0, MOST_OFFERED).map((words, index) => reading(`${name} ${index + 1}`, words));
}

/** @param {Piece[]} lists */
export function refuseSeveral(lists) {
  if (lists.length === 1) return;
  throw question(`There are ${counted(lists.length, 'list')} here, and room for one.`,
    readingsOf('List', lists.map(wordsOf)));
}

/**
 * In brackets a comma separates, unless that would leave a value such as 000.
 * @param {string} bare
 * @param {boolean} isBracketed
 * @param {() => Reading[]} literal What it says if every comma separates.
 */
export function refuseThousands(bare, isBracketed, literal = () => []) {
  const doubtful = bare.match(THOUSANDS)?.find((number) => !isBracketed || /\D0|\./.test(number));
  if (!doubtful) return;
  const join = (/** @type {string} */ number) => number.replace(/\D/g, '');
  throw question(`${quoted(doubtful)} can be read in two ways.`,
    [{label: `One number: ${join(doubtful)}`, text: bare.replace(THOUSANDS, join).trim()},
      ...literal()]);
}

/**
 * @param {Piece[]} words
 * @returns {Reading[]} None if some are not whole numbers.
 */
export function asItStands(words) {
  const isWhole = words.every(({text}) => readInteger(text) !== undefined);
  return isWhole ? [reading(`All ${counted(words.length, 'value')}`, words)] : [];
}

/**
 * Reads words as a judge's cases: each a count and that many values, to the end or to a last 0.
 * @param {Piece[]} words
 * @returns {Piece[][]} None unless they fit exactly.
 */
function casesIn(words) {
  const cases = [];
  let at = 0;
  while (at < words.length && !(at === words.length - 1 && words[at].text === '0')) {
    const count = Number(readInteger(words[at].text));
    if (!(count > 0 && at + count < words.length)) return [];
    cases.push(words.slice(at + 1, at + 1 + count));
    at += 1 + count;
  }
  return cases;
}

/**
 * @param {Piece[]} words
 * @param {Piece[][]} lines
 * @param {boolean} hasCommas
 */
function refuseCounts(words, lines, hasCommas) {
  const [first, ...rest] = words;
  const count = Number(readInteger(first.text));
  const isHeaded = lines[0].length === 1 && lines.some((line) => line.length > 1);
  const isCounted = count === rest.length && (lines.length > 1 || (count > 1 && !hasCommas));
  if (lines.length > 1 && !isCounted) {
    const inner = casesIn(rest);
    const cases = inner.length === count ? inner : casesIn(words);
    // Any column may happen to fit several cases, so that takes a line of several values.
    if (cases.length === 1 || (cases.length > 1 && lines.some((line) => line.length > 1))) {
      throw question(`This looks like a judge's file of ${counted(cases.length, 'case')}.`,
        [...readingsOf('Case', cases), ...asItStands(words)]);
    }
  }
  if (!isCounted && !(isHeaded && count >= 0)) return;
  const doubt = isCounted ? '' : `, though ${counted(rest.length, 'value')} follow it`;
  throw question(`The opening ${first.text} may be a judge's count of the values${doubt}.`,
    [reading(`${first.text} is the count`, rest), reading(`${first.text} is a value`, words)]);
}

/**
 * @param {string} bare Unwrapped text with no brackets.
 * @param {Piece[]} words
 * @param {boolean} mayBeCounted
 */
export function refuseDoubtfulRow(bare, words, mayBeCounted) {
  if (words.length < 2) return;
  const decimal = /\S[\s;]+\S/.test(bare) && DECIMAL_COMMA.exec(bare);
  if (decimal) {
    throw question(`${quoted(decimal[0])} may be a fraction, which no game takes.`,
      asItStands(words));
  }
  const lines = linesOf(bare).map(wordsOf);
  if (mayBeCounted) refuseCounts(words, lines, bare.includes(','));
  const isColumn = lines.every((line) => line.length === 1);
  const isEven = lines.every((line) => line.length === lines[0].length);
  if (lines.length > 1 && !isColumn && (isEven || bare.trim().includes('\t'))) {
    throw question('This looks like a table. Paste one row or one column, or choose here.',
      [...readingsOf('Line', lines), ...asItStands(words)]);
  }
}
