// Cuts typed or pasted text into values. Whether each is an integer is for the API to say; this
// refuses only text that could be cut in more than one way, which the API would never see.

import {Problem} from './problem.js';
import {shortened} from './wording.js';

const VALUE = /[^\s,;]+/g;
const LIST = /^\s*\[[^]*\][\s,;]*$/;
const EMPTY_CELL = /^\s*[,;]|[,;]\s*[,;]|\S *\t *\t\s*\S/;
const DECIMAL_COMMA = /^-?\d+,\d+$/;
const THOUSANDS = /^-?[1-9]\d{0,2}(,\d{2,3})*,\d{3}(\.\d+)?$/;
// Other dotted thousands, such as 1.500, are fractions to the API, which refuses them.
const GROUPED_NUMBER = /(?<![\d.])[1-9]\d{0,2}(\.000|([\u00a0\u2009\u202f]\d{3})+)(?![\de])/i;
const USE_BRACKETS = 'To have it read as it stands, put it in [square brackets].';

/** @param {string} detail */
function ambiguous(detail) {
  return new Problem('Ambiguous values', detail, '/values');
}

/**
 * Blanks a list's brackets and mends typographic minus signs, moving no character.
 * @param {string} text
 */
function plain(text) {
  const bare = LIST.test(text) ? text.slice(0, text.lastIndexOf(']')).replace('[', ' ') : text;
  return bare.replaceAll('−', '-');
}

/** @param {string} text */
function refuseGroupedDigits(text) {
  const cells = text.split(/[\s;]+/).map((cell) => cell.replace(/,$/, ''));
  const withComma = cells.find((cell) => DECIMAL_COMMA.test(cell) || THOUSANDS.test(cell));
  // Where commas are the only separators, they are read as such.
  const doubtful = (cells.length > 1 && withComma) || text.match(GROUPED_NUMBER)?.[0];
  if (doubtful) {
    throw ambiguous(`“${shortened(doubtful, 40)}” can be read in two ways. ` +
      `Write each number without separators inside it. ${USE_BRACKETS}`);
  }
}

/** @param {string} text */
function refuseTable(text) {
  // A line that ends in a comma goes on in the next.
  const lines = text.replace(/,\s+/g, ',').split(/\s*[\r\n]\s*/);
  const widths = lines.map((line) => line.match(VALUE)?.length ?? 0);
  if (lines.length === 1 || widths.every((width) => width === 1)) return;
  if (lines.some((line) => line.includes('\t')) || widths.every((width) => width === widths[0])) {
    throw ambiguous(`This looks like a table. Paste one row or one column. ${USE_BRACKETS}`);
  }
  if (widths[0] === 1) {
    throw ambiguous(
      `The first line looks like a judge's count. Paste only the values. ${USE_BRACKETS}`);
  }
}

/**
 * @param {string} text
 * @returns {string[]} Each value as it was typed.
 */
export function readValues(text) {
  const bare = plain(text).trim();
  if (!LIST.test(text)) {
    refuseGroupedDigits(bare);
    refuseTable(bare);
  }
  if (EMPTY_CELL.test(bare)) {
    throw ambiguous('A value is missing between separators. Write 0 there, or close the gap.');
  }
  return bare.match(VALUE) ?? [];
}

/**
 * Some rows are too ordinary to refuse, and yet may have been meant another way.
 * @param {string} text
 * @param {string[]} values
 */
export function cautionAbout(text, values) {
  if (values[0] === String(values.length - 1) && /^\s*\d+[ \t]*[\r\n]\s*\S/.test(text)) {
    return `If the opening ${values[0]} is a judge's count of the rest, delete it.`;
  }
  return THOUSANDS.test(text.trim()) ? 'If this is one number, delete its commas.' : undefined;
}

/**
 * @param {string} text
 * @param {number} index
 * @returns {[number, number] | undefined} Where that value starts and ends in the text.
 */
export function locateValue(text, index) {
  const match = [...plain(text).matchAll(VALUE)][index];
  return match && [match.index, match.index + match[0].length];
}
