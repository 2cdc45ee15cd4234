// What is chosen: a game, a well-known setting of one, or a problem. Each has its own drafts, so
// the rules of one never turn up in another.

import {workSignal} from '../base/activity.js';
import {call, json} from '../base/api.js';
import {fieldsOf, textsOf} from '../form/position.js';
import {drafts} from './state.js';

/** @import {Case, Choice, Game, State, Task, Texts} from '../base/types.js' */

/** The fields that a setting leaves free. */
const FREE_FIELDS = ['values', 'search'];

/** @type {{key: string, cases: Case[]} | undefined} */
let lastRead;

/**
 * A setting keeps its name only while it keeps its rules.
 * @param {Game} game
 * @param {State} state
 * @returns {Choice}
 */
export function choiceOf(game, {task, preset: name, texts}) {
  const preset = game.presets.find((known) => known.name === name);
  const hasRules = preset && Object.entries(textsOf(game, preset.request))
    .every(([field, text]) => FREE_FIELDS.includes(field) || texts[field] === text);
  return {game, task, preset: hasRules ? preset : undefined};
}

/** @param {Choice} choice */
export function exampleOf({game, preset}) {
  return textsOf(game, preset?.request ?? game.example);
}

/**
 * The plain games on one row share it, so that a row can be tried under each set of rules.
 * @param {Choice} choice
 */
function sharesRow({game, task, preset}) {
  const required = fieldsOf(game).filter((field) => field.required).map(({name}) => name);
  return !task && !preset && game.picture !== 'heaps' && required.join() === 'values';
}

/**
 * @param {Choice} choice
 * @param {string} field
 */
function keyOf(choice, field) {
  const {game, task, preset} = choice;
  if (field === 'values' && sharesRow(choice)) return 'row';
  return `${task?.id ?? preset?.name ?? game.id}/${field}`;
}

/**
 * @param {Choice} choice
 * @returns {Texts} Only the fields in which something was typed.
 */
export function draftOf(choice) {
  const fields = choice.task ? ['input'] : fieldsOf(choice.game).map(({name}) => name);
  return Object.fromEntries(fields.filter((field) => keyOf(choice, field) in drafts)
    .map((field) => [field, drafts[keyOf(choice, field)]]));
}

/**
 * @param {Choice} choice
 * @param {Texts} texts
 */
export function saveDraft(choice, texts) {
  for (const [field, text] of Object.entries(texts)) drafts[keyOf(choice, field)] = text;
}

/**
 * @param {Choice} choice
 * @param {{choice: Choice, texts: Texts}} [before] What it takes the place of.
 * @returns {Texts} What it opens with. Empty for a problem that needs a sample.
 */
export function openingOf(choice, before) {
  const [example, draft] = [exampleOf(choice), draftOf(choice)];
  if (choice.task) return draft.input ? draft : {};
  if (choice.preset) return example;
  if (!before || !sharesRow(choice) || !sharesRow(before.choice)) return {...example, ...draft};
  const {values} = before.texts;
  const isExample = values !== draft.values && values === exampleOf(before.choice).values;
  return {...example, ...draft, values: isExample ? example.values : values};
}

/**
 * @param {Task} task
 * @param {'read' | 'generate'} operation
 * @param {object} members
 */
async function askTask({id}, operation, members) {
  const request = {path: `v1/problems/${id}/${operation}`, body: json(members)};
  return (await call(request, workSignal())).cases;
}

/**
 * @param {Task} task
 * @param {number | undefined} seed
 */
export async function sampleOf(task, seed) {
  return {input: (await askTask(task, 'generate', {cases: 1, seed}))[0].input};
}

/**
 * The server solves each case as it reads it, so the last input is not sent twice.
 * @param {Task} task
 * @param {Texts} texts
 */
export async function casesOf(task, {input}) {
  const key = json([task.id, input]);
  if (lastRead?.key !== key) lastRead = {key, cases: await askTask(task, 'read', {input})};
  return lastRead.cases;
}

/**
 * A case that asks about every heap up to some size is shown as its largest heap.
 * @param {Game} game
 * @param {Case} shown
 */
export function textsOfCase(game, {request}) {
  return textsOf(game, 'up_to' in request ? {values: [request.up_to], ...request} : request);
}
