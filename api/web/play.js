// The view in which the user plays one side against the solver.

import {cancelWork, runWork} from './activity.js';
import {playerOf} from './board.js';
import {Chooser} from './chooser.js';
import {button, enable, fitted, html} from './dom.js';
import {ignoreSecondClick} from './double-click.js';
import {describe} from './families.js';
import {boardAfter, isOver, playedOut, reach, reviewed, undone, withGains} from './match.js';
import {Picture} from './picture.js';
import {Problem, drawProblem} from './problem.js';
import {drawReview} from './review.js';
import {revealStage} from './stage.js';
import {drawTotals} from './totals.js';
import {forGain, grouped} from './wording.js';

/** @import {Match} from './match.js' */
/** @import {Context, Game, Move, Player, Turn, View} from './types.js' */

/**
 * @param {Match} match
 * @param {Player} user
 */
function headline({turns, analysis}, user) {
  const {winner, margin} = analysis;
  if (!isOver(analysis)) return 'Your move';
  if (winner === 'tie') return 'A tie';
  const yours = turns.some(({assisted}) => assisted) ? 'Your side wins' : 'You win';
  const by = margin ? ` by ${grouped(Math.abs(margin))}` : '';
  return `${winner === user ? yours : 'The solver wins'}${by}`;
}

/**
 * @param {Game} game
 * @param {Turn[]} turns
 * @param {Record<Player, string>} names
 */
function narrate(game, turns, names) {
  return [turns.length - 1, turns.length].filter((turn) => turn > 0).map((turn) => {
    const {move, gain, assisted} = turns[turn - 1];
    const who = assisted ? 'For you, the solver' : names[playerOf(turn)];
    return `${who} ${describe(game, move, 'past')}${forGain(gain)}.`;
  }).join(' ');
}

