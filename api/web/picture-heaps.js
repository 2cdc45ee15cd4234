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
    .map(({from, to, isMoved}) => {
      const kind = `gone ${playerOf(turn)}${isMoved ? ' moved' : ''}`;
      const span = {from: Math.max(from, floor), to, kind};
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
  const spans = [left, ...recentlyTaken(board, heap)]
    .map((span) => ({...span, to: Math.min(span.to, capacity)}));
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
 * The size that fills the width. It stays as it began, until the heaps have shrunk far below it.
 * @param {Board} board
 */
function capacityOf({game, position, piles}) {
  const [start, now] = [familyOf(game).lay(position), piles]
    .map((heaps) => heaps.reduce((most, {back}) => Math.max(most, back), 0));
  if (start <= MOST_COUNTERS || now > start / 4) return Math.max(start, now);
  return now <= MOST_COUNTERS ? MOST_COUNTERS : 2 * now;
}

/**
 * @param {Board} board
 * @param {Span} [wanted]
 */
export function drawHeaps(board, wanted) {
  const {hasFloor} = familyOf(board.game);
  const capacity = capacityOf(board);
  const [list, ...rest] = drawSome(board, wanted, MOST_HEAPS, 'heaps', (heap) => {
    const {back, origin} = board.piles[heap];
    const isFloor = hasFloor && heap === 0;
    return html('li', {class: isFloor ? 'heap floor' : 'heap', 'data-heap': heap},
      html('p', {class: 'name'}, isFloor ? 'Floor' : `Heap ${grouped(heap)}`,
        ...origin === undefined ? [] : [' ', html('small', {}, `from ${grouped(origin)}`)]), ' ',
      html('strong', {class: 'size'}, grouped(back)),
      drawPieces(board, heap, capacity));
  });
  list.classList.toggle('stairs', hasFloor === true);
  list.style.setProperty('--characters', String(grouped(capacity).length));
  return [list, ...rest];
}
