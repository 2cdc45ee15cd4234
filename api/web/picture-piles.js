// Several piles, one under another. Of many, those around the latest move.

import {enable, fitted, html, icon} from './dom.js';
import {closeUp, drawTiles, rangeAround} from './tiles.js';
import {grouped} from './wording.js';

/** @import {Board, Span} from './types.js' */

const MOST_PILES = 6;
const MOST_TILES = 10;
const TILES_AMONG_MANY = 6;

/**
 * Draws some of a board's piles, with buttons that name a pile to bring into sight.
 * @param {Board} board
 * @param {Span | undefined} wanted What to bring into sight, in place of the latest move.
 * @param {number} most
 * @param {string} plural
 * @param {(pile: number) => HTMLElement} drawOne
 */
export function drawSome({piles, taken}, wanted, most, plural, drawOne) {
  if (piles.length === 0) return [html('p', {class: 'notice'}, `There are no ${plural}.`)];
  const [from, to] = rangeAround((wanted ?? taken.at(-1)?.[0])?.pile ?? 0, most, piles.length);
  const list = html('ol', {class: plural, 'aria-label': `The ${plural}`},
    ...Array.from({length: to - from}, (_, offset) => drawOne(from + offset)));
  if (piles.length <= most) return [list];
  const shown = `${grouped(piles.length)} ${plural}; showing ${grouped(from)}–${grouped(to - 1)}`;
  const [earlier, later] = [
    {label: 'Earlier', path: 'M10 3L5 8l5 5', pile: from - most / 2, hasMore: from > 0},
    {label: 'Later', path: 'M6 3l5 5-5 5', pile: to + most / 2, hasMore: to < piles.length},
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
 * @param {Span} [wanted]
 */
export function drawPiles(board, wanted) {
  const cells = board.piles.length > MOST_PILES ? TILES_AMONG_MANY : MOST_TILES;
  return drawSome(board, wanted, MOST_PILES, 'piles', (pile) => {
    const {values, front, back, isStack} = board.piles[pile];
    const ranges = closeUp(isStack ? [front] : [front, back], cells, values.length);
    return html('li', {class: isStack ? 'stack' : ''},
      html('p', {class: 'name'}, `Pile ${grouped(pile)} `,
        html('small', {}, isStack ? 'stack' : 'row')),
      drawTiles(board, pile, ranges, `Pile ${pile}`));
  });
}
