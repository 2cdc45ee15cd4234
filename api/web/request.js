// Writes requests, with every integer as exact as it was typed.

/** @import {ApiRequest} from './types.js' */

/**
 * JSON.stringify, but for BigInt too.
 * @param {unknown} value
 * @returns {string}
 */
export function json(value) {
  if (typeof value === 'bigint') return String(value);
  return Array.isArray(value) ? `[${value.map(json).join()}]` : JSON.stringify(value);
}

/**
 * @param {string} game
 * @param {string} operation
 * @param {object} members
 * @returns {ApiRequest}
 */
export function writeRequest(game, operation, members) {
  const written = Object.entries(members).filter(([, value]) => value !== undefined)
    .map(([name, value]) => `"${name}":${json(value)}`);
  return {path: `v1/games/${encodeURIComponent(game)}/${operation}`, body: `{${written.join()}}`};
}
