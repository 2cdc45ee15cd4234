// The form in which a position is chosen, and beside which its problems are shown.

import {byId, html} from './dom.js';
import {Problem} from './problem.js';
import {revealView} from './stage.js';
import {cautionAbout, locateValue, readValues} from './values.js';
import {counted, shortened} from './wording.js';

/** @import {Game, Position} from './types.js' */

// A row on which grabbing the most at once does not pay.
const EXAMPLE_VALUES = '4, 7, 2, 9, 15, 3, 1, 12, 20, 5, 8, 6';
const EXAMPLE_LENGTH = '40';
const VALUES_HELP = 'Commas, spaces, lines or JSON.';

const form = byId('position', HTMLFormElement);
const picker = byId('games', HTMLElement);
const problemBox = byId('problem', HTMLElement);
const valuesNote = byId('values-note', HTMLElement);
const rollSize = byId('roll-size', HTMLSelectElement);
const inputs = {
  values: byId('values', HTMLTextAreaElement),
  max_take: byId('max-take', HTMLInputElement),
  length: byId('length', HTMLInputElement),
};

/** @type {Game[]} */
let games = [];
/** @type {Game} */
let chosen;

/** @param {Game} game */
export function isRowGame(game) {
  return game.max_values !== undefined;
}

/** @param {Game} game */
function choose(game) {
  chosen = game;
  for (const radio of picker.querySelectorAll('input')) radio.checked = radio.value === game.id;
  byId('rules', HTMLElement).textContent = game.rules;
  byId('known-as', HTMLElement).textContent = game.known_as.join(' · ');
  byId('values-field', HTMLElement).hidden = rollSize.hidden = !isRowGame(game);
  byId('length-field', HTMLElement).hidden = isRowGame(game);
  byId('max-take-field', HTMLElement).hidden = game.defaultMaxTake === undefined;
  inputs.max_take.placeholder = String(game.defaultMaxTake ?? '');
  inputs.max_take.value = '';
}

/** @param {number} most */
function randomUpTo(most) {
  return 1 + Math.floor(Math.random() * most);
}

function roll() {
  if (isRowGame(chosen)) {
    const values = Array.from({length: Number(rollSize.value)}, () => randomUpTo(30));
    inputs.values.value = values.join(', ');
  } else {
    inputs.length.value = Array.from({length: randomUpTo(18)}, () => randomUpTo(9)).join('');
  }
}

/**
 * @param {Game[]} catalogue
 * @param {() => Promise<void>} onSubmit
 */
export function setUpForm(catalogue, onSubmit) {
  games = catalogue;
  picker.replaceChildren(...games.map((game) => {
    const radio = html('input', {type: 'radio', name: 'game', value: game.id});
    radio.addEventListener('change', () => {
      choose(game);
      onSubmit();
    });
    return html('label', {}, radio, game.name);
  }));
  form.addEventListener('submit', () => onSubmit().then(revealView));
  byId('roll', HTMLButtonElement).addEventListener('click', () => {
    roll();
    onSubmit();
  });
  inputs.values.addEventListener('keydown', ({key, ctrlKey, metaKey}) => {
    if (key === 'Enter' && (ctrlKey || metaKey)) form.requestSubmit();
  });
}

/**
 * Whatever is left out comes from the example.
 * @param {string | undefined} gameId
 * @param {Position} position
 */
export function fillForm(gameId, position = {}) {
  const game = gameId === undefined ? games[0] : games.find(({id}) => id === gameId);
  choose(game ?? games[0]);
  inputs.values.value = position.values?.join(', ') ?? EXAMPLE_VALUES;
  inputs.length.value = position.length ?? EXAMPLE_LENGTH;
  inputs.max_take.value = position.max_take ?? '';
  if (!game) {
    const name = shortened(String(gameId), 60);
    throw new Problem('Unknown game', `The link names “${name}”, which this server does not have.`);
  }
}

/** @returns {{game: Game, position: Position}} */
export function readForm() {
  if (!isRowGame(chosen)) return {game: chosen, position: {length: inputs.length.value.trim()}};

  valuesNote.textContent = VALUES_HELP;
  const values = readValues(inputs.values.value);
  const advice = cautionAbout(inputs.values.value, values) ?? VALUES_HELP;
  valuesNote.textContent = `${counted(values.length, 'value')}. ${advice}`;
  const maxTake = inputs.max_take.value.trim();
  return {game: chosen, position: maxTake ? {values, max_take: maxTake} : {values}};
}

export function clearProblem() {
  problemBox.replaceChildren();
  for (const input of Object.values(inputs)) input.removeAttribute('aria-invalid');
}

/** @param {Problem} problem */
export function showProblem({title, message, pointer}) {
  problemBox.replaceChildren(html('strong', {}, title), html('p', {}, message));
  const [, member, index] = pointer.split('/');
  for (const [name, input] of Object.entries(inputs)) {
    input.setAttribute('aria-invalid', String(name === member));
  }
  const range = member === 'values' && index && locateValue(inputs.values.value, Number(index));
  if (range) {
    inputs.values.setSelectionRange(...range);
    inputs.values.focus();
  }
  problemBox.scrollIntoView({block: 'nearest'});
}

// Set at once, so that Solve cannot navigate away while the games are loading.
form.addEventListener('submit', (event) => event.preventDefault());
