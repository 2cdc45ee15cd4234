// The moves that a person may make: a button for each of a few, a field for any, and the hints.

import {button, html} from '../base/dom.js';
import {grouped, signed} from '../base/wording.js';
import {describe, familyOf, spell} from '../board/families.js';
import {MoveEntry} from './entry.js';

/** @import {Board, Game, Move, Option, Turn} from '../base/types.js' */
/** @import {Picture} from '../board/picture.js' */
/** @import {Handlers} from './entry.js' */
/** @import {Match} from './match.js' */

const MOST_BUTTONS = 12;
const MOST_SUGGESTED = 3;

/**
 * @param {Board} board
 * @param {Move} move
 * @returns {Turn[]}
 */
function waysToPlay(board, move) {
  return [{move}, ...familyOf(board.game).mirrors?.(board, move) ?? []];
}

export class Chooser {
  #picture;
  #onPlay;
  #buttons = html('div', {class: 'options'});
  #advice = html('p', {class: 'note suggestions'});
  /** @type {Handlers['drawFace']} */
  #drawFace = () => [];

  /**
   * @param {Game} game
   * @param {Picture} picture
   * @param {Pick<Handlers, 'onPlay' | 'onRefuse' | 'isWaiting'>} handlers
   */
  constructor(game, picture, handlers) {
    this.#picture = picture;
    this.#onPlay = handlers.onPlay;
    this.entry = new MoveEntry(game, {
      ...handlers,
      drawFace: (move) => this.#drawFace(move),
      onChoose: (turn, heap) => picture.choose(turn, heap),
    });
    this.element =
      html('div', {class: 'chooser', role: 'group', 'aria-label': 'Your moves', tabindex: -1},
        this.entry.element, this.#buttons, this.#advice);
  }

  /**
   * Draws the picture too, since its pieces are moves.
   * @param {Board} board
   * @param {Match} match
   */
  show(board, {standing, analysis}) {
    const {legal_moves: legal, truncated: hasMore = false, finished} = standing;
    const {options, winning_moves: winning = [], isPartial, reason} = analysis ?? {};
    /** @type {Option[]} */
    const known = options ?? winning.map((move) => ({move, optimal: true}));
    const bySpelling = new Map(known.flatMap((option) =>
      waysToPlay(board, option.move).map(({move}) => [spell(board.game, move), option])));
    this.#drawFace = (move) => {
      const {gain, loss, optimal} = bySpelling.get(spell(board.game, move)) ?? {};
      const [good, bad] =
        loss === undefined ? ['✓ wins', 'loses'] : ['✓ best', `loses ${grouped(loss)}`];
      const hint =
        html('span', {class: `hint ${optimal ? 'best' : 'worse'}`}, optimal ? good : bad);
      return [html('strong', {}, describe(board, move, 'label')),
        ...gain === undefined ? [] : [' ', html('span', {class: 'gain'}, signed(gain))],
        ...optimal || (analysis && !isPartial) ? [' ', hint] : []];
    };

    const turns = legal.flatMap((move) => waysToPlay(board, move));
    this.#picture.show(board, turns, hasMore);
    this.entry.offer(board, turns, hasMore);

    const isFew = legal.length <= MOST_BUTTONS;
    const best = known.filter(({optimal}) => optimal).map(({move}) => move);
    this.#buttons.classList.toggle('suggestions', !isFew);
    this.#buttons.replaceChildren(
      ...(isFew ? legal : best.slice(0, MOST_SUGGESTED)).map((move) => this.#drawButton(move)));
    const isLost = analysis && best.length === 0;
    this.#advice.textContent =
      [isLost && 'Against best play, every move loses.', reason].filter(Boolean).join(' ');
    this.element.hidden = finished;
  }

  /** @param {Move} move */
  #drawButton(move) {
    const element = button('', () => this.#onPlay({move}), {class: 'option'});
    element.append(...this.#drawFace(move));
    for (const type of ['pointerenter', 'pointerleave', 'focus', 'blur']) {
      element.addEventListener(type, () =>
        this.#picture.preview(element.matches(':hover, :focus-visible') ? {move} : undefined));
    }
    return element;
  }
}
