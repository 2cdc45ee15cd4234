// Shows a board in its game's picture, lets a pointer play on it, and outlines what a move takes.

import {html} from './dom.js';
import {familyOf} from './families.js';
import {drawCircle} from './picture-circle.js';
import {drawHeaps} from './picture-heaps.js';
import {drawPiles} from './picture-piles.js';
import {drawRow} from './picture-row.js';

/** @import {Board, Game, Move, Span} from './types.js' */

const LEAST_TOUCHED_PIXELS = 24;

/**
 * A row is split on its tiles. A chain has none, and so has a view of its own.
 * @type {Record<Game['picture'], (board: Board, wanted?: Span) => HTMLElement[]>}
 */
const PICTURES =
  {row: drawRow, circle: drawCircle, piles: drawPiles, heaps: drawHeaps, splits: drawRow};

/**
 * @param {Element} element
 * @param {string} name
 */
function numberOn(element, name) {
  return Number(element.getAttribute(`data-${name}`));
}

/**
 * A finger covers several small counters, and could not mean one of them.
 * @param {Element} piece
 */
function isTooSmall(piece) {
  return piece.matches('.counter') && matchMedia('(pointer: coarse)').matches &&
    piece.getBoundingClientRect().width < LEAST_TOUCHED_PIXELS;
}

/**
 * A piece stands for the smallest move that takes it and no piece beyond it.
 * @param {Board} board
 * @param {Move[]} moves
 * @returns {Map<string, Move>} By the piece's pile and index.
 */
function movesByPiece({game, piles}, moves) {
  const {spansOf} = familyOf(game);
  const reaches = moves.flatMap((move) => {
    const [{pile, from, to}, ...others] = spansOf(piles, move);
    const isFromFront = game.picture !== 'heaps' && from === piles[pile].front;
    const key = `${pile} ${isFromFront ? to - 1 : from}`;
    return others.length > 0 ? [] : [{key, move, size: to - from}];
  });
  return new Map(reaches.reverse().sort((a, b) => b.size - a.size)
    .map(({key, move}) => [key, move]));
}

export class Picture {
  element = html('div', {class: 'picture'});
  /** @type {Board | undefined} */
  #board;
  /** @type {Map<string, Move>} */
  #moves = new Map();
  /** @type {Move | undefined} What is outlined while the pointer is on no other move. */
  #chosen;

  /** @param {{onPlay: (move: Move) => void, onHeap: (heap: number) => void}} [handlers] */
  constructor(handlers) {
    this.element.addEventListener('click', ({target}) => this.#turnPage(target));
    if (!handlers) return;
    this.element.addEventListener('pointerover', ({target}) => this.preview(this.#moveAt(target)));
    this.element.addEventListener('pointerleave', () => this.preview(undefined));
    this.element.addEventListener('click', ({target}) => {
      if (!(target instanceof Element)) return;
      const move = this.#moveAt(target);
      const heap = target.closest('.heap');
      if (move !== undefined && !isTooSmall(target)) handlers.onPlay(move);
      else if (heap) handlers.onHeap(numberOn(heap, 'heap'));
    });
  }

  /**
   * @param {Board} board
   * @param {Move[]} moves Those that a pointer may play.
   */
  show(board, moves = []) {
    this.#board = board;
    this.#moves = movesByPiece(board, moves);
    this.#chosen = undefined;
    this.#draw(board);
  }

  /**
   * Brings a move into sight, and keeps it outlined.
   * @param {Move | undefined} move
   */
  choose(move) {
    this.#chosen = move;
    const [span] = this.#spansOf(move);
    if (this.#board && span && !this.#shows(span)) this.#draw(this.#board, span);
    this.preview(move);
  }

  /** @param {Move | undefined} move */
  preview(move) {
    const spans = this.#spansOf(move ?? this.#chosen);
    for (const piece of this.#pieces()) {
      const [pile, index] = [numberOn(piece, 'pile'), numberOn(piece, 'index')];
      piece.classList.toggle('previewed',
        spans.some((span) => span.pile === pile && span.from <= index && index < span.to));
    }
    for (const heap of this.element.querySelectorAll('.heap')) {
      heap.classList.toggle('chosen', spans.some(({pile}) => pile === numberOn(heap, 'heap')));
    }
  }

  /**
   * @param {Board} board
   * @param {Span} [wanted]
   */
  #draw(board, wanted) {
    this.element.replaceChildren(...PICTURES[board.game.picture](board, wanted));
    for (const piece of this.#pieces()) {
      piece.classList.toggle('playable', this.#moveAt(piece) !== undefined);
    }
  }

  /** @param {EventTarget | null} target */
  #turnPage(target) {
    const pager = target instanceof Element && target.closest('[data-show]');
    if (!pager || !this.#board) return;
    this.#draw(this.#board, {pile: numberOn(pager, 'show'), from: 0, to: 0});
    this.preview(undefined);
    const again = this.element.querySelector(`[aria-label="${pager.ariaLabel}"]`);
    if (again instanceof HTMLElement) again.focus({preventScroll: true});
  }

  #pieces() {
    return this.element.querySelectorAll('[data-index]');
  }

  /** @param {Span} span */
  #shows({pile, from, to}) {
    const has = (/** @type {string} */ selector) => this.element.querySelector(selector) !== null;
    return has(`[data-heap="${pile}"]`) ||
      [from, to - 1].every((index) => has(`[data-pile="${pile}"][data-index="${index}"]`));
  }

  /** @param {Move | undefined} move */
  #spansOf(move) {
    if (!this.#board || move === undefined) return [];
    return familyOf(this.#board.game).spansOf(this.#board.piles, move);
  }

  /** @param {EventTarget | null} target */
  #moveAt(target) {
    const piece = target instanceof Element && target.closest('[data-index]');
    return piece
      ? this.#moves.get(`${numberOn(piece, 'pile')} ${numberOn(piece, 'index')}`)
      : undefined;
  }
}
