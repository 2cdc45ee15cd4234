// The dialog in which a game is found: in its group, by its name, or by a problem that it solves.

import {button, byId, html} from './dom.js';
import {ignoreSecondClick} from './double-click.js';
import {quoted} from './wording.js';

/** @import {Game, Task} from './types.js' */
/** @typedef {(game: Game, task?: Task) => void} OnPick */

const GROUPS = {
  totals: 'Collect the most',
  margin: 'Build the biggest lead',
  win: 'Win or lose',
  solo: 'One player',
};

const dialog = byId('picker', HTMLDialogElement);
const search = byId('search', HTMLInputElement);
const list = byId('games', HTMLElement);

/** @param {string} text */
function wordsIn(text) {
  return text.toLowerCase().match(/\p{L}+|\d+/gu) ?? [];
}

/**
 * @param {string[]} names
 * @returns {number} 0 unless each word searched for starts a word of one name; 2 for a whole name.
 */
function fit(names) {
  const wanted = wordsIn(search.value);
  return Math.max(0, ...names.map(wordsIn).map((words) => {
    if (words.join() === wanted.join()) return 2;
    return Number(wanted.every((start) => words.some((word) => word.startsWith(start))));
  }));
}

/**
 * @param {Game} game
 * @param {Task[]} tasks Its own.
 * @param {OnPick} pick
 */
function drawEntry(game, tasks, pick) {
  const found = tasks.filter(({id, name}) => search.value.trim() && fit([id, name]) > 0);
  const ownFit = fit([game.id, game.name, ...game.known_as]);
  if (ownFit === 0 && found.length === 0) return [];
  const entry = button(html('strong', {}, game.name), () => pick(game),
    {class: 'game', 'data-fit': ownFit * 2 - Number(fit([game.name]) === 0)});
  entry.append(' ', html('span', {class: 'note'}, game.known_as.join(' · ')));
  return [html('li', {}, entry, ...found.map((task) => button(task.name, () => pick(game, task),
    {class: 'task', 'data-fit': fit([task.id, task.name]) * 2})))];
}

/**
 * @param {Game[]} games
 * @param {Promise<Task[]>} comingTasks
 * @param {OnPick} onPick
 */
export function setUpPicker(games, comingTasks, onPick) {
  /** @type {Task[]} */
  let tasks = [];
  /** @type {OnPick} */
  const pick = (game, task) => {
    ignoreSecondClick();
    dialog.close();
    onPick(game, task);
  };

  function draw() {
    const groups = Object.entries(GROUPS).flatMap(([scoring, title]) => {
      const entries = games.filter((game) => game.scoring === scoring)
        .flatMap((game) => drawEntry(game, tasks.filter((task) => task.game === game.id), pick));
      return entries.length > 0
        ? [html('section', {}, html('h3', {}, title), html('ul', {}, ...entries))]
        : [];
    });
    list.replaceChildren(...groups);
    if (groups.length === 0) {
      list.append(html('p', {class: 'notice'}, `Nothing matches ${quoted(search.value)}.`));
    }
  }

  comingTasks.then((all) => {
    tasks = all;
    if (search.value) draw();
  });
  search.addEventListener('input', draw);
  search.addEventListener('keydown', (event) => {
    if (event.key !== 'Enter') return;
    event.preventDefault();
    const [best] = [...list.querySelectorAll('button')]
      .sort((a, b) => Number(b.dataset.fit) - Number(a.dataset.fit));
    best?.click();
  });
  byId('game', HTMLButtonElement).addEventListener('click', () => {
    ignoreSecondClick();
    search.value = '';
    draw();
    dialog.showModal();
  });
}

byId('close-picker', HTMLButtonElement).addEventListener('click', () => dialog.close());
