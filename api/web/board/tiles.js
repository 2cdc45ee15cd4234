// The pictures that are made of tiles: a row, a circle, and several piles. The first player's tiles
// rise and the second's sink, so colour is not the only sign.

import {enable, fitted, html, icon, svg} from '../base/dom.js';
import {counted, grouped} from '../base/wording.js';
import {playerOf} from './board.js';
import {familyOf} from './families.js';

/** @import {Board, Pile, Span} from '../base/types.js' */
/** @typedef {[number, number]} Range The first index, and the one after the last. */

const MOST_TILES = 60;
const MOST_BARS = 120;
const BAR_WIDTH = 0.7;
// A ring on a phone has room for this many characters, and each tile needs three for its labels.
const RING_CHARACTERS = 60;
const WIDEST_IN_RING = 7;
export const MOST_PILES = 6;
const TILES_IN_PILE = 16;
const TILES_AMONG_MANY = 6;

/**
 * @param {Board} board
 * @param {number} pile
 * @returns {Uint32Array} The turn on which each of its values was taken, or 0.
 */
function turnsOf({piles, taken}, pile) {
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
function ownerOf({game}, turn) {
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
function closeUp([front, back = front], cells, length) {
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

/** @param {number} count How many values are left out. */
function drawGap(count) {
  const skipped = counted(count, 'value');
  return html('li', {class: 'gap', title: skipped, 'aria-label': skipped}, '⋯');
}

/**
 * Measures the whole pile, so that its tiles keep their size wherever the close-up is.
 * @param {Pile} pile
 */
function widestIn({values, secondValues}) {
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
function drawTiles(board, pile, ranges, name) {
  const turns = turnsOf(board, pile);
  const list = html('ol', {class: 'tiles', 'aria-label': name});
  ranges.forEach(([from, to], part) => {
    if (part > 0) list.append(drawGap(from - ranges[part - 1][1]));
    for (let index = from; index < to; index++) list.append(tile(board, pile, index, turns[index]));
  });
  if (familyOf(board.game).settle) {
    const next = board.moves.length > 0 ? list.querySelector('.free') : null;
    list.insertBefore(mergedTile(board.piles[pile]), next);
  }
  list.style.setProperty('--characters', String(widestIn(board.piles[pile])));
  return list;
}

/**
 * How much of each stretch of the row each player has taken, and how much is free.
 * @param {Board} board
 */
function measureBars(board) {
  const {values} = board.piles[0];
  const {length} = values;
  const turns = turnsOf(board, 0);
  const bars = Array.from({length: Math.min(length, MOST_BARS)},
    () => ({first: 0, second: 0, free: 0, dropped: 0, count: 0}));
  values.forEach((value, index) => {
    const bar = bars[Math.floor(index * bars.length / length)];
    bar[ownerOf(board, turns[index])] += Math.abs(value);
    bar.count++;
  });
  // Means, since stretches differ in length by one.
  return bars.map(({first, second, free, count}) =>
    ({first: first / count, second: second / count, free: free / count}));
}

/**
 * A long row as a fixed number of bars, so that the page does not grow with the row.
 * @param {Board} board
 * @param {Range[]} ranges The parts of the row that are also drawn as tiles.
 */
function drawStrip(board, ranges) {
  const bars = measureBars(board);
  const reach = Math.max(...bars.map((bar) => Math.max(bar.first, bar.second) + bar.free / 2)) || 1;
  const paths = {first: '', second: '', free: ''};
  bars.forEach((bar, x) => {
    let top = -(bar.first + bar.free / 2) / reach;
    for (const owner of /** @type {const} */ (['first', 'free', 'second'])) {
      const height = bar[owner] / reach;
      paths[owner] += `M${x + (1 - BAR_WIDTH) / 2} ${top}h${BAR_WIDTH}v${height}h-${BAR_WIDTH}z`;
      top += height;
    }
  });

  const {length} = board.piles[0].values;
  const scale = bars.length / length;
  const shown = ranges.map(([from, to]) => `${grouped(from)}–${grouped(to - 1)}`).join(' and ');
  return html('figure', {class: 'strip'},
    svg('svg', {
      viewBox: `0 -1.1 ${bars.length} 2.2`,
      preserveAspectRatio: 'none',
      role: 'img',
      'aria-label': "The whole row: the first player's share above the middle, the second's below",
    },
    ...Object.entries(paths).map(([owner, d]) => svg('path', {class: owner, d})),
    ...ranges.map(([from, to]) => svg('rect',
      {class: 'lens', x: from * scale, width: (to - from) * scale, y: -1.1, height: 2.2}))),
    html('figcaption', {class: 'note'},
      fitted(`All ${grouped(length)} above; indexes ${shown} below`)));
}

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

/**
 * Clockwise from the top.
 * @param {Board} board
 * @param {Span} [wanted]
 */
export function drawCircle(board, wanted) {
  const {length} = board.piles[0].values;
  if (length === 0) return [html('p', {class: 'notice'}, 'The circle is empty.')];
  const widest = widestIn(board.piles[0]);
  if (widest > WIDEST_IN_RING || length * Math.max(widest, 3) > RING_CHARACTERS) {
    return [...drawRow(board, wanted),
      html('p', {class: 'note'}, 'The circle is drawn opened out: its two ends are neighbours.')];
  }
  const ring = drawTiles(board, 0, [[0, length]], 'The circle');
  ring.classList.add('ring');
  ring.dataset.count = counted(length, board.game.noun);
  ring.style.setProperty('--tiles', String(length));
  ring.querySelectorAll('li').forEach((cell, place) =>
    cell.style.setProperty('--angle', `${place / length}turn`));
  return [ring];
}

/**
 * Draws some of many piles or heaps, with buttons that name one to bring into sight.
 * @param {{count: number, most: number, centre: number}} which
 * @param {string} plural
 * @param {(index: number) => HTMLElement} drawOne
 */
export function drawSome({count, most, centre}, plural, drawOne) {
  if (count === 0) return [html('p', {class: 'notice'}, `There are no ${plural}.`)];
  const [from, to] = rangeAround(centre, most, count);
  const list = html('ol', {class: plural, 'aria-label': `The ${plural}`},
    ...Array.from({length: to - from}, (_, offset) => drawOne(from + offset)));
  if (count <= most) return [list];
  const shown = `${grouped(count)} ${plural}; showing ${grouped(from)}–${grouped(to - 1)}`;
  const [earlier, later] = [
    {label: 'Earlier', path: 'M10 3L5 8l5 5', pile: from - most / 2, hasMore: from > 0},
    {label: 'Later', path: 'M6 3l5 5-5 5', pile: to + most / 2, hasMore: to < count},
  ].map(({label, path, pile, hasMore}) => {
    const element = html('button',
      {type: 'button', 'aria-label': `${label} ${plural}`, 'data-show': pile}, icon(path));
    enable(element, hasMore);
    return element;
  });
  return [list, html('div', {class: 'note caption'}, earlier, html('p', {}, fitted(shown)), later)];
}

/**
 * @param {Board} board
 * @param {number} centre The pile to bring into sight.
 */
export function drawPiles(board, centre) {
  const count = board.piles.length;
  const cells = count > MOST_PILES ? TILES_AMONG_MANY : TILES_IN_PILE;
  return drawSome({count, most: MOST_PILES, centre}, 'piles', (pile) => {
    const {values: {length}, front, back, isStack} = board.piles[pile];
    const ranges = closeUp(isStack ? [front] : [front, back], cells, length);
    const tiles = drawTiles(board, pile, ranges, `Pile ${pile}`);
    const [before, after] = [ranges[0][0], length - ranges[ranges.length - 1][1]];
    if (before > 0) tiles.prepend(drawGap(before));
    if (after > 0) tiles.append(drawGap(after));
    return html('li', {class: isStack ? 'stack' : ''},
      html('p', {class: 'name'}, `Pile ${grouped(pile)} `,
        html('small', {}, isStack ? 'stack' : 'row')),
      tiles);
  });
}
