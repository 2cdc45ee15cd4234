// A game in play. The server is its referee and its opponent, and the page knows no rules.

import {Problem, asProblem} from '../base/problem.js';
import {playerOf} from '../board/board.js';

/** @import {Analysis, Context, Review, Solution, Standing, Turn} from '../base/types.js' */

/**
 * A position in which a person is to move, or the game is over.
 * @typedef {object} Match
 * @property {Turn[]} turns
 * @property {Standing} standing
 * @property {Analysis & {isPartial?: boolean}} [analysis] If partial, it has one winning move.
 * @property {Review | Problem} [review]
 * @property {string} [reason] Why the opening position was won or lost. It comes with the review.
 */

/** The percentage of turns on which each opponent plays a best move. */
export const SKILLS = {easy: 20, medium: 70, perfect: 100};
const MOST_LISTED = 10_000;
const SEEDS = 2 ** 30;

/** It is kept through Undo, so that the same move gets the same reply. */
let seed = 0;

export function reseed() {
  seed = Math.floor(Math.random() * SEEDS);
}

/**
 * @param {Context} context
 * @param {Turn[]} turns
 */
function after({position}, turns) {
  return {...position, history: turns.map(({move}) => move)};
}

/**
 * @param {Context} context
 * @param {number} turn Counted from 1.
 */
export function isPersons({mode}, turn) {
  return mode === 'both' || mode === playerOf(turn);
}

/**
 * Why a game without points is won or lost. A position can be solved, yet too large to analyze.
 * @param {Context} context
 * @param {Turn[]} turns
 */
export async function reasonAfter(context, turns) {
  if (context.game.scoring !== 'win') return undefined;
  /** @type {Analysis | Problem} */
  const analysis = await context.consult('analyze', after(context, turns)).catch(asProblem);
  return analysis instanceof Problem ? undefined : analysis.reason;
}

/**
 * Adds what the hints need. Where the winning moves are too many to list, one has to do.
 * @param {Context} context
 * @param {Match} match
 * @returns {Promise<Match>}
 */
export async function analyzed(context, match) {
  const request = after(context, match.turns);
  /** @type {Analysis | Problem} */
  const analysis = await context.consult('analyze', request).catch(asProblem);
  if (!(analysis instanceof Problem)) return {...match, analysis};
  if (analysis.code !== 'too_many_values') throw analysis;
  /** @type {Solution} */
  const {winner, moves} = await context.consult('solve', {...request, max_moves: 1});
  const winning = winner === match.standing.to_move ? moves.map(({move}) => move) : [];
  return {...match, analysis: {winning_moves: winning, isPartial: winning.length > 0}};
}

/**
 * A game can be too long to review, and that must not keep it from ending.
 * @param {Context} context
 * @param {Match} match
 * @returns {Promise<Match>}
 */
export async function reviewed(context, match) {
  const review = await context.consult('review', after(context, match.turns)).catch(asProblem);
  return {...match, review, reason: await reasonAfter(context, [])};
}

/**
 * What a turn scored for its player, which is how far it moved the lead.
 * @param {Turn[]} turns
 * @param {number} turn Counted from 1, and one of the last two.
 */
export function gainOf(turns, turn) {
  const {lead} = turns[turn - 1];
  if (lead === undefined) return undefined;
  const change = BigInt(lead) - BigInt(turns[turn - 2]?.lead ?? 0);
  return playerOf(turn) === 'first' ? change : -change;
}

/**
 * Has the moves checked, plays the solver's reply if it has one, and reviews a finished game.
 * @param {Context} context
 * @param {Turn[]} played
 * @param {boolean} wantsHints
 * @returns {Promise<Match>}
 */
export async function reach(context, played, wantsHints) {
  const {game, opponent, ask, consult} = context;
  const turns = played.map((turn) => ({...turn}));
  if (!isPersons(context, turns.length + 1)) {
    /** @type {Standing} */
    const {move, lead} = await consult('play',
      {...after(context, turns), skill: SKILLS[opponent], seed: seed + turns.length});
    if (turns.length > 0) turns[turns.length - 1].lead = lead;
    if (move !== undefined) turns.push({move});
  }
  /** @type {Standing} */
  const standing = await ask('play', {...after(context, turns), max_moves: MOST_LISTED});
  // The gains of the last two turns need three leads, and a link brings none.
  for (let count = turns.length; standing.lead && count > Math.max(0, turns.length - 3); count--) {
    turns[count - 1].lead ??= count === turns.length ? standing.lead : /** @type {Standing} */ (
      await consult('play', {...after(context, turns.slice(0, count)), max_moves: 1})).lead;
  }
  const match = {turns, standing};
  if (standing.finished) {
    const ended = {...match, analysis: {reason: await reasonAfter(context, turns)}};
    return turns.length > 0 ? reviewed(context, ended) : ended;
  }
  // In a game with points the buttons show each move's gain, hints or not.
  return wantsHints || game.scoring !== 'win' ? analyzed(context, match) : match;
}

/**
 * @param {Context} context
 * @param {Turn[]} turns
 * @returns {Promise<Turn[]>} The turns, and then as much of the best line as the API gives.
 */
export async function playedOut(context, turns) {
  /** @type {Solution} */
  const {moves} = await context.consult('solve', {...after(context, turns), moves: true});
  return turns.concat(moves.map(({move}, index) =>
    ({move, assisted: isPersons(context, turns.length + index + 1)})));
}

/**
 * @param {Context} context
 * @param {Turn[]} turns
 * @returns {Turn[] | undefined} The turns before a person's last move, or before all the moves
 *   that were just played out for them. Nothing if they have made none.
 */
export function undone(context, turns) {
  const stride = context.mode === 'both' ? 1 : 2;
  let index = turns.length - (isPersons(context, turns.length) ? 1 : 2);
  while (turns[index]?.assisted && turns[index - stride]?.assisted) index -= stride;
  return index >= 0 ? turns.slice(0, index) : undefined;
}
