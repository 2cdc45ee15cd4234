// Heaps, one under another: as counters while they are small, and otherwise as bars.

import {html} from '../base/dom.js';
import {grouped} from '../base/wording.js';
import {heapAt, largestOf, playerOf} from './board.js';
import {familyOf, nameHeaps} from './families.js';
import {drawSome} from './tiles.js';

/** @import {Board} from '../base/types.js' */

export const MOST_HEAPS = 8;
const MOST_COUNTERS = 30;
const FEWEST_PLACES = 8;

/**
 * What the last two turns took from a pile, and then what is left. A later one hides an earlier.
 * @param {Board} board
 * @param {number} pile
 */
function layersOf({piles, taken}, pile) {
  const gone = [taken.length - 1, taken.length].flatMap((turn) => (taken[turn - 1] ?? [])
    .filter((span) => span.pile === pile)
    .map((span) => ({...span, kind: `gone ${playerOf(turn)}${span.isMoved ? ' moved' : ''}`})));
  return [...gone, {from: piles[pile].front, to: piles[pile].back, kind: 'free'}];
}

/**
 * @param {Board} board
 * @param {number} pile
 * @param {number} capacity The size that would fill the whole width.
 */
function drawPieces(board, pile, capacity) {
  const layers = layersOf(board, pile)
    .map((layer) => ({...layer, to: Math.min(layer.to, capacity)}))
    .filter(({from, to}) => from < to);
  if (capacity > MOST_COUNTERS) {
    return html('div', {class: 'bars', 'aria-hidden': 'true'}, ...layers.map(({from, to, kind}) => {
      const bar = html('i', {class: `bar ${kind}`});
      bar.style.left = `${100 * from / capacity}%`;
      bar.style.width = `${100 * (to - from) / capacity}%`;
      return bar;
    }));
  }
  const kinds = Array(Math.max(capacity, FEWEST_PLACES)).fill('');
  for (const {from, to, kind} of layers) kinds.fill(`counter ${kind}`, from, to);
  return html('div', {class: 'counters', 'aria-hidden': 'true'}, ...kinds.map((kind, index) =>
    html('i', kind ? {class: kind, 'data-pile': pile, 'data-index': index} : {})));
}

/**
 * The size that fills the width. It stays as it began, until the heaps have shrunk far below it.
 * @param {Board} board
 */
function capacityOf({largest: start, piles}) {
  const now = largestOf(piles);
  if (start <= MOST_COUNTERS || now > start / 4) return Math.max(start, now);
  return now <= MOST_COUNTERS ? MOST_COUNTERS : 2 * now;
}

/**
 * @param {Board} board
 * @param {number} centre The heap to bring into sight.
 */
export function drawHeaps(board, centre) {
  const {game, piles, width} = board;
  const {hasFloor = false} = familyOf(game);
  const capacity = capacityOf(board);
  const which = {count: piles.length / width, most: MOST_HEAPS, centre};
  const [list, ...rest] = drawSome(which, 'heaps', (heap) => {
    const numbers = heapAt(board, heap);
    const {origin} = piles[heap * width];
    const isFloor = hasFloor && heap === 0;
    return html('li', {class: isFloor ? 'heap floor' : 'heap', 'data-heap': heap},
      html('p', {class: 'name'}, isFloor ? 'Floor' : `Heap ${grouped(heap)}`,
        ...origin === undefined ? [] : [' ', html('small', {}, `from ${grouped(origin)}`)]), ' ',
      html('strong', {class: 'size'}, nameHeaps(numbers, width)),
      html('div', {}, ...numbers.map((_, at) => drawPieces(board, heap * width + at, capacity))));
  });
  list.classList.toggle('stairs', hasFloor);
  list.style.setProperty('--characters', `${nameHeaps(Array(width).fill(capacity), width).length}`);
  return [list, ...rest];
}
