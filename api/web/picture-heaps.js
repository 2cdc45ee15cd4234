// Heaps, one under another: as counters while they are small, and otherwise as bars.

import {playerOf} from './board.js';
import {html} from './dom.js';
import {familyOf} from './families.js';
import {drawSome} from './picture-piles.js';
import {grouped} from './wording.js';

/** @import {Board, Span} from './types.js' */

const MOST_HEAPS = 8;
const MOST_COUNTERS = 30;
const FEWEST_PLACES = 8;

/**
 * What the last two turns took from a heap, as far as its place is still empty.
 * @param {Board} board
 * @param {number} heap
 */
function recentlyTaken({piles, taken}, heap) {
  let floor = piles[heap].back;
  return [taken.length, taken.length - 1].flatMap((turn) => (taken[turn - 1] ?? [])
    .filter(({pile, to}) => pile === heap && to > floor)
    .map(({from, to}) => {
      const span = {from: Math.max(from, floor), to, kind: `gone ${playerOf(turn)}`};
      floor = to;
      return span;
    }));
}

/**
 * @param {Board} board
 * @param {number} heap
 * @param {number} capacity The size that would fill the whole width.
 */
function drawPieces(board, heap, capacity) {
  const left = {from: 0, to: board.piles[heap].back, kind: 'free'};
  const spans = [left, ...recentlyTaken(board, heap)];
  const isCounted = capacity <= MOST_COUNTERS;
  const pieces = html('div', {class: isCounted ? 'counters' : 'bars', 'aria-hidden': 'true'});
  pieces.style.setProperty('--places', String(Math.max(capacity, FEWEST_PLACES)));
  for (const {from, to, kind} of spans.filter((span) => span.from < span.to)) {
    if (isCounted) {
      for (let index = from; index < to; index++) {
        pieces.append(
          html('i', {class: `counter ${kind}`, 'data-pile': heap, 'data-index': index}));
      }
    } else {
      const bar = pieces.appendChild(html('i', {class: `bar ${kind}`}));
      bar.style.setProperty('left', `${100 * from / capacity}%`);
      bar.style.setProperty('width', `${100 * (to - from) / capacity}%`);
    }
  }
  return pieces;
}

/**
 * @param {Board} board
 * @param {Span} [wanted]
 */
export function drawHeaps(board, wanted) {
  const family = familyOf(board.game);
  // Where pieces move from heap to heap, one heap may come to hold them all.
  const capacity = family.lay(board.position)
    .reduce((most, {back}) => (family.settle ? most + back : Math.max(most, back)), 0);
  const [list, ...rest] = drawSome(board, wanted, MOST_HEAPS, 'heaps', (heap) =>
    html('li', {class: 'heap', 'data-heap': heap},
      html('p', {class: 'name'}, `Heap ${grouped(heap)}`), ' ',
      html('strong', {class: 'size'}, grouped(board.piles[heap].back)),
      drawPieces(board, heap, capacity)));
  list.style.setProperty('--characters', String(grouped(capacity).length));
  return [list, ...rest];
}
