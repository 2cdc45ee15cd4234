// The view in which a person plays against the solver, or two people play each other.

import {cancelWork, ignoreSecondClick, runWork} from '../base/activity.js';
import {button, enable, fitted, html} from '../base/dom.js';
import {Problem, drawProblem} from '../base/problem.js';
import {PLAYER_NAMES, forGain, grouped, signed} from '../base/wording.js';
import {boardAfter, playerOf} from '../board/board.js';
import {describe} from '../board/families.js';
import {Picture} from '../board/picture.js';
import {Chooser} from './chooser.js';
import {PLAYERS, drawSumTaken, drawTotal, greedOf, isGreedy, namesIn, verdict} from './head.js';
import {SKILLS, analyzed, gainOf, playedOut, reach, reseed, reviewed, undone} from './match.js';
import {drawReview} from './review.js';

/** @import {Board, Context, Player, Turn, View} from '../base/types.js' */
/** @import {Match} from './match.js' */

/**
 * Who plays whom.
 * @param {Context} context
 */
function introduce({mode, position, opponent}) {
  if (mode !== 'first' && mode !== 'second') {
    return `Two people take turns at this screen. ${greedOf(position) ?? 'First opens'}.`;
  }
  const skilled = opponent === 'perfect'
    ? 'best play'
    : `a solver that looks for the best move on ${SKILLS[opponent]}% of its turns`;
  const isSolverGreedy = isGreedy(position, mode === 'first' ? 'second' : 'first');
  return `You go ${mode}, against ${isSolverGreedy ? 'greedy play' : skilled}.` +
    (isGreedy(position, mode) ? ' The rules make your side greedy: you must take the most.' : '');
}

/**
 * @param {Context} context
 * @param {Match} match
 */
function headline({mode}, {turns, standing: {winner, lead, to_move: mover}}) {
  if (!winner) return mode === 'both' ? `${PLAYER_NAMES[mover]} to move` : 'Your move';
  const yours = turns.some(({assisted}) => assisted) ? 'Your side wins' : 'You win';
  if (mode === 'both') return verdict(winner, lead);
  return verdict(winner, lead, winner === mode ? yours : 'The solver wins');
}

/**
 * @param {Context} context
 * @param {Board} board
 * @param {Match} match
 */
function drawTotals({mode}, board, {standing}) {
  if (standing.lead === undefined) return drawSumTaken(board);
  if (standing.first_points === undefined) {
    const lead = BigInt(standing.lead);
    return [mode === 'second'
      ? drawTotal('second', 'Your lead', signed(-lead))
      : drawTotal('first', mode === 'both' ? "First's lead" : 'Your lead', signed(lead))];
  }
  return PLAYERS.map((player) =>
    drawTotal(player, namesIn(mode)[player], grouped(standing[`${player}_points`] ?? 0)));
}

/**
 * @param {Board} board
 * @param {Turn[]} turns
 * @param {Record<Player, string>} names
 */
function narrate(board, turns, names) {
  return [turns.length - 1, turns.length].filter((turn) => turn > 0).map((turn) => {
    const {move, assisted} = turns[turn - 1];
    const name = names[playerOf(turn)];
    const who = assisted ? `For ${name.replace('You', 'you')}, the solver` : name;
    return `${who} ${describe(board, move, 'past')}${forGain(gainOf(turns, turn))}.`;
  }).join(' ');
}

