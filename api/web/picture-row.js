// One row: all of its tiles, or a strip and the tiles where play is.

import {html} from './dom.js';
import {familyOf} from './families.js';
import {drawStrip} from './strip.js';
import {closeUp, drawTiles, widestIn} from './tiles.js';

/** @import {Board, Span} from './types.js' */

const MOST_TILES = 60;

/**
 * Wide tiles would make a close-up too tall for a phone.
 * @param {number} characters
 */
function closeUpTiles(characters) {
  if (characters <= 3) return 24;
  return characters <= 7 ? 12 : 6;
}

/**
 * @param {Board} board
 * @param {Span} [wanted] What to bring into sight, in place of where play is.
 */
export function drawRow(board, wanted) {
  const {values: {length}, front, back} = board.piles[0];
  if (length === 0) return [html('p', {class: 'notice'}, 'The row is empty.')];
  if (length <= MOST_TILES) return [drawTiles(board, 0, [[0, length]], 'The row')];
  const focus = wanted
    ? [wanted.from, wanted.to]
    : familyOf(board.game).focus?.(board) ?? [front, back];
  const ranges = closeUp(focus, closeUpTiles(widestIn(board.piles[0])), length);
  return [drawStrip(board, ranges), drawTiles(board, 0, ranges, 'The row')];
}
