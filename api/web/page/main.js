// Shows the page's state, and turns what the user does into the next one.

import {ignoreSecondClick, runWork, workSignal} from '../base/activity.js';
import {call, json, writeRequest} from '../base/api.js';
import {byId, showPressed} from '../base/dom.js';
import {Problem, attempt} from '../base/problem.js';
import {widthOf} from '../board/families.js';
import {clearProblem, drawForm, setUpForm, showProblem} from '../form/form.js';
import {setUpPicker} from '../form/picker.js';
import {readPosition, spread, textsOf} from '../form/position.js';
import {roll} from '../form/roll.js';
import {openBestLine} from '../views/best-line.js';
import {openPlay} from '../views/play.js';
import {openSplits} from '../views/splits.js';
import {openTable} from '../views/table.js';
import {
  casesOf, choiceOf, draftOf, exampleOf, openingOf, sampleOf, saveDraft, textsOfCase,
} from './choice.js';
import {DAMAGED, readLink, writeLink, writePlace} from './link.js';
import {
  drawAnswer, markStale, retireView, revealStage, showNotice, showRequest, showView,
} from './stage.js';
import {advance, amend, arrive, progressAt, state} from './state.js';

/** @import {Case, Choice, Context, Game, Mode, Opponent} from '../base/types.js' */
/** @import {Position, State, Texts} from '../base/types.js' */

/** @type {Record<string, string>} The operation that each mode needs. */
const NEEDS = {solve: 'solve', first: 'play', second: 'play', both: 'play', table: 'table'};
const SEEDS = 1_000_000;

const modeBar = byId('modes', HTMLElement);
const opponentBar = byId('opponents', HTMLElement);
/** @type {Game[]} */
let games = [];
/** @type {{cases: Case[], position?: Position, failure?: 'refused' | 'other'}} Of the state. */
let shown = {cases: []};

function chosen() {
  return choiceOf(games.find(({id}) => id === state.game) ?? games[0], state);
}

/** @returns {Mode} The state's, if the game has it. */
function currentMode() {
  return chosen().game.operations.includes(NEEDS[state.mode]) ? state.mode : 'solve';
}

/** @param {Texts} texts */
function positionOf(texts) {
  const {game} = chosen();
  return readPosition(game, spread(game, texts));
}

function caseTexts() {
  const current = shown.cases[state.caseIndex ?? 0];
  return current && textsOfCase(chosen().game, current);
}

/**
 * Draws all but the view.
 * @returns {boolean} Whether the form no longer says what was solved.
 */
function drawFrame() {
  const [choice, mode, {texts, solved}] = [chosen(), currentMode(), state];
  const position = choice.task ? shown.position : attempt(() => positionOf(texts));
  const isStale = json(texts) !== json(solved) &&
    (choice.task !== undefined || json(position) !== json(shown.position));
  drawForm(choice, {...!isStale && caseTexts(), ...texts},
    position instanceof Problem ? undefined : position);
  byId('restore', HTMLElement).hidden =
    Object.entries(draftOf(choice)).every(([field, text]) => !text || text === texts[field]);
  drawAnswer(state, isStale ? [] : shown.cases);
  markStale(isStale && !shown.failure);

  const {operations} = choice.game;
  byId('setup', HTMLElement).hidden = !operations.includes('play');
  byId('table-mode', HTMLElement).hidden = !operations.includes('table');
  showPressed(modeBar, mode);
  showPressed(opponentBar, {first: state.opponent, second: state.opponent}[String(mode)] ?? mode);
  return isStale;
}

/** Reads what was sent. A problem's input goes to the server, and one of its cases is shown. */
async function readSolved() {
  const {task, damage} = state;
  if (damage) throw new Problem(DAMAGED, damage);
  if (!task) return positionOf(state.solved);
  const solved = 'input' in state.solved ? state.solved : await sampleOf(task, state.seed);
  // What was typed while the sample was on its way is worth more than the sample.
  amend({solved, texts: {...solved, ...state.texts}});
  shown.cases = await casesOf(task, solved);
  const texts = caseTexts();
  if (!texts) throw new Problem('Nothing to solve', 'The input has no cases.');
  return positionOf(texts);
}

/** @param {Position} position */
function openView(position) {
  const [{game}, mode] = [chosen(), currentMode()];
  const place = writePlace(game, position, mode);
  /** @type {Context} */
  const context = {
    game, position, mode,
    opponent: state.opponent,
    hints: state.hints,
    progress: state.progress ?? progressAt(place),
    ask(operation, members) {
      const request = writeRequest(game.id, operation, members);
      showRequest(request);
      return call(request, workSignal(), game);
    },
    consult: (operation, members) =>
      call(writeRequest(game.id, operation, members), workSignal(), game),
    remember(changes, isFork) {
      (isFork ? advance : amend)({...changes, link: writeLink(game, {...state, ...changes})});
    },
  };
  context.remember({place, progress: context.progress});
  if (game.family === 'splits') return openSplits(context);
  if (mode === 'table') return openTable(context);
  return mode === 'solve' ? openBestLine(context) : openPlay(context);
}

/**
 * Only a link can bring moves that the API has not checked.
 * @param {Problem} problem
 */
function withRemedy(problem) {
  const [, member, index = 0] = problem.pointer.split('/');
  if (problem.isPassing) problem.offer('Try again', () => reveal(show()));
  if (member !== 'history') return problem;
  const rule = problem.code === 'illegal_move' ? ` ${problem.message}` : '';
  const damage = new Problem(DAMAGED,
    `Its turn ${Number(index) + 1} is not a move that can be played.${rule}`);
  damage.offer('Open the game before that turn', () => {
    amend({progress: {turns: state.progress?.turns?.slice(0, Number(index))}});
    reveal(show());
  });
  return damage;
}

