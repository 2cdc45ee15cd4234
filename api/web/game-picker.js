// The dialog in which a game is found: in its group, by a name, or by a problem that it solves.

import {fetchTasks} from './api.js';
import {button, byId, html} from './dom.js';
import {ignoreSecondClick} from './double-click.js';
import {PRESETS} from './presets.js';
import {fit, isAddress} from './search.js';
import {quoted} from './wording.js';

/** @import {Choice, Game, Task} from './types.js' */

const GROUPS = {
  totals: 'Collect the most',
  margin: 'Build the biggest lead',
  win: 'Win or lose',
  solo: 'One player',
};

const dialog = byId('picker', HTMLDialogElement);
const search = byId('search', HTMLInputElement);
const list = byId('games', HTMLElement);

/**
 * A game's own name comes first. A problem or a setting comes before a game that only mentions
 * it, since it brings its rules.
 * @param {Choice} choice
 * @param {string} query
 */
function rank({game, task, preset}, query) {
  if (task) return isAddress(query, task.url ?? '') ? 10 : 3 * fit(query, [task.id, task.name]);
  if (preset) return 3.1 * fit(query, [preset.name]);
  return Math.max(3.2 * fit(query, [game.id, game.name]), 2.9 * fit(query, game.known_as),
    fit(query, [`${game.name} ${game.rules}`]));
}

/**
 * @param {Game[]} games
 * @param {(choice: Choice) => void} onPick
 */
export function setUpPicker(games, onPick) {
  /** @type {Choice[]} */
  const plain = games.map((game) => ({game}));
  /** @type {Choice[]} */
  const presets = games.flatMap((game) =>
    PRESETS.filter((preset) => preset.game === game.id).map((preset) => ({game, preset})));
  /** @type {Task[]} */
  let tasks = [];

  /** @param {Choice} choice */
  function drawEntry(choice) {
    const {game, task, preset} = choice;
    const entry = button(html('strong', {}, (task ?? preset ?? game).name), () => {
      ignoreSecondClick();
      dialog.close();
      onPick(choice);
    }, {class: task ? 'task' : preset ? 'preset' : 'game'});
    entry.append(' ',
      html('span', {class: 'note'}, task ?? preset ? game.name : game.known_as.join(' · ')));
    return html('li', {}, entry);
  }

  /** @returns {[string, Choice[]][]} */
  function groups() {
    if (search.value.trim() === '') {
      /** @type {[string, Choice[]][]} */
      const byScoring = Object.entries(GROUPS).map(([scoring, title]) =>
        [title, plain.filter(({game}) => game.scoring === scoring)]);
      return [...byScoring, ['Well-known settings', presets]];
    }
    const posed = games.flatMap((game) =>
      tasks.filter((task) => task.game === game.id).map((task) => ({game, task})));
    const ranked = [...plain, ...presets, ...posed]
      .map((choice) => ({choice, score: rank(choice, search.value)}))
      .filter(({score}) => score > 0).sort((a, b) => b.score - a.score);
    return [['Best matches first', ranked.map(({choice}) => choice)]];
  }

  function draw() {
    list.replaceChildren(...groups().filter(([, choices]) => choices.length > 0)
      .map(([title, choices]) =>
        html('section', {}, html('h3', {}, title), html('ul', {}, ...choices.map(drawEntry)))));
    if (!list.hasChildNodes()) {
      list.append(html('p', {class: 'notice'}, `Nothing matches ${quoted(search.value)}.`));
    }
  }

  async function loadTasks() {
    if (tasks.length > 0) return;
    tasks = await fetchTasks();
    if (search.value) draw();
  }

  loadTasks();
  search.addEventListener('input', draw);
  search.addEventListener('keydown', (event) => {
    if (event.key !== 'Enter') return;
    event.preventDefault();
    list.querySelector('button')?.click();
  });
  byId('game', HTMLButtonElement).addEventListener('click', () => {
    ignoreSecondClick();
    search.value = '';
    draw();
    dialog.showModal();
    loadTasks();
  });
}

byId('close-picker', HTMLButtonElement).addEventListener('click', () => dialog.close());
