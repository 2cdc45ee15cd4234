// Holds the current view, and hands it the keys that no control has a use for.

import {byId, html} from './dom.js';
import {drawProblem} from './problem.js';

/** @import {Problem} from './problem.js' */
/** @import {View} from './types.js' */

const KEEPS_ITS_KEYS = 'dialog *, textarea, select, input:not([type=checkbox])';

const stage = byId('stage', HTMLElement);
const card = byId('result', HTMLElement);
/** @type {View | undefined} */
let current;

/**
 * A view's own fields hold numbers, and so have no use for a letter.
 * @param {KeyboardEvent} event
 */
function isForControl({target, key}) {
  return target instanceof Element && target.matches(KEEPS_ITS_KEYS) &&
    !(stage.contains(target) && /^[a-z]$/i.test(key));
}

/** @param {View} view */
export function showView(view) {
  current = view;
  stage.replaceChildren(view.element);
  stage.inert = false;
}

/** @param {string | Problem} message */
export function showNotice(message) {
  showView({element: typeof message === 'string'
    ? html('p', {class: 'notice'}, message)
    : html('div', {class: 'problem', role: 'alert'}, ...drawProblem(message))});
  current = undefined;
}

/** On a phone the stage is below the form, where a new view could go unnoticed. */
export function revealStage() {
  const {top} = stage.getBoundingClientRect();
  if (top < 0 || top > innerHeight / 3) card.scrollIntoView();
}

/** The old view stays in sight until the next is ready, but can no longer be used. */
export function retireView() {
  current = undefined;
  stage.inert = true;
}

/** @param {boolean} isStale Whether the form has changed since the view was opened. */
export function markStale(isStale) {
  card.classList.toggle('stale', isStale);
  byId('stale', HTMLElement).textContent = isStale ? 'Out of date: press Solve' : '';
}

document.addEventListener('keydown', (event) => {
  if (event.altKey || event.ctrlKey || event.metaKey) return;
  if (!isForControl(event) && current?.onKey?.(event.key)) event.preventDefault();
});

// A page that shrank while scrolled to its end would slide under the pointer, so it may not.
addEventListener('scroll', () => {
  const root = document.documentElement;
  const reach = Math.min(Math.floor(scrollY) + root.clientHeight, root.scrollHeight);
  root.style.minHeight = `${reach}px`;
});
history.scrollRestoration = 'manual';
