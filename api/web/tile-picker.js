// Lets a pointer play on the row itself, and outlines the tiles that a move would take.

import {html} from './dom.js';
import {spanOf} from './line.js';

/** @import {State} from './line.js' */
/** @import {Move} from './types.js' */

/** @param {(move: Move) => void} onPlay */
export function createTilePicker(onPlay) {
  const element = html('div', {class: 'row'});
  /** @type {Map<Move | undefined, [number, number]>} */
  let spans = new Map();
  /** @type {Map<number, Move>} Each legal move, by the last tile that it takes. */
  let movesByTile = new Map();

  const tiles = () => element.querySelectorAll('.tile');
  const indexOf = (/** @type {Element} */ tile) => Number(tile.getAttribute('data-index'));

  /** @param {Event} event */
  function moveAt({target}) {
    const tile = target instanceof Element && target.closest('.tile');
    return tile ? movesByTile.get(indexOf(tile)) : undefined;
  }

  /** @param {Move | undefined} move */
  function preview(move) {
    const [from, to] = spans.get(move) ?? [0, 0];
    for (const tile of tiles()) {
      tile.classList.toggle('previewed', from <= indexOf(tile) && indexOf(tile) < to);
    }
  }

  /**
   * @param {HTMLElement[]} row
   * @param {State} state
   * @param {Move[]} moves
   */
  function show(row, state, moves) {
    spans = new Map(moves.map((move) => [move, spanOf(state, move)]));
    movesByTile = new Map(moves.map((move) => [spanOf(state, move)[1] - 1, move]));
    element.replaceChildren(...row);
    for (const tile of tiles()) tile.classList.toggle('playable', movesByTile.has(indexOf(tile)));
  }

  element.addEventListener('pointerover', (event) => preview(moveAt(event)));
  element.addEventListener('pointerleave', () => preview(undefined));
  element.addEventListener('click', (event) => {
    const move = moveAt(event);
    if (move !== undefined) onPlay(move);
  });
  return {element, show, preview};
}
