// Values as tiles. The first player's rise and the second's sink, so colour is not the only sign.

import {html} from './dom.js';
import {counted, grouped} from './wording.js';

/** @import {Line} from './line.js' */

/**
 * @param {Line} line
 * @param {number} step
 * @param {number} index
 */
function tile(line, step, index) {
  const owner = line.ownerOf(index, step);
  const turn = line.turns[index];
  const element = html('li', {class: `tile ${owner}`, 'data-index': index},
    html('span', {class: 'value'}, grouped(line.values[index])));
  if (owner !== 'free') {
    element.classList.toggle('latest', turn === step);
    element.append(
      html('span', {class: 'unseen'}, ` taken by ${owner} on turn `),
      html('span', {class: 'turn marked'}, String(turn)));
  }
  return element;
}

/**
 * @param {Line} line
 * @param {number} step
 * @param {[number, number][]} ranges The parts of the row to draw, in order.
 */
export function drawTiles(line, step, ranges) {
  const list = html('ol', {class: 'tiles', 'aria-label': 'The row'});
  let widest = 0;
  ranges.forEach(([from, to], part) => {
    if (part > 0) {
      const skipped = counted(from - ranges[part - 1][1], 'value');
      list.append(html('li', {class: 'gap', title: skipped, 'aria-label': skipped}, '⋯'));
    }
    for (let index = from; index < to; index++) {
      list.append(tile(line, step, index));
      widest = Math.max(widest, grouped(line.values[index]).length);
    }
  });
  list.style.setProperty('--characters', String(widest));
  return list;
}