class PlayView {
  #context;
  #match;
  #chooser;
  #isWaiting = false;
  #heading = html('h2', {tabindex: -1});
  #totals = html('dl', {class: 'totals'});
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
   * @param {Match} match
   */
  constructor(context, match) {
    this.#context = context;
    this.#match = match;
    const onPlay = (/** @type {Turn} */ turn) => {
      if (!this.#isWaiting) this.#goTo([...this.#match.turns, turn]);
    };
    const picture = new Picture({onPlay, onHeap: (heap) => this.#chooser.entry.chooseHeap(heap)});
    this.#chooser = new Chooser(context.game, picture,
      {onPlay, onRefuse: (problem) => this.#refuse(problem), isWaiting: () => this.#isWaiting});
    // Whatever changes its height comes after the controls, so that they stay where they are.
    this.element = html('div', {class: 'view play'},
      html('header', {class: 'summary'},
        html('div', {}, html('div', {role: 'status'}, this.#heading),
          html('p', {}, introduce(context))),
        this.#totals),
      html('div', {class: 'toolbar'}, this.#undo, this.#restart, this.#finish, this.#askReview,
        html('label', {class: 'switch'}, this.#hints, 'Hints'),
        html('p', {class: 'note keys'},
          html('kbd', {}, 'U'), ' undo ', html('kbd', {}, 'H'), ' hints')),
      picture.element, this.#chooser.element, this.#news, this.#review);
    this.#hints.checked = context.hints;
    this.#hints.addEventListener('change', () => {
      this.#remember();
      this.#fetchHints();
    });
    this.#draw();
    this.#remember();
  }

  /** @param {string} key */
  onKey(key) {
    const shortcut = {u: this.#undo, h: this.#hints}[key.toLowerCase()];
    shortcut?.click();
    return shortcut !== undefined;
  }

  /** @param {string} text */
  onType(text) {
    const {entry} = this.#chooser;
    if (!entry.element.hidden) {
      entry.type(text);
      return;
    }
    this.#heading.focus({preventScroll: true}); // Or Enter would press the button in focus.
    if (this.#match.standing.finished) return;
    this.#refuse(new Problem('These moves have no numbers',
      'Press a button, or reach one with Tab and press Enter.'));
  }

  /**
   * @param {Turn[]} turns
   * @param {boolean} [isFork]
   */
  #goTo(turns, isFork) {
    this.#chooser.entry.clear();
    return this.#change(() => reach(this.#context, turns, this.#hints.checked), isFork);
  }

  /** While a move awaits its reply, that move is all there is to take back. */
  #takeBack() {
    const turns = undone(this.#context, this.#match.turns);
    if (this.#isWaiting) cancelWork();
    else if (turns) this.#goTo(turns);
  }

  /** @param {number} length How many turns to keep. */
  #forkAt(length) {
    reseed();
    return this.#goTo(this.#match.turns.slice(0, length), true);
  }

  #playOut() {
    this.#change(async () =>
      reach(this.#context, await playedOut(this.#context, this.#match.turns), this.#hints.checked));
  }

  async #fetchReview() {
    await this.#change(() => reviewed(this.#context, this.#match));
    this.#review.scrollIntoView({block: 'nearest'});
  }

  #fetchHints() {
    if (!this.#hints.checked || this.#match.analysis || this.#isWaiting) return;
    this.#change(() => analyzed(this.#context, this.#match));
  }

  /**
   * Nothing changes until the solver has replied, so a cancelled move leaves the game as it was.
   * @param {() => Promise<Match>} next
   * @param {boolean} [isFork]
   */
  async #change(next, isFork) {
    ignoreSecondClick();
    this.#problem.replaceChildren();
    this.#setWaiting(true);
    const ending = await runWork(async () => {
      this.#match = await next();
      this.#draw();
      this.#remember(isFork);
    });
    if (ending !== 'replaced') this.#setWaiting(false);
    if (ending === 'done') this.#fetchHints(); // They may have been asked for meanwhile.
    if (ending instanceof Problem) {
      if (ending.isPassing) ending.offer('Try again', () => this.#change(next, isFork));
      this.#refuse(ending);
    }
    if (this.#news.getBoundingClientRect().top < 0) this.#news.scrollIntoView();
  }

  /** @param {Problem} problem */
  #refuse(problem) {
    this.#problem.replaceChildren(...drawProblem(problem));
  }

  /** @param {boolean} [isFork] */
  #remember(isFork) {
    const hints = this.#hints.checked;
    this.element.classList.toggle('hinting', hints);
    this.#context.remember({progress: {turns: this.#match.turns}, hints}, isFork);
  }

  /** @param {boolean} isWaiting */
  #setWaiting(isWaiting) {
    const {turns, standing} = this.#match;
    const hasMoved = undone(this.#context, turns) !== undefined;
    this.#isWaiting = isWaiting;
    this.element.setAttribute('aria-busy', String(isWaiting));
    enable(this.#undo, hasMoved || isWaiting);
    enable(this.#restart, hasMoved);
    enable(this.#finish, !standing.finished && !isWaiting);
    enable(this.#askReview, hasMoved && !isWaiting);
  }

  #draw() {
    const [context, match] = [this.#context, this.#match];
    const {turns, standing, analysis, review} = match;
    const board = boardAfter(context, turns);
    const focused = document.activeElement;

    this.#heading.replaceChildren(fitted(headline(context, match)));
    this.#totals.replaceChildren(...drawTotals(context, board, match));
    this.#chooser.show(board, match);
    this.#narration.textContent = narrate(board, turns, namesIn(context.mode));
    this.#ending.replaceChildren(...standing.finished
      ? [analysis?.reason ?? 'No move is left.', ' ',
        html('strong', {}, `${headline(context, match)}.`)]
      : []);
    if (review instanceof Problem && review.isPassing) {
      review.offer('Try again', () => this.#fetchReview());
    }
    this.#review.replaceChildren(...review
      ? drawReview(context, board, {...match, review}, async (turn) => {
        await this.#forkAt(turn - 1);
        this.element.scrollIntoView({block: 'nearest'});
      })
      : []);
    this.#setWaiting(false);
    // The keyboard stays near the moves, but on none that a second Enter would play.
    if (focused && (!focused.isConnected || focused.closest('[hidden]'))) {
      (standing.finished ? this.#heading : this.#chooser.element).focus({preventScroll: true});
    }
  }
}

/**
 * @param {Context} context
 * @returns {Promise<View>}
 */
export async function openPlay(context) {
  reseed();
  return new PlayView(context, await reach(context, context.progress.turns ?? [], context.hints));
}
