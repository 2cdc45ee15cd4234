// Writes requests. JSON.stringify would need the user's numbers as doubles, so they go in as text.

/** @import {ApiRequest, Extras, Position} from './types.js' */

// Looser than JSON, so that the API itself says what is wrong with 007, +7 or "7". Neither form
// can hold a comma or a bracket, so typed text cannot add a member or a value.
const NUMBER_LIKE = /^("?)[+-]?[\d.]+(e[+-]?\d+)?\1$/i;

/** @param {string} typed */
function literal(typed) {
  return NUMBER_LIKE.test(typed) ? typed : JSON.stringify(typed);
}

/**
 * @param {string} game
 * @param {string} operation
 * @param {Position} position
 * @param {Extras} extras
 * @returns {ApiRequest}
 */
export function writeRequest(game, operation, position, extras = {}) {
  const members = Object.entries(position).map(([name, typed]) =>
    `"${name}":${Array.isArray(typed) ? `[${typed.map(literal).join()}]` : literal(typed)}`);
  for (const [name, value] of Object.entries(extras)) {
    members.push(`"${name}":${JSON.stringify(value)}`);
  }
  return {
    path: `v1/games/${encodeURIComponent(game)}/${operation}`,
    body: `{${members.join()}}`,
  };
}
