// The form in which a position is typed, and beside which its problems are shown.

import {byId, html} from './dom.js';
import {draftOf, saveDraft} from './drafts.js';
import {cut, fieldsOf, holdsSeveral, readPosition, spread, textsOf} from './position.js';
import {Problem, drawProblem} from './problem.js';
import {roll, rollSizes} from './roll.js';
import {counted, helpFor, labelOf} from './wording.js';

/** @import {Game, Member, Position, Texts} from './types.js' */

const form = byId('position', HTMLFormElement);
const fieldList = byId('fields', HTMLElement);
const problemBox = byId('problem', HTMLElement);
const rollSize = byId('roll-size', HTMLSelectElement);

/** @type {Game} */
let chosen;
/** @type {Map<string, ReturnType<typeof createField>>} */
let fields = new Map();

/**
 * @param {Game} game
 * @param {Member} member
 */
function createField(game, member) {
  const id = `field-${member.name}`;
  const attributes = {id, 'aria-describedby': `${id}-note problem`, spellcheck: 'false'};
  const isMain = member.required || member.items === 'array';
  const rows = isMain ? (game.picture === 'heaps' ? 2 : 3) : 1;
  const input = holdsSeveral(member)
    ? html('textarea', {...attributes, autocapitalize: 'off', rows, placeholder: ''})
    : html('input', {...attributes, placeholder: String(member.default ?? ''),
      ...member.type === 'boolean' && {type: 'checkbox'},
      ...member.type !== 'boolean' && member.type !== 'string' && {inputmode: 'numeric'}});
  const count = html('span', {class: 'note count'});
  const kind = member.type === 'boolean' ? 'flag' : isMain ? '' : 'beside';
  const element = html('div', {class: `field ${kind}`},
    html('label', {for: id}, labelOf(game, member.name)), count, input,
    html('p', {id: `${id}-note`, class: 'note'}, helpFor(game, member)));
  return {member, input, count, element};
}

/**
 * @param {HTMLElement} input
 * @returns {input is HTMLInputElement & {type: 'checkbox'}}
 */
function isCheckbox(input) {
  return input.matches('[type=checkbox]');
}

export function chosenGame() {
  return chosen;
}

/** @returns {Texts} */
function readTexts() {
  return Object.fromEntries([...fields].map(([name, {input}]) =>
    [name, isCheckbox(input) ? `${input.checked || ''}` : input.value]));
}

/**
 * @param {Game} game
 * @param {Texts} texts What to put in place of its draft.
 */
export function fillForm(game, texts = {}) {
  if (game !== chosen) {
    chosen = game;
    fields = new Map(fieldsOf(game).map((member) => [member.name, createField(game, member)]));
    fieldList.replaceChildren(...Array.from(fields.values(), ({element}) => element));
    byId('game-name', HTMLElement).textContent = game.name;
    byId('rules', HTMLElement).textContent = game.rules;
    byId('known-as', HTMLElement).textContent = game.known_as.join(' · ');
    const sizes = rollSizes(game);
    rollSize.replaceChildren(...[...sizes].sort((a, b) => a.size - b.size).map(({size, label}) =>
      new Option(label, String(size), false, size === sizes[0].size)));
    rollSize.hidden = sizes.length === 0;
  }
  const all = {...draftOf(game), ...texts};
  for (const [name, {input}] of fields) {
    if (isCheckbox(input)) input.checked = all[name] !== '';
    else if (input.value !== all[name]) input.value = all[name];
  }
  saveDraft(game, all);
}

/** @returns {{game: Game, position: Position}} */
export function readForm() {
  for (const {count} of fields.values()) count.textContent = '';
  const position = readPosition(chosen, spread(chosen, readTexts()));
  for (const [name, {member, count}] of fields) {
    const list = position[name];
    if (Array.isArray(list) && holdsSeveral(member)) {
      count.textContent = counted(list.length, member.items === 'array' ? 'pile' : 'value');
    }
  }
  return {game: chosen, position};
}

/** Moves whatever was pasted into one field, but is meant for several, to where it belongs. */
export function tidyForm() {
  fillForm(chosen, spread(chosen, readTexts()));
}

export function clearProblem() {
  problemBox.replaceChildren();
  for (const input of form.querySelectorAll('textarea, input')) {
    input.removeAttribute('aria-invalid');
  }
}

/**
 * @param {Problem} problem
 * @returns {boolean} Whether it concerns a field, and so was shown.
 */
export function showProblem(problem) {
  const [, name, ...indexes] = problem.pointer.split('/');
  const field = fields.get(name);
  if (!field) return false;
  const {member, input} = field;
  for (const {label, text} of problem.readings) {
    problem.offer(label, () => {
      fillForm(chosen, {[name]: text});
      form.requestSubmit();
    });
  }
  problemBox.replaceChildren(...drawProblem(problem));
  input.setAttribute('aria-invalid', 'true');
  const range = indexes.length > 0 ? locate(member, input.value, indexes) : problem.range;
  if (range) {
    input.focus({preventScroll: true});
    input.setSelectionRange(...range);
  }
  problemBox.scrollIntoView({block: 'nearest'});
  return true;
}

/**
 * @param {Member} member
 * @param {string} text
 * @param {string[]} indexes From the API's pointer.
 * @returns {[number, number] | undefined} Nothing if the text has been spoilt since it was sent.
 */
function locate(member, text, indexes) {
  try {
    const [list, index] = (member.items === 'array' ? indexes : [0, ...indexes]).map(Number);
    const word = cut(member, text)[list]?.[index];
    return word && [word.at, word.at + word.text.length];
  } catch (error) {
    if (error instanceof Problem) return undefined;
    throw error;
  }
}

/** @param {{onSolve: () => void, onFill: () => void, onEdit: () => void}} handlers */
export function setUpForm({onSolve, onFill, onEdit}) {
  form.addEventListener('submit', onSolve);
  fieldList.addEventListener('input', () => {
    saveDraft(chosen, readTexts(), true);
    onEdit();
  });
  form.addEventListener('keydown', ({key, ctrlKey, metaKey}) => {
    if (key === 'Enter' && (ctrlKey || metaKey)) form.requestSubmit();
  });
  byId('roll', HTMLButtonElement).addEventListener('click', () => {
    const rolled = roll(chosen, Number(rollSize.value));
    fillForm(chosen, Object.fromEntries(
      Object.entries(textsOf(chosen, rolled)).filter(([name]) => name in rolled)));
    onFill();
  });
  byId('example', HTMLButtonElement).addEventListener('click', () => {
    fillForm(chosen, textsOf(chosen, chosen.example));
    onFill();
  });
}

// Set at once, so that Solve cannot navigate away while the games are loading.
form.addEventListener('submit', (event) => event.preventDefault());
