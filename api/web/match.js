// A game against the solver. The rules stay on the server: every move here comes from an analysis.

import {playerOf} from './line.js';
import {Problem} from './problem.js';

/** @import {Analysis, Context, Move, Player, Review, Solution} from './types.js' */

/**
 * A position in which the user is to move, or the game is over.
 * @typedef {{history: Move[], analysis: Analysis, review?: Review | Problem}} Match
 */

/**
 * A row can be too long to review, and that must not keep its game from ending.
 * @param {Context['ask']} ask
 * @param {Move[]} history
 * @returns {Promise<Review | Problem>}
 */
async function reviewOf(ask, history) {
  try {
    return await ask('review', {history});
  } catch (error) {
    if (error instanceof Problem) return error;
    throw error;
  }
}

/**
 * Plays the solver's reply to a history, if it has one to make, and reviews a finished game.
 * @param {Context['ask']} ask
 * @param {Player} user
 * @param {Move[]} history
 * @returns {Promise<Match>}
 */
export async function reach(ask, user, history) {
  /** @type {Analysis} */
  const analysis = await ask('analyze', {history});
  const reply = analysis.to_move !== user && analysis.options.find(({optimal}) => optimal);
  if (reply) return reach(ask, user, [...history, reply.move]);
  const isFinished = analysis.options.length === 0 && history.length > 0;
  return {history, analysis, review: isFinished ? await reviewOf(ask, history) : undefined};
}

/**
 * @param {Context['ask']} ask
 * @param {Move[]} history
 * @returns {Promise<Move[]>} The history, played to the end as well as both sides can.
 */
export async function playedOut(ask, history) {
  /** @type {Solution} */
  const {moves} = await ask('solve', {history, moves: true});
  return history.concat(moves.map(({move}) => move));
}

/**
 * @param {Player} user
 * @param {Move[]} history
 * @returns {Move[] | undefined} The history before the user's last move, if they have made one.
 */
export function undone(user, history) {
  const lastTurn = history.length - (playerOf(history.length) === user ? 0 : 1);
  return lastTurn > 0 ? history.slice(0, lastTurn - 1) : undefined;
}
