// Finds the lists in text as people copy it: from a statement, from source code or from a sheet.

import {Problem} from './problem.js';
import {quoted} from './wording.js';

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
