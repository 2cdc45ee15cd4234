// The user's moves: a button for each of a few, and a dial for many or for a typed number.

import {createDial} from './dial.js';
import {button, html} from './dom.js';
import {familyOf, spell, verbFor} from './families.js';
import {listMoves} from './scales.js';
import {grouped, signed} from './wording.js';

/** @import {Match} from './match.js' */
/** @import {Board, Move, Option} from './types.js' */

const MOST_BUTTONS = 12;
const MOST_LISTED = 100_000;
const MOST_HINTS = 3;

/**
 * @typedef {object} Handlers
 * @property {(move: Move) => void} onPlay
 * @property {(move: Move | undefined) => void} onPreview
 * @property {(move: Move | undefined) => void} onChoose
 */

/**
 * @param {Board} board
 * @param {Option} option
 */
function drawFace(board, {move, gain, loss, optimal}) {
  const {game} = board;
  const {words, label} = familyOf(game);
  const verb = verbFor(game, move);
  const [good, bad] = loss === undefined
    ? ['✓ wins', 'loses']
    : ['✓ best', `loses ${grouped(loss)}`];
  return [
    html('strong', {}, `${verb.order} ${label?.(move, board) ?? words(move, game.noun)}`),
    ...gain === undefined ? [] : [' ', html('span', {class: 'gain'}, signed(gain))],
    ' ', html('span', {class: `hint ${optimal ? 'best' : 'worse'}`}, optimal ? good : bad),
  ];
}

export class Chooser {
  element = html('div', {class: 'chooser', role: 'group', 'aria-label': 'Your moves'});
  /** @type {Move[]} The moves on offer, or none if they are too many to list. */
  moves;
  /** @type {(heap: number) => void} */
  choosePlace = () => {};
  #board;
  /** @type {HTMLElement | undefined} */
  #dial;
  #handlers;
  #known;

  /**
   * @param {Board} board
   * @param {Match} match One that is not over.
   * @param {Handlers} handlers
   */
  constructor(board, {analysis, legal}, handlers) {
    const {options, winning_moves: winning = [], reason} = analysis;
    this.#board = board;
    this.#handlers = handlers;
    /** @type {Option[]} */
    const known = options ?? winning.map((move) => ({move, optimal: true}));
    this.#known = new Map(known.map((option) => [spell(board.game, option.move), option]));
    const menu = familyOf(board.game).menu?.(board, legal ?? known);
    const moves = options?.map(({move}) => move) ?? (menu && listMoves(menu, MOST_LISTED));
    this.moves = moves ?? [];

    const hasDial = menu !== undefined && (moves?.length ?? Infinity) > MOST_BUTTONS;
    const best = known.filter(({optimal}) => optimal).slice(0, MOST_HINTS);
    this.element.append(hasDial
      ? this.#drawButtons(best, 'suggestions')
      : this.#drawButtons(this.moves.map((move) => this.optionFor(move)), ''));
    if (menu) {
      const dial = createDial(menu, (move) => drawFace(board, this.optionFor(move)), handlers);
      this.choosePlace = dial.choosePlace;
      this.#dial = dial.element;
      dial.element.hidden = !hasDial;
      this.element.prepend(dial.element);
    }
    const advice = [best.length === 0 && 'Against best play, every move loses.', reason]
      .filter(Boolean).join(' ');
    if (advice) this.element.append(html('p', {class: 'note suggestions'}, advice));
  }

  /**
   * @param {Move} move
   * @returns {Option}
   */
  optionFor(move) {
    return this.#known.get(spell(this.#board.game, move)) ?? {move, optimal: false};
  }

  /**
   * Readies the dial for a number to be typed, so that it means the same however few the moves are.
   * @returns {boolean} Whether these moves have numbers.
   */
  startNumber() {
    if (!this.#dial) return false;
    this.#dial.hidden = false;
    /** @type {HTMLElement} */ (this.#dial.querySelector('.amount input')).focus();
    return true;
  }

  /**
   * @param {Option[]} options
   * @param {string} kind
   */
  #drawButtons(options, kind) {
    const {onPlay, onPreview} = this.#handlers;
    return html('div', {class: `options ${kind}`}, ...options.map((option) => {
      const element = button('', () => onPlay(option.move), {class: 'option'});
      element.append(...drawFace(this.#board, option));
      for (const type of ['pointerenter', 'pointerleave', 'focus', 'blur']) {
        element.addEventListener(type, () =>
          onPreview(element.matches(':hover, :focus-visible') ? option.move : undefined));
      }
      return element;
    }));
  }
}
