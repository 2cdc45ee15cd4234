// Calls the public API. URLs are relative, so the page also works under a gateway's path prefix.

import {Problem} from './problem.js';
import {labelOf, withLabels} from './wording.js';

/** @import {ApiRequest, Game} from './types.js' */

/** @type {Record<string, string>} */
const TITLES = {
  illegal_move: 'That move is not allowed',
  invalid_rules: 'These rules have a fault',
  invalid_text: 'This cannot be read',
};
const HEADERS = {'Content-Type': 'application/json'};
// Under poor play a lead can pass 2^53, where JSON.parse would round it.
const LEAD = /(?<="lead":)-?\d+/;

/**
 * JSON.stringify, but for BigInt too.
 * @param {unknown} value
 * @returns {string}
 */
export function json(value) {
  if (typeof value === 'bigint') return String(value);
  if (Array.isArray(value)) return `[${value.map(json).join()}]`;
  if (!(value instanceof Object)) return JSON.stringify(value);
  const members = Object.entries(value).filter(([, member]) => member !== undefined);
  return `{${members.map(([name, member]) => `${json(name)}:${json(member)}`).join()}}`;
}

/**
 * @param {string} game
 * @param {string} operation
 * @param {object} members
 * @returns {ApiRequest}
 */
export function writeRequest(game, operation, members) {
  return {path: `v1/games/${encodeURIComponent(game)}/${operation}`, body: json(members)};
}

/**
 * The API names a place in the request, which the user never saw. This names it as the page does.
 * @param {{detail: string, pointer?: string}} refusal
 * @param {Game | undefined} game
 */
function reword({detail, pointer = ''}, game) {
  const [, member, ...rest] = pointer.split('/');
  if (!game || !member || member === 'rules') return detail;
  if (member === 'history') {
    return detail.replace(/^history\S* is (?:refused:|.*?, but) (.)/, (_, c) => c.toUpperCase())
      .replace(/; the first is [{[].*(?=\.$)/, '')
      .replace(/":|,"/g, (mark) => (mark === '":' ? ' ' : ', ')).replace(/[{}[\]"]/g, '');
  }
  const subject = rest.length > 0 ? 'The selected value' : labelOf(game, member);
  return withLabels(game, detail.replace(new RegExp(`^${member}(\\[\\d+\\])*`), subject))
    .replace(/ The \/\w+ route .*|, as in [{[].*(?=\.$)/, '');
}

/**
 * @param {ApiRequest} request
 * @param {AbortSignal} [signal] Aborting closes the connection, which stops the solver too.
 * @param {Game} [game] Whose fields a refusal may name.
 * @returns {Promise<any>}
 */
export async function call({path, body}, signal, game) {
  const options = body ? {method: 'POST', headers: HEADERS, body, signal} : {signal};
  const response = await fetch(path, options).catch(() => undefined);
  const reply = await response?.text().then((text) => JSON.parse(text.replace(LEAD, '"$&"')))
    .catch(() => undefined);
  signal?.throwIfAborted();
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
