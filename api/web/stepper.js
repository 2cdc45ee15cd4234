// Buttons, a slider and keys that move through the turns of a line, or the pages of a table.

import {button, enable, html, icon} from './dom.js';

/** @type {{label: string, key: string, icon: string, from: (step: number) => number}[]} */
const JUMPS = [
  {label: 'Start', key: 'Home', icon: 'M4 3v10M12 3L7 8l5 5', from: () => 0},
  {label: 'Previous', key: 'ArrowLeft', icon: 'M10 3L5 8l5 5', from: (step) => step - 1},
  {label: 'Next', key: 'ArrowRight', icon: 'M6 3l5 5-5 5', from: (step) => step + 1},
  {label: 'End', key: 'End', icon: 'M12 3v10M4 3l5 5-5 5', from: () => Infinity},
];

/**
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
