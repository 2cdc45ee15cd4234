// The view of a solved position, turn by turn.

import {html} from '../base/dom.js';
import {PLAYER_NAMES, counted, forGain, grouped} from '../base/wording.js';
import {boardAfter, playerOf} from '../board/board.js';
import {describe} from '../board/families.js';
import {Picture} from '../board/picture.js';
import {
  PLAYERS, createStepper, drawSumTaken, drawSummary, drawTotal, greedOf, verdict,
} from './head.js';
import {reasonAfter} from './match.js';

/** @import {Board, Context, Position, Solution, Turn, View} from '../base/types.js' */

/**
 * @param {Position} position
 * @param {Solution} solution
 */
function explain(position, {score, second_player_score: secondScore, nim_value: nimValue}) {
  if (score !== undefined && secondScore !== undefined) {
    const greed = greedOf(position);
    const how = greed ? `, where ${greed}` : ' with best play';
    return `${grouped(score)} to ${grouped(secondScore)}${how}.`;
  }
  if (nimValue === undefined) return 'With best play.';
  return `With best play. The nim value is ${grouped(nimValue)}.`;
}

/**
 * A margin is exact as a double, but the totals behind it need not be.
 * @param {Turn[]} turns
 */
function sumOf(turns) {
  return grouped(turns.reduce((sum, {gain = 0}) => sum + BigInt(gain), 0n));
}

/**
 * @param {Board} board
 * @param {Turn[]} turns
 */
function drawTotals(board, turns) {
  if (board.game.scoring === 'win') return drawSumTaken(board);
  if (board.game.scoring === 'solo') return [drawTotal('solo', 'Score', sumOf(turns))];
  return PLAYERS.map((player) => drawTotal(player, PLAYER_NAMES[player],
    sumOf(turns.filter((_, index) => playerOf(index + 1) === player))));
}

/**
 * @param {Board} board
 * @param {Solution} solution
 * @param {number} step
 */
function narrate(board, {moves, truncated}, step) {
  const more = truncated ? ' The game goes on beyond them.' : '';
  if (moves.length === 0) return 'There is no move to make.';
  if (step === 0) return `Before the first of ${counted(moves.length, 'turn')}.${more}`;
  const {move, gain} = moves[step - 1];
  const deed = board.game.scoring === 'solo'
    ? describe(board, move, 'order')
    : `${PLAYER_NAMES[playerOf(step)]} ${describe(board, move, 'present')}`;
  return `Turn ${grouped(step)} of ${grouped(moves.length)}: ${deed}${forGain(gain)}.${more}`;
}

/**
 * @param {Context} context
 * @returns {Promise<View>}
 */
export async function openBestLine(context) {
  const {game, position, progress, ask, remember} = context;
  /** @type {Solution} */
  const solution = await ask('solve', {...position, moves: true});
  // One player's line lists its moves bare.
  if (game.scoring === 'solo') solution.moves = solution.moves.map((move) => ({...move, move}));
  const reason = await reasonAfter(context, []);
  const ending = solution.truncated ? undefined : await reasonAfter(context, solution.moves);
  const last = solution.moves.length;
  // Taken tiles tell the whole story of a line, but taken heaps leave nothing to see.
  const usual = game.picture === 'heaps' ? 0 : last;

  const totals = html('dl', {class: 'totals'});
  const picture = new Picture();
  const narration = html('p', {class: 'narration', role: 'status'});
  const stepper = createStepper('Turn', last, progress.step ?? usual, (step) => {
    const turns = solution.moves.slice(0, step);
    const board = boardAfter(context, turns);
    totals.replaceChildren(...drawTotals(board, turns));
    picture.show(board);
    narration.textContent = narrate(board, solution, step);
    if (ending && step === last && last > 0) narration.append(' ', ending);
    remember({progress: {step: step === usual ? undefined : step}});
  });

  const {winner, margin, score = 0} = solution;
  const headline = winner ? verdict(winner, margin) : `A score of ${grouped(score)}`;
  const element = html('div', {class: 'view'},
    drawSummary(headline, explain(position, solution), totals),
    stepper.element, picture.element, narration,
    ...reason ? [html('p', {class: 'reason'}, reason)] : []);
  return {element, onKey: stepper.onKey};
}
