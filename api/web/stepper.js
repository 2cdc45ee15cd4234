// Buttons, a slider and keys that move through the turns of a line.

import {button, enable, html, svg} from './dom.js';

/** @type {{label: string, key: string, icon: string, from: (step: number) => number}[]} */
const JUMPS = [
  {label: 'Start', key: 'Home', icon: 'M4 3v10M12 3L7 8l5 5', from: () => 0},
  {label: 'Previous turn', key: 'ArrowLeft', icon: 'M10 3L5 8l5 5', from: (step) => step - 1},
  {label: 'Next turn', key: 'ArrowRight', icon: 'M6 3l5 5-5 5', from: (step) => step + 1},
  {label: 'End', key: 'End', icon: 'M12 3v10M4 3l5 5-5 5', from: () => Infinity},
];

/**
 * @param {number} last
 * @param {number} initial
 * @param {(step: number) => void} onStep Also called with the initial step.
 */
export function createStepper(last, initial, onStep) {
  const slider = html('input', {type: 'range', min: 0, max: last, 'aria-label': 'Turn'});
  const target = (/** @type {typeof JUMPS[0]} */ jump) => clamp(jump.from(slider.valueAsNumber));
  const buttons = JUMPS.map((jump) => button(
    svg('svg', {class: 'icon', viewBox: '0 0 16 16'}, svg('path', {d: jump.icon})),
    () => goTo(target(jump)),
    {'aria-label': jump.label, title: jump.label, 'aria-keyshortcuts': jump.key}));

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
    element: html('div', {class: 'stepper'}, ...buttons, slider),
    /** @param {string} key */
    onKey(key) {
      const jump = JUMPS.find((candidate) => candidate.key === key);
      if (jump) goTo(target(jump));
      return jump !== undefined;
    },
  };
}
