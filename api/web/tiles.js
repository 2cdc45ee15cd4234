// Values as tiles. The first player's rise and the second's sink, so colour is not the only sign.

import {playerOf} from './board.js';
import {fitted, html} from './dom.js';
import {familyOf} from './families.js';
import {counted, grouped} from './wording.js';

/** @import {Board, Pile} from './types.js' */
/** @typedef {[number, number]} Range The first index, and the one after the last. */

/**
 * @param {Board} board
 * @param {number} pile
 * @returns {Uint32Array} The turn on which each of its values was taken, or 0.
 */
export function turnsOf({piles, taken}, pile) {
  const turns = new Uint32Array(piles[pile].values.length);
  taken.forEach((spans, index) => {
    for (const span of spans) if (span.pile === pile) turns.fill(index + 1, span.from, span.to);
  });
  return turns;
}

/**
 * @param {Board} board
 * @param {number} turn
 */
export function ownerOf({game}, turn) {
  if (turn === 0) return 'free';
  return game.scoring === 'solo' ? 'dropped' : playerOf(turn);
}

/**
 * @param {number} centre
 * @param {number} size
 * @param {number} length
 * @returns {Range}
 */
export function rangeAround(centre, size, length) {
  const from = Math.max(0, Math.min(Math.round(centre - size / 2), length - size));
  return [from, Math.min(from + size, length)];
}

/**
 * The parts of a pile to draw. With the gap between two parts, they always fill as many cells.
 * @param {number[]} focus One index, or two.
 * @param {number} cells An even number.
 * @param {number} length
 */
export function closeUp([front, back = front], cells, length) {
  const left = rangeAround(front, cells / 2 - 1, length);
  const right = rangeAround(back, cells / 2, length);
  return length > cells && left[1] < right[0]
    ? [left, right]
    : [rangeAround((front + back) / 2, cells, length)];
}

/**
 * @param {Pile} pile
 * @param {number} index
 */
function face({values, secondValues}, index) {
  if (!secondValues) return [grouped(values[index])];
  return [html('span', {class: 'first marked'}, grouped(values[index])), ' ',
    html('span', {class: 'second marked'}, grouped(secondValues[index]))];
}

/**
 * @param {Board} board
 * @param {number} pile
 * @param {number} index
 * @param {number} turn
 */
function tile(board, pile, index, turn) {
  const owner = ownerOf(board, turn);
  const element = html('li', {class: `tile ${owner}`, 'data-pile': pile, 'data-index': index},
    html('span', {class: 'value'}, ...face(board.piles[pile], index)));
  const {showsIndexes} = familyOf(board.game);
  if (owner !== 'free') {
    if (showsIndexes) element.firstElementChild?.setAttribute('data-name', `#${index}`);
    element.classList.toggle('latest', turn === board.moves.length);
    const fate = owner === 'dropped' ? owner : `taken by ${owner}`;
    element.append(
      html('span', {class: 'unseen'}, ` ${fate} on turn `),
      html('span', {class: 'turn marked'}, String(turn)));
  } else if (showsIndexes) {
    element.append(' ', html('span', {class: 'index'}, `#${index}`));
  }
  return element;
}

/**
 * The piece that the taken ones were merged into. Until there is one, this keeps a cell for it.
 * @param {Pile} pile
 */
function mergedTile({merged}) {
  if (merged === undefined) return html('li', {class: 'gap', 'aria-hidden': 'true'});
  return html('li', {class: 'tile free merged'},
    html('span', {class: 'value'}, fitted(grouped(merged))), ' ',
    html('span', {class: 'index'}, 'sum'));
}

/**
 * Measures the whole pile, so that its tiles keep their size wherever the close-up is.
 * @param {Pile} pile
 */
export function widestIn({values, secondValues}) {
  let [least, most] = [0, 0];
  for (const value of values.concat(secondValues ?? [])) {
    least = Math.min(least, value);
    most = Math.max(most, value);
  }
  return Math.max(grouped(least).length, grouped(most).length);
}

/**
 * @param {Board} board
 * @param {number} pile
 * @param {Range[]} ranges The parts of it to draw, in order.
 * @param {string} name
 */
export function drawTiles(board, pile, ranges, name) {
  const turns = turnsOf(board, pile);
  const list = html('ol', {class: 'tiles', 'aria-label': name});
  ranges.forEach(([from, to], part) => {
    if (part > 0) {
      const skipped = counted(from - ranges[part - 1][1], 'value');
      list.append(html('li', {class: 'gap', title: skipped, 'aria-label': skipped}, '⋯'));
    }
    for (let index = from; index < to; index++) list.append(tile(board, pile, index, turns[index]));
  });
  if (familyOf(board.game).settle) {
    const next = board.moves.length > 0 ? list.querySelector('.free') : null;
    list.insertBefore(mergedTile(board.piles[pile]), next);
  }
  list.style.setProperty('--characters', String(widestIn(board.piles[pile])));
  return list;
}
