// Calls the public API. URLs are relative, so the page also works under a gateway's path prefix.

import {Problem} from './problem.js';
import {json} from './request.js';
import {labelOf, withLabels} from './wording.js';

/** @import {ApiRequest, Game, Task} from './types.js' */

/** @type {Record<string, string>} */
const TITLES = {illegal_move: 'That move is not allowed', invalid_text: 'This cannot be read'};
const HEADERS = {'Content-Type': 'application/json'};

/**
 * The API names a place in the request, which the user never saw. This names it as the page does.
 * @param {{detail: string, pointer?: string}} refusal
 * @param {Game | undefined} game
 */
function reword({detail, pointer = ''}, game) {
  const [, member, ...rest] = pointer.split('/');
  if (!game || !member) return detail;
  if (member === 'history') {
    return detail.replace(/^history\S* is .*?, but (.)/, (_, first) => first.toUpperCase())
      .replace(/; the first is [{[].*(?=\.$)/, '').replace(/"(\w+)"/g, '$1');
  }
  const subject = rest.length > 0 ? 'The selected value' : labelOf(game, member);
  return withLabels(game, detail.replace(new RegExp(`^${member}(\\[\\d+\\])*`), subject))
    .replace(/ The \/\w+ route .*|, as in [{[].*(?=\.$)/, '');
}

/**
 * @template Reply
 * @param {string} path
 * @param {RequestInit} options
 * @param {Game} [game]
 * @returns {Promise<Reply>}
 */
async function call(path, options, game) {
  const response = await fetch(path, options).catch(() => undefined);
  const reply = await response?.json().catch(() => undefined);
  options.signal?.throwIfAborted();
  if (!response) {
    throw new Problem('No reply', 'The server could not be reached.', {isPassing: true});
  }
  if (response.ok && reply) return reply;
  if (reply?.code && reply.detail) {
    const {code, pointer} = reply;
    const isPassing = response.status >= 500;
    const refused = TITLES[code] ?? 'This cannot be solved';
    throw new Problem(isPassing ? 'No answer' : refused, reword(reply, game),
      {code, pointer, isPassing});
  }
  throw new Problem(`HTTP ${response.status}`, 'The reply was cut short, or is not from the API.',
    {isPassing: true});
}

/**
 * @template Reply
 * @param {Game} game
 * @param {ApiRequest} request
 * @param {AbortSignal} [signal] Aborting closes the connection, which stops the solver too.
 * @returns {Promise<Reply>}
 */
export function post(game, {path, body}, signal) {
  return call(path, {method: 'POST', headers: HEADERS, body, signal}, game);
}

/**
 * @template Entry
 * @param {Task} task
 * @param {'read' | 'generate'} operation
 * @param {object} members
 * @param {AbortSignal} signal
 * @returns {Promise<Entry[]>} The reply's cases.
 */
export async function postToTask({id}, operation, members, signal) {
  const options = {method: 'POST', headers: HEADERS, body: json(members), signal};
  return (await call(`v1/problems/${id}/${operation}`, options)).cases;
}

/**
 * @param {AbortSignal} [signal]
 * @returns {Promise<Game[]>}
 */
export async function fetchGames(signal) {
  return (await call('v1/games', {signal})).games;
}

/** @returns {Promise<{status: number, code: string, meaning: string}[]>} */
export async function fetchErrors() {
  return (await call('v1/errors', {})).errors;
}

/** @type {Promise<Task[]> | undefined} */
let tasks;

/** @returns {Promise<Task[]>} None for now if they cannot be had: the page works without them. */
export function fetchTasks() {
  tasks ??= call('v1/problems', {}).then(({problems}) => problems, () => {
    tasks = undefined;
    return [];
  });
  return tasks;
}
