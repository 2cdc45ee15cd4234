// The form in which a position or a judge's input is typed, and beside which its faults are shown.

import {button, byId, html, showPressed} from '../base/dom.js';
import {Problem, attempt, drawProblem} from '../base/problem.js';
import {counted, helpFor, labelOf} from '../base/wording.js';
import {cut, fieldsOf, holdsSeveral} from './position.js';
import {rollSizes} from './roll.js';

/** @import {Choice, Game, Member, Position, Texts} from '../base/types.js' */

/**
 * @typedef {object} Field
 * @property {HTMLInputElement | HTMLTextAreaElement} input
 * @property {Member} [member] The judge's input has none.
 * @property {HTMLElement} [count]
 */

/**
 * @typedef {object} Handlers
 * @property {(texts: Texts) => void} onType Gets the texts that changed.
 * @property {(name: string) => boolean} isTyped Whether a field's text is the user's own.
 * @property {(choice: Choice) => void} onChoose
 */

const form = byId('position', HTMLFormElement);
const fieldList = byId('fields', HTMLFieldSetElement);
const judgeInput = byId('input', HTMLTextAreaElement);
const problemBox = byId('problem', HTMLElement);
const presetList = byId('presets', HTMLElement);
const rollSize = byId('roll-size', HTMLSelectElement);
/** Lies behind the rules, with the same text unseen, to mark a fault and to set their height. */
const backdrop = html('div', {'aria-hidden': 'true'});

/** @type {Game | undefined} */
let drawn;
/** @type {Map<string, Field>} */
const fields = new Map();
/** @type {Handlers} */
let handlers;

/**
 * @param {Game} game
 * @param {Member} member
 */
function addField(game, member) {
  const {name, type} = member;
  const id = `field-${name}`;
  const attributes = {id, name, 'aria-describedby': `${id}-note problem`, spellcheck: 'false'};
  const isMain = member.required || member.items === 'array';
  const rows = isMain ? (game.picture === 'heaps' ? 2 : 3) : 1;
  const input = holdsSeveral(member) || name === 'rules'
    ? html('textarea', {...attributes, autocapitalize: 'off', rows, placeholder: ''})
    : html('input', {...attributes, placeholder: String(member.default ?? ''),
      ...type === 'boolean' && {type: 'checkbox'},
      ...type !== 'boolean' && type !== 'string' && {inputmode: 'numeric'}});
  const count = html('span', {class: 'note count'});
  fields.set(name, {member, input, count});
  return html('div', {class: `field ${type === 'boolean' ? 'flag' : isMain ? '' : 'beside'}`},
    html('label', {for: id}, labelOf(game, name)), count,
    name === 'rules' ? html('div', {class: 'editor'}, backdrop, input) : input,
    html('p', {id: `${id}-note`, class: 'note'}, helpFor(game, member)));
}

/** @param {Game} game */
function drawFields(game) {
  drawn = game;
  fields.clear();
  fields.set('input', {input: judgeInput});
  fieldList.replaceChildren(...fieldsOf(game).map((member) => addField(game, member)));
  // The rules come first, since they say what a heap is.
  fieldList.prepend(fieldList.querySelector('.field:has(.editor)') ?? '');
  presetList.replaceChildren(...game.presets.map((preset) =>
    button(preset.name, () => handlers.onChoose({game, preset}), {value: preset.name})));
  const sizes = rollSizes(game);
  rollSize.replaceChildren(...[...sizes].sort((a, b) => a.size - b.size).map(({size, label}) =>
    new Option(label, String(size), false, size === sizes[0].size)));
  rollSize.hidden = sizes.length === 0;
}

/**
 * @param {Element} input
 * @returns {input is HTMLInputElement & {type: 'checkbox'}}
 */
function isCheckbox(input) {
  return input.matches('[type=checkbox]');
}

/**
 * @param {Choice} choice
 * @param {Texts} texts With a problem, its input and then what that was read as, if it was.
 * @param {Position} [position] What the texts are read as.
 */
