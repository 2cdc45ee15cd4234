// Joins the form, the modes and the address to the session.

import {runWork, workSignal} from './activity.js';
import {readAddress, writeFailure} from './address.js';
import {fetchGames} from './api.js';
import {byId} from './dom.js';
import {ignoreSecondClick} from './double-click.js';
import {hasOldDrafts} from './drafts.js';
import {
  chosenGame, clearProblem, fillForm, readForm, setUpForm, showProblem, tidyForm,
} from './form.js';
import {setUpPicker} from './game-picker.js';
import * as judge from './judge.js';
import {readLink} from './link.js';
import {readPosition, textsOf} from './position.js';
import {Problem} from './problem.js';
import * as session from './session.js';
import {setStale} from './share.js';
import {markStale, revealStage, showNotice} from './stage.js';

/** @import {Choice, Game, Mode, Place, Progress} from './types.js' */

/** The operation that each mode needs. */
const NEEDS = {solve: 'solve', first: 'analyze', second: 'analyze', table: 'table'};
const CANCELLED = 'Cancelled. Press Solve to start again.';

const modeBar = byId('modes', HTMLElement);
const modeButtons = modeBar.querySelectorAll('button');
/** @type {Game[]} */
let games = [];
/** @type {Mode} */
let mode = 'solve';

/**
 * @template Result
 * @param {() => Result} read
 * @returns {Result | Problem}
 */
function attempt(read) {
  try {
    return read();
  } catch (error) {
    if (error instanceof Problem) return error;
    throw error;
  }
}

/** @param {Game} game */
function showModes({operations}) {
  if (!operations.includes(NEEDS[mode])) mode = 'solve';
  modeBar.hidden = !operations.includes('analyze');
  for (const button of modeButtons) {
    button.hidden = !operations.includes(NEEDS[/** @type {Mode} */ (button.value)]);
    button.setAttribute('aria-pressed', String(button.value === mode));
  }
}

function checkStale() {
  const read = attempt(readForm);
  const isStale = session.showsAnything() &&
    (judge.isUnread() || read instanceof Problem || !session.isShown({...read, mode}));
  markStale(isStale);
  setStale(isStale);
}

/**
 * @param {Problem} problem
 * @returns {boolean} Whether the stage has it, and not the form.
 */
function refuse(problem) {
  const isInForm = judge.showRefusal(problem) || showProblem(problem);
  showNotice(isInForm ? 'Nothing was solved. The reason is beside the input.' : problem);
  checkStale();
  return !isInForm;
}

/** @param {Problem} problem Found before there was anything to send. */
function refuseUnsent(problem) {
  session.close();
  writeFailure(`game=${chosenGame().id}`);
  return refuse(problem);
}

/**
 * Only a link can bring moves that the API has not checked.
 * @param {Problem} problem
 * @param {Place} place
 * @param {Progress} progress
 */
function withRemedy(problem, place, progress) {
  const [, member, index] = problem.pointer.split('/');
  if (member !== 'history') {
    if (problem.isPassing) problem.offer('Try again', () => reveal(present(place, progress)));
    return problem;
  }
  const turns = progress.turns?.slice(0, Number(index));
  const rule = problem.code === 'illegal_move' ? ` ${problem.message}` : '';
  const damage = new Problem('This link is damaged',
    `Its turn ${Number(index ?? 0) + 1} is not a move that can be played.${rule}`);
  damage.offer('Open the game before that turn', () => reveal(present(place, {turns})));
  return damage;
}

/**
 * @param {Place} place
 * @param {Progress} [progress]
 * @returns {Promise<boolean>} Whether what came of it is on the stage.
 */
async function present(place, progress = session.progressAt(place)) {
  const opening = session.open(place, progress);
  checkStale();
  const ending = await opening;
  if (ending === 'cancelled') showNotice(CANCELLED);
  if (ending instanceof Problem) return refuse(withRemedy(ending, place, progress));
  return ending === 'done';
}

/** A place that is on show already is left as it is, with its game. */
async function openFields() {
  const read = attempt(() => {
    tidyForm();
    return readForm();
  });
  if (read instanceof Problem) return refuseUnsent(read);
  const place = {...read, mode};
  if (!session.isShown(place)) return present(place);
  checkStale();
  return true;
}

/** @param {boolean} wantsAnother Whether a random sample is to replace the problem's input. */
async function openCase(wantsAnother) {
  if (wantsAnother || judge.isUnread()) {
    session.close();
    const ending = await runWork(() => judge.read(wantsAnother));
    if (ending === 'cancelled') showNotice(CANCELLED);
    if (ending instanceof Problem) return refuseUnsent(ending);
    if (ending !== 'done') return false;
  }
  const texts = judge.currentTexts(chosenGame());
  if (!texts) return refuseUnsent(new Problem('Nothing to solve', 'The input has no cases.'));
  fillForm(chosenGame(), texts);
  return openFields();
}

function openForm(wantsAnother = false) {
  clearProblem();
  return judge.isChosen() ? openCase(wantsAnother) : openFields();
}

/** @param {boolean} keepsDraft Leaves the form as it was, whatever the link says. */
async function openAddress(keepsDraft) {
  clearProblem();
  const link = attempt(() => readLink(readAddress(), games));
  if (link instanceof Problem) {
    judge.choose();
    fillForm(games[0]);
    showModes(games[0]);
    return refuseUnsent(link);
  }
  const {game, texts, progress} = link;
  mode = link.mode;
  if (mode === 'first' || mode === 'second') session.hints.shown = link.hints;
  showModes(game);
  judge.follow(game, texts);
  fillForm(game, keepsDraft && !judge.isChosen() ? {} : texts);
  if (judge.isChosen() && !texts) return openForm();
  const position = attempt(() => (texts ? readPosition(game, texts) : readForm().position));
  if (!(position instanceof Problem)) return present({game, position, mode}, progress);
  if (texts) position.title = 'This link is damaged';
  return refuseUnsent(position);
}

/** @param {Choice} choice */
function pick({game, task, preset}) {
  judge.choose(task);
  fillForm(game, preset && textsOf(game, preset.request));
  showModes(game);
  openForm();
}

/** @param {Promise<boolean>} opening */
async function reveal(opening) {
  ignoreSecondClick();
  if (await opening) revealStage();
}

async function start() {
  const ending = await runWork(async () => {
    games = await fetchGames(workSignal());
  });
  if (ending !== 'done') {
    const reason = ending instanceof Problem ? `${ending.title}. ${ending.message}` : 'Cancelled.';
    const problem = new Problem('The games could not be loaded', reason);
    problem.offer('Try again', start);
    showNotice(problem);
    revealStage();
    return;
  }
  setUpForm({onSolve: () => reveal(openForm()), onFill: openForm, onEdit: checkStale});
  judge.setUp({onChange: openForm, onAnother: () => openForm(true), onEdit: checkStale});
  setUpPicker(games, pick);
  for (const button of modeButtons) {
    button.addEventListener('click', () => {
      mode = /** @type {Mode} */ (button.value);
      for (const other of modeButtons) other.setAttribute('aria-pressed', String(other === button));
      openForm();
    });
  }
  addEventListener('hashchange', () => reveal(openAddress(false)));

  const [visit] = /** @type {PerformanceNavigationTiming[]} */ (
    performance.getEntriesByType('navigation'));
  const isLink = location.hash !== '';
  const opening = openAddress(hasOldDrafts && visit.type !== 'navigate');
  if (isLink) reveal(opening);
}

start();
