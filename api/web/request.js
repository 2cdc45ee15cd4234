// Writes requests, with every integer as exact as it was typed.

/** @import {ApiRequest} from './types.js' */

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