export function drawForm({game, task, preset}, texts, position) {
  if (game !== drawn) drawFields(game);
  byId('game-kind', HTMLElement).textContent = preset ? game.name : 'Game';
  byId('game-name', HTMLElement).textContent = (preset ?? game).name;
  byId('rules', HTMLElement).textContent = preset?.about ?? game.rules;
  byId('known-as', HTMLElement).textContent = game.known_as.join(' · ');
  showPressed(presetList, preset?.name ?? '');
  const statement = byId('statement', HTMLAnchorElement);
  [statement.textContent, statement.href] = [task?.name ?? '', task?.url ?? ''];
  form.classList.toggle('has-task', task !== undefined);
  fieldList.disabled = task !== undefined;
  fieldList.hidden = task !== undefined && Object.keys(texts).length <= 1;

  for (const [name, {input, member, count}] of fields) {
    const [text = '', list] = [texts[name], position?.[name]];
    if (isCheckbox(input)) input.checked = text !== '';
    else if (input.value !== text) input.value = text;
    count?.replaceChildren(member && holdsSeveral(member) && Array.isArray(list)
      ? counted(list.length, member.items === 'array' ? 'pile' : 'value')
      : '');
  }
  backdrop.textContent = `${texts.rules ?? ''} `;
}

export function clearProblem() {
  problemBox.replaceChildren();
  form.append(problemBox);
  for (const {input} of fields.values()) input.removeAttribute('aria-invalid');
}

/**
 * @param {Problem} problem
 * @param {Field} field
 * @returns {[number, number] | undefined} Where in the field's text the fault is.
 */
function locate({pointer, message, range}, {member, input: {value: text}}) {
  const indexes = pointer.split('/').slice(2).map(Number);
  if (member && indexes.length > 0) {
    const [list, index] = member.items === 'array' ? indexes : [0, ...indexes];
    const lists = attempt(() => cut(member, text)); // It may have been spoilt since it was sent.
    const word = lists instanceof Problem ? undefined : lists[list]?.[index];
    return word && [word.at, word.at + word.text.length];
  }
  const [, line, column] = (/\bline (\d+)(?:, column (\d+))?/i.exec(message) ?? []).map(Number);
  const lines = text.split('\n');
  if (range || !(line <= lines.length)) return range;
  const end = lines.slice(0, line).join('\n').length;
  const start = end - lines[line - 1].length;
  if (!column) return [start, end];
  const at = Math.min(start + column - 1, end);
  return [at, at + (/^(\w+|(.)\2?)/u.exec(text.slice(at, end))?.[0].length ?? 0)];
}

/**
 * @param {Problem} problem
 * @returns {boolean} Whether it concerns a field, and so was shown.
 */
export function showProblem(problem) {
  const name = problem.code === 'invalid_text' ? 'input' : problem.pointer.split('/')[1];
  const field = fields.get(name);
  if (!field) return false;
  const {input} = field;
  for (const {label, text} of problem.readings) {
    problem.offer(label, () => {
      handlers.onType({[name]: text});
      form.requestSubmit();
    });
  }
  problemBox.replaceChildren(...drawProblem(problem));
  (input.closest('fieldset:disabled') ?? input.closest('.field'))?.append(problemBox);
  input.setAttribute('aria-invalid', 'true');
  const range = locate(problem, field);
  if (range) {
    input.focus({preventScroll: true});
    input.setSelectionRange(...range);
  }
  if (range && name === 'rules') {
    const {value} = input;
    backdrop.replaceChildren(value.slice(0, range[0]), html('mark', {}, value.slice(...range)),
      `${value.slice(range[1])} `);
  }
  problemBox.scrollIntoView({block: 'nearest'});
  return true;
}

/** @param {Handlers} given */
export function setUpForm(given) {
  handlers = given;
  form.addEventListener('input', ({target}) => {
    const input = /** @type {Field['input']} */ (target);
    const text = isCheckbox(input) ? `${input.checked || ''}` : input.value;
    if (input.name) handlers.onType({[input.name]: text});
  });
  // What is pasted takes the place of a sample, which it would otherwise join unnoticed.
  form.addEventListener('paste', ({target}) => {
    const input = /** @type {Field['input']} */ (target);
    const isSample = input.name !== 'rules' && !handlers.isTyped(input.name);
    if (isSample && input.selectionStart === input.selectionEnd) input.select();
  });
  judgeInput.addEventListener('focus', () => handlers.isTyped('input') || judgeInput.select());
  form.addEventListener('keydown', ({key, ctrlKey, metaKey}) => {
    if (key === 'Enter' && (ctrlKey || metaKey)) form.requestSubmit();
  });
}

// Set at once, so that Solve cannot navigate away while the games are loading.
form.addEventListener('submit', (event) => event.preventDefault());
