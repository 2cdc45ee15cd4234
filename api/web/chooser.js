// The user's moves: a button for each of a few, or else a dial.

import {createDial} from './dial.js';
import {button, html} from './dom.js';
import {familyOf, spell} from './families.js';
import {listMoves} from './scales.js';
import {grouped, signed} from './wording.js';

/** @import {Analysis, Board, Game, Move, Option} from './types.js' */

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
 * @param {Game} game
 * @param {Option} option
 */
function drawFace(game, {move, gain, loss, optimal}) {
  const {verb, words, label} = familyOf(game);
  const [good, bad] = loss === undefined
    ? ['✓ wins', 'loses']
    : ['✓ best', `loses ${grouped(loss)}`];
  return [
    html('strong', {}, `${verb.order} ${label?.(move) ?? words(move, game.noun)}`),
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
  #game;
  #handlers;
  #known;

  /**
   * @param {Board} board
   * @param {Analysis} analysis Of a game that is not over.
   * @param {Handlers} handlers
   */
  constructor(board, {options, winning_moves: winning = []}, handlers) {
    this.#game = board.game;
    this.#handlers = handlers;
    /** @type {Option[]} */
    const known = options ?? winning.map((move) => ({move, optimal: true}));
    this.#known = new Map(known.map((option) => [spell(board.game, option.move), option]));
    const menu = familyOf(board.game).menu?.(board, known);
    const moves = options?.map(({move}) => move) ?? (menu && listMoves(menu, MOST_LISTED));
    this.moves = moves ?? [];

    if (menu && (moves?.length ?? Infinity) > MOST_BUTTONS) {
      const best = known.filter(({optimal}) => optimal).slice(0, MOST_HINTS);
      const dial = createDial(menu, (move) => drawFace(board.game, this.optionFor(move)), handlers);
      this.choosePlace = dial.choosePlace;
      this.element.append(dial.element, this.#drawButtons(best, 'suggestions'));
    } else {
      this.element.append(this.#drawButtons(this.moves.map((move) => this.optionFor(move)), ''));
    }
    if (!known.some(({optimal}) => optimal)) {
      this.element.append(
        html('p', {class: 'note suggestions'}, 'Against best play, every move loses.'));
    }
  }

  /**
   * @param {Move} move
   * @returns {Option}
   */
  optionFor(move) {
    return this.#known.get(spell(this.#game, move)) ?? {move, optimal: false};
  }

  /**
   * A digit starts a number in the field, or goes to that button. Only Enter then plays.
   * @param {number} digit
   */
  focusFor(digit) {
    const fields = this.element.querySelectorAll('label input');
    const target = fields[fields.length - 1] ?? this.element.querySelectorAll('.option')[digit - 1];
    if (target instanceof HTMLElement) target.focus();
  }

  /**
   * @param {Option[]} options
   * @param {string} kind
   */
  #drawButtons(options, kind) {
    const {onPlay, onPreview} = this.#handlers;
    return html('div', {class: `options ${kind}`}, ...options.map((option) => {
      const element = button('', () => onPlay(option.move), {class: 'option'});
      element.append(...drawFace(this.#game, option));
      for (const type of ['pointerenter', 'pointerleave', 'focus', 'blur']) {
        element.addEventListener(type, () =>
          onPreview(element.matches(':hover, :focus-visible') ? option.move : undefined));
      }
      return element;
    }));
  }
}
