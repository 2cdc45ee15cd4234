// Chooses one number of a scale: by its name, or by typing it, by steps or with a slider.

import {button, enable, html, icon} from './dom.js';
import {readInteger} from './integers.js';
import {rankIn} from './scales.js';

/** @import {Scale} from './types.js' */

/**
 * @typedef {object} Control
 * @property {HTMLElement} element
 * @property {() => number | undefined} read Nothing unless a double holds what was typed exactly.
 * @property {(scale: Scale, number?: number) => void} set Without a number, it keeps the
 *   one that the user chose, or else the nearest to its own.
 */

const MOST_NOTCHES = 1000;

/**
 * @param {Scale} first
 * @param {() => void} onChosen
 * @returns {Control}
 */
function createSpinner(first, onChosen) {
  let scale = first;
  let isChosen = false;
  const {label} = scale;
  const field = html('input', {inputmode: 'numeric', autocomplete: 'off', enterkeyhint: 'go'});
  const slider = html('input', {type: 'range', min: 0, 'aria-label': `${label}, roughly`});
  const less = button(icon('M3 8h10'), () => step(-1), {'aria-label': `${label}: less`});
  const more = button(icon('M3 8h10M8 3v10'), () => step(1), {'aria-label': `${label}: more`});
  const notches = () => Math.max(1, Math.min(scale.size - 1, MOST_NOTCHES));

  function onChange() {
    isChosen = true;
    onChosen();
  }

  function read() {
    const number = Number(readInteger(field.value));
    return Number.isSafeInteger(number) ? number : undefined;
  }

  /** @param {number} direction */
  function rankAfter(direction) {
    const number = read() ?? -1;
    return direction < 0 ? rankIn(scale, number) - 1 : rankIn(scale, number + 1);
  }

  function followField() {
    slider.max = String(notches());
    slider.valueAsNumber = notches() * rankIn(scale, read() ?? 0) / Math.max(1, scale.size - 1);
    enable(less, rankAfter(-1) >= 0);
    enable(more, rankAfter(1) < scale.size);
  }

  /** @param {number} rank */
  function show(rank) {
    if (scale.size > 0) field.value = String(scale.at(Math.max(0, Math.min(rank, scale.size - 1))));
    followField();
  }

  /** @param {number} direction */
  function step(direction) {
    show(rankAfter(direction));
    onChange();
  }

  field.addEventListener('input', () => {
    followField();
    onChange();
  });
  field.addEventListener('focus', () => field.select());
  field.addEventListener('keydown', (event) => {
    if (event.key !== 'ArrowUp' && event.key !== 'ArrowDown') return;
    event.preventDefault();
    step(event.key === 'ArrowUp' ? 1 : -1);
  });
  slider.addEventListener('input', () => {
    show(Math.round(slider.valueAsNumber / notches() * (scale.size - 1)));
    onChange();
  });
  show(0);
  return {
    element: html('div', {class: 'control'},
      html('label', {}, html('span', {}, label), field), less, more, slider),
    read,
    set(next, number) {
      scale = next;
      if (number === undefined && isChosen) followField();
      else show(rankIn(scale, number ?? read() ?? 0));
    },
  };
}

/**
 * @param {string} label
 * @param {string[]} names
 * @param {() => void} onChange
 * @returns {Control}
 */
function createSwitch(label, names, onChange) {
  let chosen = 0;
  const buttons = names.map((name, index) => button(name, () => {
    show(index);
    onChange();
  }));

  /** @param {number} index */
  function show(index) {
    chosen = index;
    buttons.forEach((element, at) => element.setAttribute('aria-pressed', String(at === index)));
  }

  show(0);
  return {
    element: html('div', {class: 'control'}, html('span', {}, label),
      html('div', {class: 'segments', role: 'group', 'aria-label': label}, ...buttons)),
    read: () => chosen,
    set: (_, index = chosen) => show(index),
  };
}

/**
 * @param {Scale} scale
 * @param {() => void} onChange
 */
export function createControl(scale, onChange) {
  return scale.names
    ? createSwitch(scale.label, scale.names, onChange)
    : createSpinner(scale, onChange);
}
