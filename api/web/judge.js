// The chosen problem: its input, which the API reads into cases, and what its judge wants for each.

import {workSignal} from './activity.js';
import {postToTask} from './api.js';
import {byId, enable} from './dom.js';
import {textsOf} from './position.js';
import {drawProblem} from './problem.js';
import {json} from './request.js';
import {load, save} from './storage.js';
import {grouped} from './wording.js';

/** @import {Problem} from './problem.js' */
/** @import {Case, Game, Task, Texts} from './types.js' */
/** @typedef {{text: string, cases: Case[]}} Sample */

const SEEDS = 1_000_000;

const input = byId('input', HTMLTextAreaElement);
const fields = byId('fields', HTMLFieldSetElement);
const caseNumber = byId('case', HTMLInputElement);
const previous = byId('previous-case', HTMLButtonElement);
const next = byId('next-case', HTMLButtonElement);

/** @type {Record<string, string>} What has been typed for each problem. */
const drafts = load('inputs') ?? {};
/** @type {Task | undefined} */
let task = load('task');
/** @type {Sample | undefined} What was last read for that problem. */
let sample = load('sample');
let index = 0;

export function isChosen() {
  return task !== undefined;
}

/** Whether a problem is chosen, and its input as it now stands has yet to be read. */
export function isUnread() {
  return task !== undefined && sample?.text !== input.value;
}

function draw() {
  const cases = (isUnread() ? undefined : sample?.cases) ?? [];
  byId('position', HTMLElement).classList.toggle('posed', isChosen());
  fields.disabled = isChosen();
  fields.hidden = isChosen() && cases.length === 0;
  byId('answer', HTMLElement).hidden = cases.length === 0;
  if (!task) return;
  const statement = byId('statement', HTMLAnchorElement);
  statement.textContent = task.name;
  statement.href = task.url;
  byId('judge', HTMLElement).textContent = `${task.name.split(':', 1)} wants`;
  byId('output', HTMLElement).textContent = cases[index]?.output ?? '';
  byId('cases', HTMLElement).hidden = cases.length < 2;
  byId('case-count', HTMLElement).textContent = `of ${grouped(cases.length)}`;
  caseNumber.value = String(index + 1);
  enable(previous, index > 0);
  enable(next, index < cases.length - 1);
}

/** @param {Sample | undefined} latest */
function keep(latest) {
  sample = latest;
  index = 0;
  save('sample', sample);
  draw();
}

function saveDraft() {
  if (task) drafts[task.id] = input.value;
  save('inputs', drafts);
  draw();
}

/** @param {Task} [chosen] Nothing leaves the problem, and the case stays in the game's fields. */
export function choose(chosen) {
  task = chosen;
  save('task', task);
  input.value = (task && drafts[task.id]) ?? '';
  keep(undefined);
}

/**
 * Has the API read the input. A problem for which nothing was ever typed gets a small sample.
 * @param {boolean} wantsAnother Puts a random sample in place of the input.
 */
export async function read(wantsAnother) {
  if (!task) return;
  const signal = workSignal();
  if (wantsAnother || !(task.id in drafts)) {
    const seed = wantsAnother ? Math.floor(Math.random() * SEEDS) : undefined;
    /** @type {{input: string}[]} */
    const [generated] = await postToTask(task, 'generate', {cases: 1, seed}, signal);
    // What was typed while the first sample was on its way is worth more than the sample.
    if (wantsAnother || !(task.id in drafts)) input.value = generated.input;
    saveDraft();
  }
  const text = input.value;
  keep({text, cases: await postToTask(task, 'read', {input: text}, signal)});
}

/**
 * @param {Game} game
 * @param {Case} shown
 */
function textsOfCase(game, {request}) {
  // A case that asks about every heap up to some size is shown as its largest heap.
  return textsOf(game, 'up_to' in request ? {values: [request.up_to], ...request} : request);
}

/**
 * @param {Game} game
 * @returns {Texts | undefined} Nothing if the input has no case.
 */
export function currentTexts(game) {
  const shown = sample?.cases[index];
  return shown && textsOfCase(game, shown);
}

/**
 * Goes to the case that an address shows. If there is none, it leaves the problem, so that no
 * judge's answer stands over another position.
 * @param {Game} game
 * @param {Texts | undefined} texts Nothing if the address names only the game.
 */
export function follow(game, texts) {
  if (task?.game !== game.id) return choose();
  if (!texts) return draw();
  const wanted = json(texts);
  const found = json(currentTexts(game)) === wanted
    ? index
    : sample?.cases.findIndex((other) => json(textsOfCase(game, other)) === wanted) ?? -1;
  if (found < 0) return choose();
  index = found;
  draw();
}

/**
 * @param {Problem} problem
 * @returns {boolean} Whether it concerns the input, and so was shown.
 */
export function showRefusal(problem) {
  if (problem.code !== 'invalid_text') return false;
  const box = byId('problem', HTMLElement);
  box.replaceChildren(...drawProblem(problem));
  input.setAttribute('aria-invalid', 'true');
  const line = Number(/^line (\d+)/.exec(problem.message)?.[1]);
  const lines = input.value.split('\n');
  if (line <= lines.length) {
    const end = lines.slice(0, line).join('\n').length;
    input.focus({preventScroll: true});
    input.setSelectionRange(end - lines[line - 1].length, end);
  }
  box.scrollIntoView({block: 'nearest'});
  return true;
}

/** @param {{onChange: () => void, onAnother: () => void, onEdit: () => void}} handlers */
export function setUp({onChange, onAnother, onEdit}) {
  /** @param {number} wanted */
  function goTo(wanted) {
    if (sample?.cases[wanted]) index = wanted;
    draw();
    onChange();
  }

  input.value = (task && drafts[task.id]) ?? '';
  input.addEventListener('input', () => {
    saveDraft();
    onEdit();
  });
  previous.addEventListener('click', () => goTo(index - 1));
  next.addEventListener('click', () => goTo(index + 1));
  caseNumber.addEventListener('change', () => goTo(Number(caseNumber.value) - 1));
  byId('another', HTMLButtonElement).addEventListener('click', onAnother);
  byId('leave', HTMLButtonElement).addEventListener('click', () => {
    choose();
    onChange();
  });
}
