// What each player has scored so far.

import {playerOf} from './board.js';
import {fitted, html} from './dom.js';
import {grouped} from './wording.js';

/** @import {Game, Player, Turn} from './types.js' */

/**
 * @param {string} kind
 * @param {string} name
 * @param {Turn[]} turns
 */
function drawTotal(kind, name, turns) {
  // A margin is exact as a double, but the totals behind it need not be.
  const total = turns.reduce((sum, {gain = 0}) => sum + BigInt(gain), 0n);
  const isKnown = turns.every(({gain}) => gain !== undefined);
  return html('div', {class: kind},
    html('dt', {class: 'marked'}, name),
    html('dd', {}, fitted(isKnown ? grouped(total) : '?')));
}

/**
 * @param {Game} game
 * @param {Turn[]} turns
 * @param {Record<Player, string>} names
 */
export function drawTotals({scoring}, turns, names) {
  if (scoring === 'win') return [];
  if (scoring === 'solo') return [drawTotal('solo', 'Score', turns)];
  return /** @type {const} */ (['first', 'second']).map((player) =>
    drawTotal(player, names[player], turns.filter((_, index) => playerOf(index + 1) === player)));
}
