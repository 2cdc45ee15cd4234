// Holds the current view, and hands it the keys that no control has a use for.

import {byId, html} from './dom.js';

/** @import {View} from './types.js' */

const KEEPS_ITS_KEYS = 'textarea, select, input:not([type=checkbox])';

const stage = byId('stage', HTMLElement);
/** @type {View | undefined} */
let current;

/** @param {View} view */
export function showView(view) {
  current = view;
  stage.replaceChildren(view.element);
  stage.inert = false;
}

/** @param {string} message */
export function showNotice(message) {
  showView({element: html('p', {class: 'notice'}, message)});
  current = undefined;
}

/** On a phone the stage is below the form, where a new view could go unnoticed. */
export function revealView() {
  if (current && stage.getBoundingClientRect().top > innerHeight / 2) {
    stage.parentElement?.scrollIntoView();
  }
}

/** The old view stays in sight until the next is ready, but can no longer be used. */
export function retireView() {
  current = undefined;
  stage.inert = true;
}

document.addEventListener('keydown', (event) => {
  if (event.altKey || event.ctrlKey || event.metaKey) return;
  if (event.target instanceof Element && event.target.matches(KEEPS_ITS_KEYS)) return;
  if (current?.onKey?.(event.key)) event.preventDefault();
});
