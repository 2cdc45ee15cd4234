// The row and both totals after some turns: all tiles, or a strip and the tiles where play is.

import {html} from './dom.js';
import {drawStrip} from './strip.js';
import {drawTiles} from './tiles.js';
import {grouped} from './wording.js';

/** @import {Line, State} from './line.js' */
/** @import {Player} from './types.js' */

const MOST_TILES = 60;
const CLOSE_UP_TILES = 24;

/**
 * @param {number} centre
 * @param {number} size
 * @param {number} length
 * @returns {[number, number]}
 */
function rangeAround(centre, size, length) {
  const from = Math.max(0, Math.min(Math.round(centre - size / 2), length - size));
  return [from, from + size];
}

/**
 * @param {State} state
 * @param {number} length
 * @param {boolean} bothEnds
 */
function closeUp({front, back}, length, bothEnds) {
  if (!bothEnds) return [rangeAround(front, CLOSE_UP_TILES, length)];
  const left = rangeAround(front, CLOSE_UP_TILES / 2 - 1, length);
  const right = rangeAround(back, CLOSE_UP_TILES / 2, length);
  return left[1] < right[0]
    ? [left, right]
    : [rangeAround((front + back) / 2, CLOSE_UP_TILES, length)];
}

/**
 * @param {State} state
 * @param {Record<Player, string>} names
 */
export function drawTotals(state, names) {
  const players = /** @type {const} */ (['first', 'second']);
  return html('dl', {class: 'totals'}, ...players.map((player) => html('div', {class: player},
    html('dt', {class: 'marked'}, names[player]),
    html('dd', {}, grouped(state[player])))));
}

/**
 * @param {Line} line
 * @param {number} step How many turns have been played.
 * @param {boolean} bothEnds Whether the game takes from the right as well.
 * @returns {HTMLElement[]}
 */
export function drawRow(line, step, bothEnds) {
  const {length} = line.values;
  if (length === 0) return [html('p', {class: 'notice'}, 'The row is empty.')];
  if (length <= MOST_TILES) return [drawTiles(line, step, [[0, length]])];
  const ranges = closeUp(line.states[step], length, bothEnds);
  return [drawStrip(line, step, ranges), drawTiles(line, step, ranges)];
}