class PlayView {
  #context;
  #user;
  #match;
  #isWaiting = false;
  /** @type {Chooser | undefined} */
  #chooser;
  #heading = html('h2', {tabindex: -1});
  #totals = html('dl', {class: 'totals'});
  #picture = new Picture(
    {onPlay: (move) => this.#play(move), onHeap: (heap) => this.#chooser?.choosePlace(heap)});
  #choices = html('div', {class: 'choices'});
  #problem = html('div', {class: 'problem', role: 'alert'});
  #narration = html('p', {class: 'narration', role: 'status'});
  #ending = html('p', {class: 'ending'});
  #news = html('div', {class: 'news'}, this.#problem, this.#narration, this.#ending);
  #review = html('div', {class: 'review'});
  #hints = html('input', {type: 'checkbox', 'aria-keyshortcuts': 'H'});
  #undo = button('Undo', () => this.#takeBack(), {'aria-keyshortcuts': 'U'});
  #restart = button('Restart', () => this.#forkAt(0));
  #finish = button('Play out', () => this.#playOut(), {title: 'Let the solver play both sides'});
  #askReview = button('Review', () => this.#fetchReview(), {title: 'Review the moves so far'});

  /**
   * @param {Context} context
   * @param {Player} user
   * @param {Match} match
   */
  constructor(context, user, match) {
    this.#context = context;
    this.#user = user;
    this.#match = match;
    // Whatever changes its height comes after the controls, so that they stay where they are.
    this.element = html('div', {class: 'view play'},
      html('header', {class: 'summary'},
        html('div', {}, html('div', {role: 'status'}, this.#heading),
          html('p', {}, `You go ${user}, against best play.`)),
        this.#totals),
      html('div', {class: 'toolbar'}, this.#undo, this.#restart, this.#finish, this.#askReview,
        html('label', {class: 'switch'}, this.#hints, 'Hints'),
        html('p', {class: 'note keys'},
          html('kbd', {}, 'U'), ' undo ', html('kbd', {}, 'H'), ' hints')),
      this.#picture.element, this.#choices, this.#news, this.#review);
    this.#hints.checked = context.hints.shown;
    this.#hints.addEventListener('change', () => {
      context.hints.shown = this.#hints.checked;
      this.#showHints();
      context.remember({turns: this.#match.turns});
    });
    this.#showHints();
    this.#draw();
    context.remember({turns: match.turns});
  }

  /** @param {string} key */
  onKey(key) {
    const shortcut = {u: this.#undo, h: this.#hints}[key.toLowerCase()];
    shortcut?.click();
    if (/^\d$/.test(key) && this.#chooser?.startNumber() === false) {
      this.#heading.focus({preventScroll: true}); // Or Enter would play the button in focus.
      this.#problem.replaceChildren(...drawProblem(new Problem('These moves have no numbers',
        'Press a button, or reach one with Tab and press Enter.')));
    }
    return shortcut !== undefined;
  }

  /** @param {Move} move */
  #play(move) {
    if (this.#isWaiting) return;
    const turns = [...this.#match.turns, {move, gain: this.#chooser?.optionFor(move).gain}];
    this.#change(() => reach(this.#context, this.#user, turns));
  }

  /** While a move awaits its reply, that move is all there is to take back. */
  #takeBack() {
    const turns = undone(this.#user, this.#match.turns);
    if (this.#isWaiting) cancelWork();
    else if (turns) this.#change(() => reach(this.#context, this.#user, turns));
  }

  /** @param {number} length How many turns to keep. */
  #forkAt(length) {
    const turns = this.#match.turns.slice(0, length);
    return this.#change(() => reach(this.#context, this.#user, turns), true);
  }

  #playOut() {
    this.#change(async () =>
      reach(this.#context, this.#user, await playedOut(this.#context, this.#match.turns)));
  }

  #fetchReview() {
    this.#change(() => reviewed(this.#context, this.#match))
      .then(() => this.#review.scrollIntoView({block: 'nearest'}));
  }

  /**
   * Nothing changes until the solver has replied, so a cancelled move leaves the game as it was.
   * @param {() => Promise<Match>} next
   * @param {boolean} isFork
   */
  async #change(next, isFork = false) {
    ignoreSecondClick();
    this.#problem.replaceChildren();
    this.#setWaiting(true);
    const ending = await runWork(async () => {
      this.#match = await next();
      this.#keepingFocus(() => this.#draw());
      this.#context.remember({turns: this.#match.turns}, isFork);
    });
    if (ending !== 'replaced') this.#setWaiting(false);
    if (ending instanceof Problem) {
      if (ending.isPassing) ending.offer('Try again', () => this.#change(next, isFork));
      this.#problem.replaceChildren(...drawProblem(ending));
    }
    if (this.#news.getBoundingClientRect().top < 0) this.#news.scrollIntoView();
  }

  /** @param {boolean} isWaiting */
  #setWaiting(isWaiting) {
    const {turns, analysis} = this.#match;
    const hasMoved = undone(this.#user, turns) !== undefined;
    this.#isWaiting = isWaiting;
    this.element.setAttribute('aria-busy', String(isWaiting));
    enable(this.#undo, hasMoved || isWaiting);
    enable(this.#restart, hasMoved);
    enable(this.#finish, !isOver(analysis) && !isWaiting);
    enable(this.#askReview, hasMoved && !isWaiting);
  }

  #showHints() {
    this.element.classList.toggle('hinting', this.#hints.checked);
  }

  #draw() {
    const {game} = this.#context;
    const {turns, analysis, review} = this.#match;
    const board = boardAfter(this.#context, turns);
    const names = this.#user === 'first'
      ? {first: 'You', second: 'Solver'}
      : {first: 'Solver', second: 'You'};

    this.#chooser = isOver(analysis) ? undefined : new Chooser(board, this.#match, {
      onPlay: (move) => this.#play(move),
      onPreview: (move) => this.#picture.preview(move),
      onChoose: (move) => this.#picture.choose(move),
    });
    this.#heading.replaceChildren(fitted(headline(this.#match, this.#user)));
    this.#totals.replaceChildren(...drawTotals(board, turns, names));
    this.#picture.show(board, this.#chooser?.moves);
    this.#choices.replaceChildren(...this.#chooser ? [this.#chooser.element] : []);
    this.#narration.textContent = narrate(game, turns, names);
    this.#ending.replaceChildren();
    if (isOver(analysis)) {
      this.#ending.append(analysis.reason ?? 'No move is left.', ' ',
        html('strong', {}, `${headline(this.#match, this.#user)}.`));
    }
    if (review instanceof Problem && review.isPassing) {
      review.offer('Try again', () => this.#fetchReview());
    }
    this.#review.replaceChildren(...review
      ? drawReview(game, {...this.#match, review}, this.#user,
        (turn) => this.#forkAt(turn - 1).then(revealStage))
      : []);
    this.#setWaiting(false);
  }

  /**
   * A keyboard user whose control is redrawn would otherwise start again from the top of the page.
   * @param {() => void} redraw
   */
  #keepingFocus(redraw) {
    const focused = document.activeElement;
    redraw();
    if (focused?.isConnected !== false) return;
    // After a typed move, a second Enter must not play a button that the user never chose.
    const next = this.#choices.querySelector(focused.matches('label input')
      ? '.dial:not([hidden]) .amount input'
      : '.dial:not([hidden]) .option, .options .option');
    (next instanceof HTMLElement ? next : this.#heading).focus({preventScroll: true});
  }
}

/**
 * @param {Context} context
 * @param {Player} user
 * @returns {Promise<View>}
 */
export async function openPlay(context, user) {
  const turns = await withGains(context, context.progress.turns ?? []);
  return new PlayView(context, user, await reach(context, user, turns));
}
