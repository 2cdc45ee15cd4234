// The view in which the user plays one side against the solver.

import {drawRow, drawTotals} from './board.js';
import {button, enable, html} from './dom.js';
import {Line, playerOf} from './line.js';
import {playedOut, reach, undone} from './match.js';
import {drawOptions} from './options.js';
import {drawReview} from './review.js';
import {createTilePicker} from './tile-picker.js';
import {grouped, signed, taken} from './wording.js';

/** @import {Match} from './match.js' */
/** @import {Analysis, Context, Move, Player, View} from './types.js' */

/** @type {Record<string, Move>} */
const END_KEYS = {ArrowLeft: 'left', ArrowRight: 'right'};

/**
 * @param {Analysis} analysis
 * @param {Player} user
 */
function headline({options, winner, margin}, user) {
  if (options.length > 0) return 'Your move';
  if (winner === 'tie') return 'A tie';
  return `${winner === user ? 'You win' : 'The solver wins'} by ${grouped(Math.abs(margin))}`;
}

/**
 * @param {Line} line
 * @param {Record<Player, string>} names
 */
function narrate(line, names) {
  const {length} = line.moves;
  const sentences = [length - 1, length].filter((turn) => turn > 0).map((turn) =>
    `${names[playerOf(turn)]} took ${taken(line.moves[turn - 1])} ` +
    `for ${signed(line.gainOf(turn))}.`);
  return sentences.join(' ') || 'Pick a tile or a button. The solver makes no mistakes.';
}

class PlayView {
  #context;
  #user;
  #match;
  #heading = html('h2', {tabindex: -1});
  #narration = html('p');
  #totals = html('div');
  #picker = createTilePicker((move) => this.#play(move));
  #options = html('div', {class: 'options', role: 'group', 'aria-label': 'Your moves'});
  #review = html('div', {class: 'review'});
  #hints = html('input', {type: 'checkbox', 'aria-keyshortcuts': 'H'});
  #undo = button('Undo', () => this.#takeBack(), {'aria-keyshortcuts': 'U'});
  #restart = button('Restart', () => this.#goTo([]));
  #finish = button('Play out', () => this.#playOut(), {title: 'Finish with best play'});

  element = html('div', {class: 'view play'},
    html('header', {class: 'summary'},
      html('div', {role: 'status'}, this.#heading, this.#narration), this.#totals),
    this.#picker.element,
    this.#options,
    html('footer', {},
      html('div', {class: 'actions'}, this.#undo, this.#restart, this.#finish,
        html('label', {class: 'switch'}, this.#hints, 'Hints')),
      html('p', {class: 'note keys'},
        html('kbd', {}, 'U'), ' undo ', html('kbd', {}, 'H'), ' hints')),
    this.#review);

  /**
   * @param {Context} context
   * @param {Player} user
   * @param {Match} match
   */
  constructor(context, user, match) {
    this.#context = context;
    this.#user = user;
    this.#match = match;
    this.#hints.checked = context.progress.hints ?? false;
    this.#hints.addEventListener('change', () => this.#keepingFocus(() => this.#drawOptions()));
    this.#draw();
  }

  /** @param {string} key */
  onKey(key) {
    const move = END_KEYS[key] ?? Number(key);
    if (key.toLowerCase() === 'u') this.#undo.click();
    else if (key.toLowerCase() === 'h') this.#hints.click();
    else if (this.#match.analysis.options.some((option) => option.move === move)) this.#play(move);
    else return false;
    return true;
  }

  /** @param {Move} move */
  #play(move) {
    this.#goTo([...this.#match.history, move]);
  }

  #takeBack() {
    this.#goTo(undone(this.#user, this.#match.history) ?? []);
  }

  #playOut() {
    const {ask, run} = this.#context;
    run(async () => this.#advance(await playedOut(ask, this.#match.history)));
  }

  /** @param {Move[]} history */
  #goTo(history) {
    this.#context.run(() => this.#advance(history));
  }

  /**
   * Nothing changes until the solver has replied, so a cancelled move leaves the game as it was.
   * @param {Move[]} history
   */
  async #advance(history) {
    this.#match = await reach(this.#context.ask, this.#user, history);
    this.#keepingFocus(() => this.#draw());
  }

  #draw() {
    const {history, analysis, review} = this.#match;
    const line = new Line(this.#context.position.values ?? [], history);
    const state = line.states[history.length];
    const moves = analysis.options.map(({move}) => move);
    const names = this.#user === 'first'
      ? {first: 'You', second: 'Solver'}
      : {first: 'Solver', second: 'You'};

    this.#heading.textContent = headline(analysis, this.#user);
    this.#narration.textContent = narrate(line, names);
    this.#totals.replaceChildren(drawTotals(state, names));
    const bothEnds = typeof (history[0] ?? moves[0]) === 'string';
    this.#picker.show(drawRow(line, history.length, bothEnds), state, moves);
    const hasMoved = undone(this.#user, history) !== undefined;
    enable(this.#undo, hasMoved);
    enable(this.#restart, hasMoved);
    enable(this.#finish, moves.length > 0);
    const retry = (/** @type {number} */ turn) => this.#goTo(history.slice(0, turn - 1));
    this.#review.replaceChildren(...(review ? drawReview(review, this.#user, names, retry) : []));
    this.#drawOptions();
  }

  #drawOptions() {
    const {history, analysis} = this.#match;
    const hints = this.#hints.checked;
    this.#options.replaceChildren(...drawOptions(analysis.options, hints, {
      onPlay: (move) => this.#play(move),
      onPreview: this.#picker.preview,
    }));
    this.#context.remember({history, hints});
  }

  /**
   * A keyboard user whose button is redrawn would otherwise start again from the top of the page.
   * @param {() => void} redraw
   */
  #keepingFocus(redraw) {
    const focused = document.activeElement;
    redraw();
    if (focused?.isConnected === false) {
      (this.#options.querySelector('button') ?? this.#heading).focus({preventScroll: true});
    }
  }
}

/**
 * @param {Context} context
 * @param {Player} user
 * @returns {Promise<View>}
 */
export async function openPlay(context, user) {
  const match = await reach(context.ask, user, context.progress.history ?? []);
  return new PlayView(context, user, match);
}
