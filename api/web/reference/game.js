// One game's section of the reference page, from its entry in the catalogue.

import {call, writeRequest} from '../base/api.js';
import {html} from '../base/dom.js';
import {counted, grouped} from '../base/wording.js';
import {drawExamples} from './examples.js';

/** @import {Game, Member, Solution} from '../base/types.js' */
/** @import {Example} from './examples.js' */

const SCORINGS = {
  totals: '`score` and `second_player_score` are the totals, with their `margin` and `winner`.',
  margin: "`margin` is the first player's points less the second's, with its `winner`.",
  win: 'There are no points, only a `winner`.',
  solo: "`score` is the one player's best.",
};
const LISTS = {integer: 'integers', array: 'lists of integers', move: 'moves'};
const SHOWN_MOVES = 2;

/**
 * The server's descriptions put code between backticks.
 * @param {string} text
 */
export function withCode(text) {
  return text.split('`').map((piece, index) => (index % 2 ? html('code', {}, piece) : piece));
}

/**
 * The largest bounds are those of a double and of 64 bits. JSON.parse has rounded the latter.
 * @param {number} number
 */
function bound(number) {
  if (number < Number.MAX_SAFE_INTEGER) return grouped(number);
  return `2^${Math.round(Math.log2(number))}−1`;
}

/**
 * @param {number | undefined} least
 * @param {number | undefined} most
 */
function range(least, most) {
  if (least === undefined || most === undefined) return '';
  return least === most ? bound(most) : `${bound(least)} to ${bound(most)}`;
}

/**
 * As in "list of 1 to 100 integers, each 1 to 1,000, required".
 * @param {Member} member
 */
function typeOf(member) {
  const {items, max_items: most} = member;
  const numbers = range(member.minimum, member.maximum);
  const list = items &&
    `list of ${most === 1 ? 'one integer' : `${range(member.min_items, most)} ${LISTS[items]}`}`;
  return [
    list ?? member.type,
    member.accepts_string && 'or a string of digits',
    numbers && (list && most !== 1 ? `each ${numbers}` : numbers),
    member.multiple_of && `a multiple of ${member.multiple_of}`,
    member.required && 'required',
    member.default !== undefined && `${member.default.toLocaleString('en')} by default`,
  ].filter(Boolean).join(', ');
}

/**
 * @param {Node | string} term
 * @param {string} meaning
 * @param {string} note
 */
function define(term, meaning, note = '') {
  return [html('dt', {}, term, ' ', html('span', {class: 'note'}, note)),
    html('dd', {}, ...withCode(meaning))];
}

/**
 * The members of `solve`, and those that only `table` has.
 * @param {Game} game
 */
function drawMembers({members, table}) {
  const ofTable = (table?.members ?? [])
    .filter(({name}) => !members.some((member) => member.name === name))
    .map((member) => ({...member, description: `For \`table\`. ${member.description}`}));
  return [...members, ...ofTable]
    .flatMap((member) => define(html('code', {}, member.name), member.description, typeOf(member)));
}

/** @param {Game} game */
function moveOf({move: {type, description, parts}}) {
  const lines = parts.map(({name, description: meaning, choices}) => [
    parts.length > 1 && `\n\`${name}\`: ${meaning}`,
    choices && ` It is ${choices.map((choice) => `\`"${choice}"\``).join(' or ')}.`,
  ]);
  return define('A move', description + lines.flat().filter(Boolean).join(''), type);
}

/** @param {Game} game */
function limitsOf({limits, max_values: most, max_sum: sum}) {
  if (most === undefined) return [];
  const lower = Object.entries(limits).filter(([, limit]) => limit < most)
    .map(([operation, limit]) => `, or ${grouped(limit)} in \`${operation}\``);
  const total = sum ? ` Their absolute values sum to at most ${bound(sum)}.` : '';
  return define('Limits', `Up to ${counted(most, 'value')}${lower.join('')}.${total}`);
}

/**
 * @param {Game} game
 * @returns {Record<string, Example>}
 */
function examplesOf(game) {
  const {id, example} = game;
  const {values = example.length} = example;
  // `judge` and `generate` supply the values, and need the rest.
  const rules = Object.fromEntries(Object.entries(example)
    .filter(([name]) => !/values$|^(length|rows|stacks)$/.test(name)));
  const opening = {...example, max_moves: SHOWN_MOVES};
  const withMoves = game.scoring === 'win' ? opening : {...example, moves: true};

  /** @type {Record<string, Example>} */
  const examples = {
    solve: () => writeRequest(id, 'solve', withMoves),
    analyze: () => writeRequest(id, 'analyze', example),
    async review() {
      /** @type {Solution} */
      const best = await call(writeRequest(id, 'solve', opening));
      return writeRequest(id, 'review', {...example, history: best.moves.map(({move}) => move)});
    },
    play: () => writeRequest(id, 'play', {...example, max_moves: SHOWN_MOVES, skill: 100}),
    verify: async () => writeRequest(id, 'verify',
      {request: example, reply: await call(writeRequest(id, 'solve', example))}),
    batch: () => writeRequest(id, 'batch', {requests: [example]}),
    judge() {
      const query = Object.entries(rules)
        .map(([name, value]) => `${name}=${encodeURIComponent(String(value))}`).join('&')
        .replaceAll('%2C', ',');
      const lines = Array.isArray(values) ? [values.length, values.join(' ')] : [values];
      const body = `${lines.join('\n')}\n`;
      return {path: `v1/games/${id}/judge${query && '?'}${query}`, body, isText: true};
    },
    table: () => writeRequest(id, 'table', game.table?.example ?? {}),
    generate: () => writeRequest(id, 'generate', {...rules, cases: 2}),
  };
  return Object.fromEntries(game.operations.map((name) => [name, examples[name]]));
}

/** @param {Game} game */
export function drawGame(game) {
  const aliases = game.known_as.join(', ');
  return html('section', {id: game.id, class: 'card topic'},
    html('header', {}, html('h2', {}, game.name), html('code', {}, game.id),
      html('a', {href: `./#game=${game.id}`, 'aria-label': `Play ${game.name}`}, 'Play')),
    html('div', {class: 'facts'},
      html('p', {}, ...withCode(game.rules)),
      ...aliases ? [html('p', {class: 'note'}, `Also known as ${aliases}.`)] : [],
      html('dl', {}, ...drawMembers(game), ...moveOf(game),
        ...define('The result', SCORINGS[game.scoring]), ...limitsOf(game))),
    drawExamples(examplesOf(game)));
}
