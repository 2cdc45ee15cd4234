// Runs one piece of work at a time, shows that a slow one is working, and lets the user cancel it.
// A double click starts it only once.

import {byId} from './dom.js';
import {Problem} from './problem.js';

// Also how long work may take unannounced, so that quick work does not flicker.
const TICK_MS = 200;
// Some phones do not count taps, so those are told by their time and place.
const DOUBLE_TAP_MS = 350;
const DOUBLE_TAP_PIXELS = 24;

const indicator = byId('working', HTMLElement);
const elapsed = byId('elapsed', HTMLElement);
let latest = new AbortController();
/** @type {MouseEvent | undefined} */
let lastClick;
/** @type {MouseEvent | undefined} */
let guarded;
let isTouch = false;

/** Aborts when the running work is cancelled or replaced. */
export function workSignal() {
  return latest.signal;
}

export function cancelWork() {
  latest.abort();
}

/**
 * @param {() => Promise<void>} work Takes the place of any that is running.
 * @returns {Promise<'done' | 'cancelled' | 'replaced' | Problem>}
 */
export async function runWork(work) {
  latest.abort();
  const controller = (latest = new AbortController());
  const started = performance.now();
  const ticker = setInterval(() => {
    indicator.hidden = false;
    elapsed.textContent = `${((performance.now() - started) / 1000).toFixed(1)} s`;
  }, TICK_MS);
  try {
    await work();
    return 'done';
  } catch (error) {
    if (controller.signal.aborted) return controller === latest ? 'cancelled' : 'replaced';
    if (error instanceof Problem) return error;
    throw error;
  } finally {
    clearInterval(ticker);
    if (controller === latest) indicator.hidden = true;
  }
}

/** Makes the last click count once, since it may change what is under the pointer. */
export function ignoreSecondClick() {
  guarded = lastClick;
}

/**
 * @param {MouseEvent} first
 * @param {MouseEvent} second
 */
function isDouble(first, second) {
  if (first.detail === 0 || second.detail === 0) return false; // A key made one of them.
  const distance = Math.hypot(second.clientX - first.clientX, second.clientY - first.clientY);
  return second.detail === first.detail + 1 ||
    (isTouch && second.timeStamp - first.timeStamp < DOUBLE_TAP_MS && distance < DOUBLE_TAP_PIXELS);
}

document.addEventListener('pointerdown', ({pointerType}) => {
  isTouch = pointerType === 'touch';
});
document.addEventListener('click', (event) => {
  if (guarded && isDouble(guarded, event)) {
    event.preventDefault();
    event.stopPropagation();
  }
  [lastClick, guarded] = [event, undefined];
}, {capture: true});
byId('cancel', HTMLButtonElement).addEventListener('click', cancelWork);
document.addEventListener('keydown', ({key}) => {
  if (key === 'Escape') cancelWork();
});
