// The legal moves as buttons, with the loss of each when hints are on.

import {button, html} from './dom.js';
import {grouped, signed} from './wording.js';

/** @import {Move, Option} from './types.js' */

const MOST_BUTTONS = 12;

/**
 * @typedef {object} Handlers
 * @property {(move: Move) => void} onPlay
 * @property {(move: Move | undefined) => void} onPreview
 */

/**
 * @param {Option} option
 * @param {boolean} hints
 * @param {Handlers} handlers
 */
function optionButton({move, gain, loss, optimal}, hints, {onPlay, onPreview}) {
  const name = `Take ${typeof move === 'number' ? grouped(move) : move}`;
  const element = button(html('strong', {}, name), () => onPlay(move), {class: 'option'});
  element.append(' ', html('span', {class: 'gain'}, signed(gain)));
  if (hints) {
    element.append(' ', html('span', {class: `hint ${optimal ? 'best' : 'worse'}`},
      optimal ? '✓ best' : `loses ${grouped(loss)}`));
  }
  for (const type of ['pointerenter', 'pointerleave', 'focus', 'blur']) {
    element.addEventListener(type, () =>
      onPreview(element.matches(':hover, :focus-visible') ? move : undefined));
  }
  return element;
}

/**
 * One button that a slider turns into any of the options, of which there may be 100,000.
 * @param {Option[]} options
 * @param {boolean} hints
 * @param {Handlers} handlers
 */
function optionSlider(options, hints, handlers) {
  const slider = html('input', {
    type: 'range',
    min: 1,
    max: options.length,
    value: hints ? options.findIndex(({optimal}) => optimal) + 1 : 1,
    'aria-label': 'Move',
  });
  const slot = html('div');
  const selected = () => options[slider.valueAsNumber - 1];
  const fillSlot = () => slot.replaceChildren(optionButton(selected(), hints, handlers));
  slider.addEventListener('input', () => {
    fillSlot();
    handlers.onPreview(selected().move);
  });
  fillSlot();
  return [slider, slot];
}

/**
 * @param {Option[]} options
 * @param {boolean} hints
 * @param {Handlers} handlers
 * @returns {HTMLElement[]}
 */
export function drawOptions(options, hints, handlers) {
  return options.length > MOST_BUTTONS
    ? optionSlider(options, hints, handlers)
    : options.map((option) => optionButton(option, hints, handlers));
}
