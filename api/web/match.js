// A game against the solver. The rules stay on the server, which checks and answers every move.

import {playerOf} from './board.js';
import {Problem} from './problem.js';

/** @import {Analysis, Context, Player, Review, Solution, Turn} from './types.js' */

/**
 * A position in which the user is to move, or the game is over.
 * @typedef {{turns: Turn[], analysis: Analysis, review?: Review | Problem}} Match
 */

/**
 * @template Reply
 * @param {Context} context
 * @param {string} operation
 * @param {Turn[]} turns
 * @param {object} [extras]
 * @returns {Promise<Reply>}
 */
function askAfter({ask, position}, operation, turns, extras) {
  return ask(operation, {...position, history: turns.map(({move}) => move), ...extras});
}

/** @param {Analysis} analysis */
export function isOver({finished, options}) {
  return finished ?? options?.length === 0;
}

/**
 * A game can be too long to review, and that must not keep it from ending.
 * @param {Context} context
 * @param {Turn[]} turns
 * @returns {Promise<Review | Problem>}
 */
export async function reviewOf(context, turns) {
  try {
    return await askAfter(context, 'review', turns);
  } catch (error) {
    if (error instanceof Problem) return error;
    throw error;
  }
}

/**
 * A link has moves without their gains, which a review knows.
 * @param {Context} context
 * @param {Turn[]} turns
 */
export async function withGains(context, turns) {
  if (context.game.scoring === 'win' || turns.every(({gain}) => gain !== undefined)) return turns;
  const review = await reviewOf(context, turns);
  if (!(review instanceof Problem)) {
    return turns.map((turn, index) => ({...turn, gain: review.moves[index].gain}));
  }
  if (review.code === 'too_many_values') return turns;
  throw review;
}

/**
 * Plays the solver's reply, if it has one to make, and reviews a finished game.
 * @param {Context} context
 * @param {Player} user
 * @param {Turn[]} played
 * @returns {Promise<Match>}
 */
export async function reach(context, user, played) {
  /** @type {Solution} */
  const {moves: reply} = playerOf(played.length + 1) === user
    ? {moves: []}
    : await askAfter(context, 'solve', played, {max_moves: 1});
  const turns = played.concat(reply);
  /** @type {Analysis} */
  const analysis = await askAfter(context, 'analyze', turns);
  const isReviewed = isOver(analysis) && turns.length > 0;
  return {turns, analysis, review: isReviewed ? await reviewOf(context, turns) : undefined};
}

/**
 * @param {Context} context
 * @param {Turn[]} turns After which the user is to move.
 * @returns {Promise<Turn[]>} The turns, and then as much of the best line as the API gives.
 */
export async function playedOut(context, turns) {
  /** @type {Solution} */
  const {moves} = await askAfter(context, 'solve', turns, {moves: true});
  return turns.concat(moves.map((turn, index) => ({...turn, assisted: index % 2 === 0})));
}

/**
 * @param {Player} user
 * @param {Turn[]} turns
 * @returns {Turn[] | undefined} The turns before the user's last move, or before all the moves
 *   that were just played out for them. Nothing if they have made none.
 */
export function undone(user, turns) {
  let index = turns.length - (playerOf(turns.length) === user ? 1 : 2);
  while (turns[index]?.assisted && turns[index - 2]?.assisted) index -= 2;
  return index >= 0 ? turns.slice(0, index) : undefined;
}
