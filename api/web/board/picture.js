// Shows a board in its game's picture, lets a pointer play on it, and outlines what a move takes.

import {html} from '../base/dom.js';
import {familyOf, sizeOf} from './families.js';
import {MOST_HEAPS, drawHeaps} from './heaps.js';
import {MOST_PILES, drawCircle, drawPiles, drawRow, rangeAround} from './tiles.js';

/** @import {Board, Span, Turn} from '../base/types.js' */

const PIECES = '.free[data-index]';
const LEAST_TOUCHED_PIXELS = 24;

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
 * A piece stands for the smallest move that takes it and no piece beyond it. Failing that, it
 * stands for one that only splits its heap there.
 * @param {Board} board
 * @param {Turn[]} turns
 * @returns {Map<string, Turn>} By the piece's pile and index.
 */
function turnsByPiece(board, turns) {
  const {game, piles} = board;
  const reaches = turns.flatMap((turn) => {
    const spans = familyOf(game).spansOf(board, turn).filter(({isMoved}) => !isMoved);
    if (spans.length !== 1) return [];
    const [{pile, from, to}] = spans;
    const isFromFront = game.picture !== 'heaps' && from === piles[pile].front;
    return [{key: `${pile} ${isFromFront ? to - 1 : from}`, turn, size: to - from || 2 ** 53}];
  });
  return new Map(reaches.reverse().sort((a, b) => b.size - a.size)
    .map(({key, turn}) => [key, turn]));
}

/**
 * Of many piles, the one that was played last, unless none that is shown with it can be played.
 * @param {Board} board
 * @param {Turn[]} turns
 * @param {boolean} hasMore Whether piles after those of the turns may have moves too.
 */
function centreOf(board, turns, hasMore) {
  const {game, piles, taken, width} = board;
  const heapOf = (/** @type {Span[]} */ spans) => Math.floor((spans[0]?.pile ?? 0) / width);
  const latest = heapOf(taken.at(-1) ?? []);
  const open = turns.map((turn) => heapOf(familyOf(game).spansOf(board, turn)));
  const isOpen = hasMore && latest >= open[open.length - 1] && sizeOf(piles[latest * width]) > 0;
  const most = game.picture === 'heaps' ? MOST_HEAPS : MOST_PILES;
  const [from, to] = rangeAround(latest, most, piles.length / width);
  return isOpen || open.some((heap) => from <= heap && heap < to) ? latest : open[0] ?? latest;
}

export class Picture {
  element = html('div', {class: 'picture'});
  /** @type {Board | undefined} */
  #board;
  /** @type {Map<string, Turn>} */
  #turns = new Map();
  /** @type {Turn | undefined} What is outlined while the pointer is on no other move. */
  #chosen;

  /** @param {{onPlay: (turn: Turn) => void, onHeap: (heap: number) => void}} [handlers] */
  constructor(handlers) {
    this.element.addEventListener('click', ({target}) => this.#turnPage(target));
    if (!handlers) return;
    this.element.addEventListener('pointerover', ({target}) => this.preview(this.#turnAt(target)));
    this.element.addEventListener('pointerleave', () => this.preview(undefined));
    this.element.addEventListener('click', ({target}) => {
      if (!(target instanceof Element)) return;
      const turn = this.#turnAt(target);
      const heap = target.closest('.heap');
      if (turn && !isTooSmall(target)) handlers.onPlay(turn);
      else if (heap) handlers.onHeap(numberOn(heap, 'heap'));
    });
  }

  /**
   * @param {Board} board
   * @param {Turn[]} turns Those that a pointer may play.
   * @param {boolean} hasMore Whether others are legal too.
   */
  show(board, turns = [], hasMore = false) {
    this.#board = board;
    this.#turns = turnsByPiece(board, turns);
    this.#chosen = undefined;
    this.#draw(board, centreOf(board, turns, hasMore));
  }

  /**
   * Brings a move or a heap into sight, and keeps it outlined.
   * @param {Turn | undefined} turn
   * @param {number} [heap]
   */
  choose(turn, heap) {
    const board = this.#board;
    if (!board) return;
    this.#chosen = turn;
    const [span] = this.#spansOf(turn);
    const centre = span ? Math.floor(span.pile / board.width) : heap;
    const wanted = board.game.picture === 'heaps'
      ? [`[data-heap="${centre}"]`]
      : [span?.from, span?.to - 1].map((at) => `[data-pile="${centre}"][data-index="${at}"]`);
    if (centre !== undefined && !wanted.every((selector) => this.element.querySelector(selector))) {
      this.#draw(board, centre, span);
    }
    for (const each of this.element.querySelectorAll('.heap')) {
      each.classList.toggle('chosen', numberOn(each, 'heap') === centre);
    }
    this.preview(turn);
  }

  /** @param {Turn | undefined} turn */
  preview(turn) {
    const spans = this.#spansOf(turn ?? this.#chosen);
    for (const piece of this.element.querySelectorAll(PIECES)) {
      const [pile, index] = [numberOn(piece, 'pile'), numberOn(piece, 'index')];
      const span = spans.find((one) => one.pile === pile && one.from <= index && index < one.to);
      piece.classList.toggle('previewed', span !== undefined && !span.isMoved);
      piece.classList.toggle('parted', span?.isMoved === true);
    }
  }

  /**
   * @param {Board} board
   * @param {number} centre The heap or pile to bring into sight.
   * @param {Span} [wanted] The part of a row to bring into sight, in place of where play is.
   */
  #draw(board, centre, wanted) {
    const {picture} = board.game;
    this.element.replaceChildren(...picture === 'heaps' || picture === 'piles'
      ? (picture === 'heaps' ? drawHeaps : drawPiles)(board, centre)
      : (picture === 'circle' ? drawCircle : drawRow)(board, wanted));
    for (const piece of this.element.querySelectorAll(PIECES)) {
      piece.classList.toggle('playable', this.#turnAt(piece) !== undefined);
    }
  }

  /** @param {EventTarget | null} target */
  #turnPage(target) {
    const pager = target instanceof Element && target.closest('[data-show]');
    if (!pager || !this.#board) return;
    this.#draw(this.#board, numberOn(pager, 'show'));
    this.preview(undefined);
    const again = this.element.querySelector(`[aria-label="${pager.ariaLabel}"]`);
    if (again instanceof HTMLElement) again.focus({preventScroll: true});
  }

  /** @param {Turn | undefined} turn */
  #spansOf(turn) {
    return this.#board && turn ? familyOf(this.#board.game).spansOf(this.#board, turn) : [];
  }

  /** @param {EventTarget | null} target */
  #turnAt(target) {
    const piece = target instanceof Element && target.closest(PIECES);
    return piece
      ? this.#turns.get(`${numberOn(piece, 'pile')} ${numberOn(piece, 'index')}`)
      : undefined;
  }
}
