// What each player has scored so far.

import {playerOf} from './board.js';
import {fitted, html} from './dom.js';
import {familyOf} from './families.js';
import {grouped} from './wording.js';

/** @import {Board, Player, Turn} from './types.js' */

/**
 * @param {string} kind
 * @param {string} name
 * @param {bigint | undefined} total
 */
function drawTotal(kind, name, total) {
  return html('div', {class: kind},
    html('dt', {class: 'marked'}, name),
    html('dd', {}, fitted(total === undefined ? '?' : grouped(total))));
}

/**
 * A margin is exact as a double, but the totals behind it need not be.
 * @param {Turn[]} turns
 */
function sumOf(turns) {
  if (turns.some(({gain}) => gain === undefined)) return undefined;
  return turns.reduce((sum, {gain = 0}) => sum + BigInt(gain), 0n);
}

/**
 * @param {Board} board
 * @param {Turn[]} turns
 * @param {Record<Player, string>} names
 */
export function drawTotals(board, turns, names) {
  const {game} = board;
  if (game.scoring === 'win') {
    const sum = familyOf(game).runningSum?.(board);
    return sum === undefined ? [] : [drawTotal('solo', 'Sum taken', sum)];
  }
  if (game.scoring === 'solo') return [drawTotal('solo', 'Score', sumOf(turns))];
  return /** @type {const} */ (['first', 'second']).map((player) => drawTotal(player, names[player],
    sumOf(turns.filter((_, index) => playerOf(index + 1) === player))));
}
