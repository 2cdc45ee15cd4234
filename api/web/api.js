// Calls the public API. URLs are relative, so the page also works under a gateway's path prefix.

import {Problem} from './problem.js';
import {writeRequest} from './request.js';

/** @import {Analysis, ApiRequest, Game} from './types.js' */

/**
 * @template Reply
 * @param {string} path
 * @param {RequestInit} options
 * @returns {Promise<Reply>}
 */
async function call(path, options) {
  const response = await fetch(path, options).catch(() => undefined);
  const reply = await response?.json().catch(() => undefined);
  options.signal?.throwIfAborted();
  if (!response) throw new Problem('No reply', 'The server could not be reached.');
  if (response.ok && reply) return reply;
  if (reply?.code && reply.detail) {
    throw new Problem(`${response.status} ${reply.code}`, reply.detail, reply.pointer);
  }
  throw new Problem(`HTTP ${response.status}`, 'The reply was cut short, or is not from the API.');
}

/**
 * @template Reply
 * @param {ApiRequest} request
 * @param {AbortSignal} signal Aborting closes the connection, which stops the solver too.
 * @returns {Promise<Reply>}
 */
export function post({path, body}, signal) {
  return call(path, {method: 'POST', headers: {'Content-Type': 'application/json'}, body, signal});
}

/**
 * The catalogue does not say which games have a max_take, but the analysis of an empty row does.
 * @param {AbortSignal} signal
 * @returns {Promise<Game[]>}
 */
export async function fetchGames(signal) {
  /** @type {{games: Game[]}} */
  const {games} = await call('v1/games', {signal});
  for (const game of games.filter(({operations}) => operations.includes('analyze'))) {
    /** @type {Analysis} */
    const analysis = await post(writeRequest(game.id, 'analyze', {values: []}), signal);
    game.defaultMaxTake = analysis.max_take;
  }
  return games;
}
