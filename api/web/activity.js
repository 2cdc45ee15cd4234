// Runs one piece of work at a time, shows that a slow one is working, and lets the user cancel it.

import {byId} from './dom.js';
import {Problem} from './problem.js';

// Also how long work may take unannounced, so that quick work does not flicker.
const TICK_MS = 200;

const indicator = byId('working', HTMLElement);
const elapsed = byId('elapsed', HTMLElement);
let latest = new AbortController();

/** Aborts when the running work is cancelled or replaced. */
export function workSignal() {
  return latest.signal;
}

export function cancelWork() {
  latest.abort();
}

/** Ends the running work as other work would, which the user need not be told. */
export function dropWork() {
  latest.abort();
  latest = new AbortController();
  indicator.hidden = true;
}

/**
 * @param {() => Promise<void>} work Takes the place of any that is running.
 * @returns {Promise<'done' | 'cancelled' | 'replaced' | Problem>}
 */
export async function runWork(work) {
  dropWork();
  const controller = latest;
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

byId('cancel', HTMLButtonElement).addEventListener('click', cancelWork);
document.addEventListener('keydown', ({key}) => {
  if (key === 'Escape') cancelWork();
});
