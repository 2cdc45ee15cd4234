// Values in a circle, clockwise from the top. Of many, those near the gap.

import {html} from './dom.js';
import {familyOf} from './families.js';
import {drawRow} from './picture-row.js';
import {drawTiles, widestIn} from './tiles.js';
import {counted} from './wording.js';

/** @import {Range} from './tiles.js' */
/** @import {Board, Span} from './types.js' */

const MOST_TILES = 16;
const MOST_CHARACTERS = 7;

/**
 * @param {number[]} focus One index, or two.
 * @param {number} length
 * @returns {Range[]} As many values on each side of each as leave room for the gaps between.
 */
function arcsAround(focus, length) {
  if (length <= MOST_TILES) return [[0, length]];
  const reach = Math.floor(MOST_TILES / focus.length / 2) - 1;
  /** @type {Range[]} */
  const arcs = [];
  for (let index = 0; index < length; index++) {
    const distances = focus.map((centre) => Math.abs(index - centre));
    if (distances.every((distance) => Math.min(distance, length - distance) > reach)) continue;
    const last = arcs.at(-1);
    if (last?.[1] === index) last[1]++;
    else arcs.push([index, index + 1]);
  }
  return arcs;
}

/**
 * @param {Board} board
 * @param {Span} [wanted] What to bring into sight, in place of the gap.
 */
export function drawCircle(board, wanted) {
  const {length} = board.piles[0].values;
  if (length === 0) return [html('p', {class: 'notice'}, 'The circle is empty.')];
  if (widestIn(board.piles[0]) > MOST_CHARACTERS) {
    return [...drawRow(board, wanted),
      html('p', {class: 'note'}, 'The circle is drawn opened out: its two ends are neighbours.')];
  }
  const focus = wanted ? [wanted.from] : familyOf(board.game).focus?.(board);
  const arcs = arcsAround(focus ?? [0], length);
  const ring = drawTiles(board, 0, arcs, 'The circle');
  if (arcs[0][0] > 0 || arcs[arcs.length - 1][1] < length) {
    ring.append(html('li', {class: 'gap', 'aria-hidden': 'true'}, '⋯'));
  }
  ring.classList.add('ring');
  ring.dataset.count = counted(length, board.game.noun);
  ring.querySelectorAll('li').forEach((cell, place, {length: cells}) =>
    cell.style.setProperty('--angle', `${place / cells}turn`));
  return [ring];
}
