// The view of a solved position, turn by turn.

import {playerOf} from './board.js';
import {fitted, html} from './dom.js';
import {describe} from './families.js';
import {boardAfter, reasonAfter} from './match.js';
import {Picture} from './picture.js';
import {createStepper} from './stepper.js';
import {drawTotals} from './totals.js';
import {PLAYER_NAMES, counted, forGain, grouped} from './wording.js';

/** @import {Context, Game, Solution, View} from './types.js' */

/** @param {Solution} solution */
function verdict({winner, margin, score = 0}) {
  if (winner === undefined) return `A score of ${grouped(score)}`;
  if (winner === 'tie') return 'A tie';
  return `${PLAYER_NAMES[winner]} wins${margin ? ` by ${grouped(Math.abs(margin))}` : ''}`;
}

/** @param {Solution} solution */
function explain({score, second_player_score: secondScore, nim_value: nimValue}) {
  if (score !== undefined && secondScore !== undefined) {
    return `${grouped(score)} to ${grouped(secondScore)} with best play.`;
  }
  if (nimValue === undefined) return 'With best play.';
  return `With best play. The nim value is ${grouped(nimValue)}.`;
}

/**
 * @param {Game} game
 * @param {Solution} solution
 * @param {number} step
 */
function narrate(game, {moves, truncated}, step) {
  const more = truncated ? ' The game goes on beyond them.' : '';
  if (moves.length === 0) return 'There is no move to make.';
  if (step === 0) return `Before the first of ${counted(moves.length, 'turn')}.${more}`;
  const {move, gain} = moves[step - 1];
  const deed = game.scoring === 'solo'
    ? describe(game, move, 'order')
    : `${PLAYER_NAMES[playerOf(step)]} ${describe(game, move, 'present')}`;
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
    totals.replaceChildren(...drawTotals(board, turns, PLAYER_NAMES));
    picture.show(board);
    narration.textContent = narrate(game, solution, step);
    if (ending && step === last && last > 0) narration.append(' ', ending);
    remember({step: step === usual ? undefined : step});
  });

  const element = html('div', {class: 'view'},
    html('header', {class: 'summary'},
      html('div', {}, html('h2', {}, fitted(verdict(solution))), html('p', {}, explain(solution))),
      totals),
    stepper.element, picture.element, narration,
    ...reason ? [html('p', {class: 'reason'}, reason)] : []);
  return {element, onKey: stepper.onKey};
}
