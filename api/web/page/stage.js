// The side of the page that shows results: a judge's answer, the current view, and its request.

import {copy, curlCommand} from '../base/curl.js';
import {byId, enable, html} from '../base/dom.js';
import {drawProblem} from '../base/problem.js';
import {grouped, shortened} from '../base/wording.js';
import {currentLink} from './state.js';

/** @import {Problem} from '../base/problem.js' */
/** @import {ApiRequest, Case, State, View} from '../base/types.js' */

const FIELDS = 'dialog *, textarea, select, input:not([type=checkbox], [type=radio])';
const LONGEST_SHOWN_BODY = 240;

const stage = byId('stage', HTMLElement);
const card = byId('result', HTMLElement);
const requestPanel = byId('request', HTMLElement);
const copied = byId('copied', HTMLElement);
const copyCurl = byId('copy-curl', HTMLButtonElement);
const copyLink = byId('copy-link', HTMLButtonElement);

/** @type {View | undefined} */
let current;
/** What was typed while the view was on its way. To lose it would turn 12 into 2. */
let typedAhead = '';
/** @type {ApiRequest} */
let request;

/** @param {View} view */
export function showView(view) {
  current = view;
  stage.replaceChildren(view.element);
  stage.inert = false;
  if (typedAhead) view.onType?.(typedAhead);
}

/** @param {string | Problem} message */
export function showNotice(message) {
  showView({element: typeof message === 'string'
    ? html('p', {class: 'notice'}, message)
    : html('div', {class: 'problem', role: 'alert'}, ...drawProblem(message))});
}

/** The old view stays in sight until the next is ready, but can no longer be used. */
export function retireView() {
  current = undefined;
  typedAhead = '';
  stage.inert = true;
  requestPanel.hidden = true;
}

/** On a phone the stage is below the form, where a new view could go unnoticed. */
export function revealStage() {
  const {top} = stage.getBoundingClientRect();
  if (top < 0 || top > innerHeight / 3) card.scrollIntoView();
}

/** @param {boolean} isStale Whether the form has changed since the view was opened. */
export function markStale(isStale) {
  card.classList.toggle('stale', isStale);
  byId('stale', HTMLElement).textContent = isStale ? 'Out of date: press Solve' : '';
  copied.textContent = isStale ? 'The form has changed. Solve it first.' : '';
  enable(copyCurl, !isStale);
  enable(copyLink, !isStale);
}

/**
 * @param {State} state
 * @param {Case[]} cases Those of its problem's input, if it has been read as it stands.
 */
export function drawAnswer({task, caseIndex = 0}, cases) {
  byId('answer', HTMLElement).hidden = !cases[caseIndex];
  byId('judge', HTMLElement).textContent = `${task?.name.split(':', 1)} wants`;
  byId('output', HTMLElement).textContent = cases[caseIndex]?.output ?? '';
  byId('cases', HTMLElement).hidden = cases.length < 2;
  byId('case-count', HTMLElement).textContent = `of ${grouped(cases.length)}`;
  byId('case', HTMLInputElement).value = String(caseIndex + 1);
  enable(byId('previous-case', HTMLButtonElement), caseIndex > 0);
  enable(byId('next-case', HTMLButtonElement), caseIndex < cases.length - 1);
}

/** @param {ApiRequest} latest */
export function showRequest(latest) {
  request = latest;
  const shown = {...request, body: shortened(request.body ?? '', LONGEST_SHOWN_BODY)};
  byId('curl', HTMLElement).textContent = curlCommand(shown);
  requestPanel.hidden = false;
}

/**
 * Hands the view each key that no field has a use for. Its own fields have none for a shortcut.
 * @param {KeyboardEvent} event
 * @returns {boolean} Whether the key was used.
 */
function useKey({target, key}) {
  if (target instanceof Element && target.matches(FIELDS)) {
    return stage.contains(target) && /^[a-z]$/i.test(key) && Boolean(current?.onKey?.(key));
  }
  const isCharacter = /^\S$/u.test(key);
  if (!current && (isCharacter || (typedAhead && key === 'Enter'))) {
    typedAhead = isCharacter ? typedAhead + key : '';
    return true;
  }
  if (current?.onKey?.(key)) return true;
  if (!isCharacter || !current?.onType) return false;
  current.onType(key);
  return true;
}

document.addEventListener('keydown', (event) => {
  if (!event.altKey && !event.ctrlKey && !event.metaKey && useKey(event)) event.preventDefault();
});

copyCurl.addEventListener('click', () => {
  if (!card.matches('.stale')) copy('Command', curlCommand(request), copied);
});
copyLink.addEventListener('click', () => {
  if (card.matches('.stale')) return;
  const link = currentLink();
  if (link) copy('Link', link, copied);
  else copied.textContent = 'This position is too long for a link.';
});

// A page that shrank while scrolled to its end would slide under the pointer, so it may not.
addEventListener('scroll', () => {
  const root = document.documentElement;
  const reach = Math.min(Math.floor(scrollY) + root.clientHeight, root.scrollHeight);
  root.style.minHeight = `${reach}px`;
});
history.scrollRestoration = 'manual';
