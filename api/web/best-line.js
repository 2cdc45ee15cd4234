// The view of a solved row, turn by turn.

import {drawRow, drawTotals} from './board.js';
import {html} from './dom.js';
import {Line, playerOf} from './line.js';
import {createStepper} from './stepper.js';
import {PLAYER_NAMES, counted, grouped, signed, taken} from './wording.js';

/** @import {Context, Solution, View} from './types.js' */

/** @param {Solution} solution */
function verdict({winner, margin}) {
  if (winner === 'tie') return 'A tie';
  return `${PLAYER_NAMES[winner]} wins by ${grouped(Math.abs(margin))}`;
}

/**
 * @param {Line} line
 * @param {number} step
 */
function narrate(line, step) {
  if (step === 0) return `Before the first of ${counted(line.moves.length, 'turn')}.`;
  return `Turn ${grouped(step)} of ${grouped(line.moves.length)}: ` +
    `${PLAYER_NAMES[playerOf(step)]} takes ${taken(line.moves[step - 1])} ` +
    `for ${signed(line.gainOf(step))}.`;
}

/**
 * @param {Context} context
 * @returns {Promise<View>}
 */
export async function openBestLine({position, progress, ask, remember}) {
  /** @type {Solution} */
  const solution = await ask('solve', {moves: true});
  const line = new Line(position.values ?? [], solution.moves.map(({move}) => move));
  const last = line.moves.length;
  const bothEnds = typeof line.moves[0] === 'string';

  const totals = html('div');
  const row = html('div', {class: 'row'});
  const narration = html('p', {class: 'narration', role: 'status'});
  const stepper = createStepper(last, progress.step ?? last, (step) => {
    totals.replaceChildren(drawTotals(line.states[step], PLAYER_NAMES));
    row.replaceChildren(...drawRow(line, step, bothEnds));
    narration.textContent = narrate(line, step);
    remember({step: step === last ? undefined : step});
  });

  const scores = `${grouped(solution.score)} to ${grouped(solution.second_player_score)}`;
  const element = html('div', {class: 'view'},
    html('header', {class: 'summary'},
      html('div', {},
        html('h2', {}, verdict(solution)),
        html('p', {}, `${scores} with best play. Tiles show turns.`)),
      totals),
    row);
  if (last > 0) {
    element.append(stepper.element, html('footer', {}, narration,
      html('p', {class: 'note keys'},
        ...['←', '→', 'Home', 'End'].map((key) => html('kbd', {}, key)), ' to step')));
  }
  return {element, onKey: stepper.onKey};
}
