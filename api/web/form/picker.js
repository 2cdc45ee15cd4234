// The dialog in which a game is found: in its group, by a name, or by a problem that it solves.

import {ignoreSecondClick} from '../base/activity.js';
import {call} from '../base/api.js';
import {button, byId, html} from '../base/dom.js';
import {quoted} from '../base/wording.js';

/** @import {Choice, Game, Task} from '../base/types.js' */

const GROUPS = {
  totals: 'Collect the most',
  margin: 'Build the biggest lead',
  win: 'Win or lose',
  solo: 'One player',
};
const NUMERALS = ['i', 'ii', 'iii', 'iv', 'v', 'vi', 'vii', 'viii', 'ix'];
/** The other names that people have for the judges, and for numbers. */
const SYNONYMS = new Map([
  ...Object.entries({
    lc: 'leetcode', baekjoon: 'boj', acmicpc: 'boj', 백준: 'boj', cf: 'codeforces', ac: 'atcoder',
    hr: 'hackerrank', gfg: 'geeksforgeeks', pku: 'poj',
  }),
  ...NUMERALS.map((numeral, index) => /** @type {const} */ ([numeral, `${index + 1}`])),
]);

const dialog = byId('picker', HTMLDialogElement);
const search = byId('search', HTMLInputElement);
const list = byId('games', HTMLElement);

/**
 * Without case or accents.
 * @param {string} text
 * @returns {string[]}
 */
function wordsIn(text) {
  const plain = text.normalize('NFD').replace(/\p{M}|['’]/gu, '').normalize().toLowerCase();
  return plain.match(/\p{L}+|\d+/gu) ?? [];
}

/** @param {string} word */
function usual(word) {
  return SYNONYMS.get(word) ?? word;
}

/**
 * @param {string} query
 * @param {string[]} names
 * @returns {number} 3 for a whole name, 2 if one name has each word, 1 if it has words that start
 *   so, and otherwise 0.
 */
function fit(query, names) {
  const wanted = wordsIn(query);
  return Math.max(0, ...names.map(wordsIn).map((words) => {
    const spelled = words.map(usual);
    if (spelled.join() === wanted.map(usual).join()) return 3;
    if (wanted.every((word) => spelled.includes(usual(word)))) return 2;
    return Number(wanted.every((start) => words.some((word) => word.startsWith(start))));
  }));
}

/**
 * Whether the query is an address, perhaps of a page below it, with or without its scheme.
 * @param {string} query
 * @param {string} url
 */
function isAddress(query, url) {
  const [typed, known] = [query, url].map((text) => text.trim().toLowerCase()
    .replace(/^(https?:\/\/)?(www\.)?/, '').replace(/\/?([#?].*)?$/, '/'));
  return url !== '' && typed.startsWith(known);
}

/**
 * A game's own name comes first. A problem or a setting comes before a game that only mentions
 * it, since it brings its rules.
 * @param {Choice} choice
 * @param {string} query
 */
function rank({game, task, preset}, query) {
  if (task) return isAddress(query, task.url ?? '') ? 10 : 3 * fit(query, [task.id, task.name]);
  if (preset) return 3.1 * fit(query, [preset.name, `${preset.name} ${game.name}`]);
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
  const presets = games.flatMap((game) => game.presets.map((preset) => ({game, preset})));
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
      return [...byScoring, ['Well-known games', presets]];
    }
    const problems = games.flatMap((game) =>
      tasks.filter((task) => task.game === game.id).map((task) => ({game, task})));
    const ranked = [...plain, ...presets, ...problems]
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
    // The games can be found without them.
    tasks = await call({path: 'v1/problems'}).then(({problems}) => problems, () => []);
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
