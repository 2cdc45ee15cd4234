// A game against the solver. The rules stay on the server, which checks and answers every move.

import {playerOf, replay} from './board.js';
import {familyOf} from './families.js';
import {Problem} from './problem.js';
import {listMoves} from './scales.js';

/** @import {Analysis, Context, Move, Player, Review, Solution, Turn} from './types.js' */

/**
 * A position in which the user is to move, or the game is over.
 * @typedef {object} Match
 * @property {Turn[]} turns
 * @property {Analysis} analysis
 * @property {{move: Move}[]} [legal] Those of its family's trials that passed.
 * @property {Review | Problem} [review]
 * @property {string} [reason] Why the opening position was won or lost. It comes with the review.
 */

// Each move that is tried repeats the position, so a large one leaves room for fewer.
const MOST_TRIED = 1000;
const MOST_NUMBERS_SENT = 1_000_000;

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
 * @param {Context} context
 * @param {Turn[]} turns
 */
export function boardAfter(context, turns) {
  return replay(familyOf(context.game), context, turns.map(({move}) => move));
}

/**
 * Asks the API what would come of some moves, in one batch.
 * @param {Context} context
 * @param {Turn[]} turns
 * @param {Move[]} moves
 * @returns {Promise<{move: Move, endsGame: boolean}[]>} Those that are legal.
 */
async function tryMoves({consult, position}, turns, moves) {
  if (moves.length === 0) return [];
  const history = turns.map(({move}) => move);
  /** @type {{results: {result?: Solution}[]}} */
  const {results} = await consult('batch',
    {requests: moves.map((move) => ({...position, history: [...history, move], max_moves: 1}))});
  return results.flatMap(({result}, index) =>
    (result ? [{move: moves[index], endsGame: result.moves.length === 0}] : []));
}

/**
 * The API's line of a lost game may give up at once, which leaves the user nothing to prove.
 * @param {Context} context
 * @param {Turn[]} turns
 * @returns {Promise<Turn[]>} The solver's move, unless the game is over.
 */
async function replyTo(context, turns) {
  /** @type {Solution} */
  const {moves, winner, truncated} = await askAfter(context, 'solve', turns, {max_moves: 1});
  const givesUp = context.game.scoring === 'win' && moves.length > 0 && !truncated &&
    winner !== playerOf(turns.length + 1);
  if (!givesUp) return moves;
  const board = boardAfter(context, turns);
  const {menu, trials} = familyOf(context.game);
  const others = trials?.(board) ?? (menu && listMoves(menu(board, []), MOST_NUMBERS_SENT)) ?? [];
  const size = Object.values(context.position).flat().length + turns.length;
  const tried = others.slice(0, Math.min(MOST_TRIED, MOST_NUMBERS_SENT / size));
  const safe = (await tryMoves(context, turns, tried)).find(({endsGame}) => !endsGame);
  return safe ? [{move: safe.move}] : moves;
}

/**
 * A game can be too long to review, and that must not keep it from ending.
 * @param {Context} context
 * @param {Turn[]} turns
 * @returns {Promise<Review | Problem>}
 */
async function reviewOf(context, turns) {
  try {
    return await askAfter(context, 'review', turns);
  } catch (error) {
    if (error instanceof Problem) return error;
    throw error;
  }
}

/**
 * Why a game without points is won or lost. A position can be solved, yet too large to analyze.
 * @param {Context} context
 * @param {Turn[]} turns
 * @returns {Promise<string | undefined>}
 */
export async function reasonAfter({game, position, consult}, turns) {
  if (game.scoring !== 'win') return undefined;
  try {
    const history = turns.map(({move}) => move);
    return /** @type {Analysis} */ (await consult('analyze', {...position, history})).reason;
  } catch (error) {
    if (error instanceof Problem) return undefined;
    throw error;
  }
}

/**
 * @param {Context} context
 * @param {Match} match
 * @returns {Promise<Match>}
 */
export async function reviewed(context, match) {
  const review = await reviewOf(context, match.turns);
  return {...match, review, reason: await reasonAfter(context, [])};
}

/**
 * A link has moves without their gains. A review knows them, and where the game is too large for
 * one, a total is the sum of the values taken.
 * @param {Context} context
 * @param {Turn[]} turns
 */
export async function withGains(context, turns) {
  if (context.game.scoring === 'win' || turns.every(({gain}) => gain !== undefined)) return turns;
  const review = await reviewOf(context, turns);
  if (!(review instanceof Problem)) {
    return turns.map((turn, index) => ({...turn, gain: review.moves[index].gain}));
  }
  if (review.code !== 'too_many_values') throw review;
  if (context.game.scoring !== 'totals') return turns;
  await askAfter(context, 'solve', turns); // Only legal moves can be replayed.
  const {piles, taken} = boardAfter(context, turns);
  return turns.map((turn, index) => ({...turn, gain: taken[index]
    .flatMap(({pile, from, to}) => piles[pile].values.slice(from, to))
    .reduce((sum, value) => sum + value, 0)}));
}

/**
 * Plays the solver's reply, if it has one to make, and reviews a finished game.
 * @param {Context} context
 * @param {Player} user
 * @param {Turn[]} played
 * @returns {Promise<Match>}
 */
export async function reach(context, user, played) {
  const isUsersTurn = playerOf(played.length + 1) === user;
  const turns = isUsersTurn ? played : played.concat(await replyTo(context, played));
  /** @type {Analysis} */
  const analysis = await askAfter(context, 'analyze', turns);
  if (!isOver(analysis)) {
    const trials = familyOf(context.game).trials?.(boardAfter(context, turns));
    return {turns, analysis, legal: trials && await tryMoves(context, turns, trials)};
  }
  return turns.length > 0 ? reviewed(context, {turns, analysis}) : {turns, analysis};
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