/** @returns {Promise<boolean>} Whether what came of the state is on the stage. */
async function show() {
  shown = {cases: []};
  retireView();
  clearProblem();
  drawFrame();
  const ending = await runWork(async () => {
    shown.position = await readSolved();
    drawFrame();
    showView(await openView(shown.position));
  });
  if (ending === 'done' || ending === 'replaced') return ending === 'done';
  shown.failure = 'other';
  drawFrame();
  if (ending === 'cancelled') {
    showNotice('Cancelled. Press Solve to start again.');
  } else if (showProblem(ending)) {
    shown.failure = 'refused';
    showNotice('Nothing was solved. The reason is beside the input.');
  } else {
    showNotice(withRemedy(ending));
    return true;
  }
  return false;
}

/** @param {Promise<boolean>} showing */
async function reveal(showing) {
  ignoreSecondClick();
  if (await showing) revealStage();
}

/**
 * Solves some texts in a new entry of the history.
 * @param {Texts} texts
 * @param {Partial<State>} [changes]
 * @param {typeof advance} [enter]
 */
function open(texts, changes = {}, enter = advance) {
  enter({
    texts, solved: texts, link: `game=${changes.game ?? state.game}`,
    place: undefined, progress: undefined, caseIndex: undefined, damage: undefined, ...changes,
  });
  return show();
}

/** @param {Texts} typed */
function onType(typed) {
  amend({texts: {...state.texts, ...typed}});
  saveDraft(chosen(), typed);
  drawFrame();
}

/**
 * Solves what stands in the form. A game that is on show already is left as it is.
 * @param {Mode} mode
 */
async function solve(mode = currentMode()) {
  const tidied = state.task ? {} : attempt(() => spread(chosen().game, state.texts));
  if (!(tidied instanceof Problem)) {
    onType(Object.fromEntries(
      Object.entries(tidied).filter(([field, text]) => text !== state.texts[field])));
  }
  const {texts, solved, caseIndex, damage} = state;
  const isStale = drawFrame();
  if (!isStale && !damage && mode === currentMode()) return shown.failure ? show() : true;
  // The typed text moves on to the new entry, and Back skips what was refused.
  amend({texts: solved});
  return open(texts, {mode, caseIndex: isStale ? 0 : caseIndex},
    shown.failure === 'refused' ? amend : advance);
}

/** @param {Choice} choice */
function onChoose(choice) {
  const {game, task, preset} = choice;
  open(openingOf(choice, {choice: chosen(), texts: state.texts}),
    {game: game.id, task, preset: preset?.name, seed: undefined, mode: currentMode()});
}

/** @param {Opponent | 'both'} opponent Another strength takes over the game where it stands. */
function onOpponent(opponent) {
  if (opponent === 'both') return solve('both');
  const mode = currentMode();
  amend({opponent});
  if (mode !== 'first' && mode !== 'second') return solve('first');
  return drawFrame() ? solve() : show();
}

/** @param {number} caseIndex */
function goToCase(caseIndex) {
  if (shown.cases[caseIndex]) open(state.texts, {caseIndex});
  else drawFrame();
}

function onRoll() {
  const {game} = chosen();
  const size = Number(byId('roll-size', HTMLSelectElement).value);
  const rolled = roll(game, size, widthOf(state.texts.rules));
  const texts = Object.entries(textsOf(game, rolled)).filter(([field]) => field in rolled);
  open({...state.texts, ...Object.fromEntries(texts)});
}

function onArrival() {
  arrive((link) => {
    const read = attempt(() => readLink(link, games));
    return read instanceof Problem ? {...readLink('', games), link, damage: read.message} : read;
  });
  return show();
}

function listen() {
  setUpPicker(games, onChoose);
  setUpForm({onType, onChoose, isTyped: (name) => draftOf(chosen())[name] === state.texts[name]});
  const clicks = {
    'example': () => open(exampleOf(chosen())),
    'roll': onRoll,
    'another': () => open({}, {seed: Math.floor(Math.random() * SEEDS)}),
    'leave': () => open(caseTexts() ?? exampleOf(chosen()), {task: undefined}),
    'restore': () => open({...state.texts, ...draftOf(chosen())}),
    'previous-case': () => goToCase((state.caseIndex ?? 0) - 1),
    'next-case': () => goToCase((state.caseIndex ?? 0) + 1),
  };
  for (const [id, act] of Object.entries(clicks)) {
    byId(id, HTMLElement).addEventListener('click', act);
  }
  for (const button of modeBar.querySelectorAll('button')) {
    button.addEventListener('click', () => solve(/** @type {Mode} */ (button.value)));
  }
  for (const button of opponentBar.querySelectorAll('button')) {
    button.addEventListener('click', () => onOpponent(/** @type {Opponent} */ (button.value)));
  }
  const caseNumber = byId('case', HTMLInputElement);
  caseNumber.addEventListener('change', () => goToCase(Number(caseNumber.value) - 1));
  byId('position', HTMLElement).addEventListener('submit', () => reveal(solve()));
  addEventListener('popstate', () => reveal(onArrival()));
}

async function start() {
  const ending = await runWork(async () => {
    const [catalogue, presets] = await Promise.all(
      ['v1/games', 'form/presets.json'].map((path) => call({path}, workSignal())));
    games = catalogue.games;
    for (const game of games) game.presets = presets[game.id] ?? [];
  });
  if (ending !== 'done') {
    const reason = ending instanceof Problem ? `${ending.title}. ${ending.message}` : 'Cancelled.';
    const problem = new Problem('The games could not be loaded', reason);
    problem.offer('Try again', start);
    showNotice(problem);
    revealStage();
    return;
  }
  listen();
  if (location.hash) reveal(onArrival());
  else onArrival();
}

start();
