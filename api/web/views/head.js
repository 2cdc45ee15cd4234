// The head of a view: what has come of the game, the scores, and the controls that step through it.

import {button, enable, fitted, html, icon} from '../base/dom.js';
import {PLAYER_NAMES, grouped} from '../base/wording.js';
import {familyOf} from '../board/families.js';

/** @import {Board, Mode, Player, Position} from '../base/types.js' */

export const PLAYERS = /** @type {const} */ (['first', 'second']);

/** @type {{label: string, key: string, icon: string, from: (step: number) => number}[]} */
const JUMPS = [
  {label: 'Start', key: 'Home', icon: 'M4 3v10M12 3L7 8l5 5', from: () => 0},
  {label: 'Previous', key: 'ArrowLeft', icon: 'M10 3L5 8l5 5', from: (step) => step - 1},
  {label: 'Next', key: 'ArrowRight', icon: 'M6 3l5 5-5 5', from: (step) => step + 1},
  {label: 'End', key: 'End', icon: 'M12 3v10M4 3l5 5-5 5', from: () => Infinity},
];

/**
 * @param {string} headline
 * @param {string} note
 * @param {HTMLElement[]} beside
 */
export function drawSummary(headline, note, ...beside) {
  return html('header', {class: 'summary'},
    html('div', {}, html('h2', {}, fitted(headline)), html('p', {}, note)), ...beside);
}

/**
 * @param {Mode} user
 * @returns {Record<Player, string>}
 */
export function namesIn(user) {
  return user === 'both' ? PLAYER_NAMES : {first: 'Solver', second: 'Solver', [user]: 'You'};
}

/**
 * @param {Player | 'tie'} winner
 * @param {number | string | undefined} lead
 * @param {string} [wins] In place of "First wins".
 */
export function verdict(winner, lead, wins) {
  if (winner === 'tie') return 'A tie';
  const margin = BigInt(lead ?? 0);
  const by = margin ? ` by ${grouped(margin < 0n ? -margin : margin)}` : '';
  return (wins ?? `${PLAYER_NAMES[winner]} wins`) + by;
}

/**
 * @param {Position} position
 * @param {Player} player
 */
export function isGreedy(position, player) {
  return position[`greedy_${player}`] === true;
}

/**
 * As in "Second must play greedily".
 * @param {Position} position
 * @returns {string | undefined} Nothing if both are free.
 */
export function greedOf(position) {
  const names = PLAYERS.filter((player) => isGreedy(position, player))
    .map((player) => PLAYER_NAMES[player]);
  return names.length > 0 ? `${names.join(' and ')} must play greedily` : undefined;
}

/**
 * @param {string} kind
 * @param {string} name
 * @param {string} total
 */
export function drawTotal(kind, name, total) {
  return html('div', {class: kind},
    html('dt', {class: 'marked'}, name), html('dd', {}, fitted(total)));
}

/**
 * A game without points may still turn on the sum of what has been taken.
 * @param {Board} board
 */
export function drawSumTaken({game, piles, moves}) {
  if (!familyOf(game).showsIndexes) return [];
  const sum = moves.reduce((total, index) => total + BigInt(piles[0].values[index]), 0n);
  return [drawTotal('solo', 'Sum taken', grouped(sum))];
}

/**
 * Buttons, a slider and keys that move through the turns of a line, or the pages of a table.
 * @param {string} label What one step is.
 * @param {number} last
 * @param {number} initial
 * @param {(step: number) => void} onStep Also called with the initial step.
 */
export function createStepper(label, last, initial, onStep) {
  const slider = html('input', {type: 'range', min: 0, max: last, 'aria-label': label});
  const target = (/** @type {typeof JUMPS[0]} */ jump) => clamp(jump.from(slider.valueAsNumber));
  const buttons = JUMPS.map((jump) => {
    const name = jump.key.startsWith('Arrow') ? `${jump.label} ${label.toLowerCase()}` : jump.label;
    return button(icon(jump.icon), () => goTo(target(jump)),
      {'aria-label': name, title: name, 'aria-keyshortcuts': jump.key});
  });
  const keys = html('p', {class: 'note keys'},
    ...['←', '→', 'Home', 'End'].map((key) => html('kbd', {}, key)));

  /** @param {number} step */
  function clamp(step) {
    return Math.max(0, Math.min(step, last));
  }

  /** @param {number} step */
  function goTo(step) {
    slider.valueAsNumber = step;
    buttons.forEach((element, index) => enable(element, target(JUMPS[index]) !== step));
    onStep(step);
  }

  slider.addEventListener('input', () => goTo(slider.valueAsNumber));
  goTo(clamp(initial));
  return {
    element: html('div', {class: 'toolbar'}, ...buttons, slider, keys),
    /** @param {string} key */
    onKey(key) {
      const jump = JUMPS.find((candidate) => candidate.key === key);
      if (jump) goTo(target(jump));
      return jump !== undefined;
    },
  };
}
