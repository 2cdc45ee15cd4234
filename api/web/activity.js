// Runs one task at a time, shows that a slow one is working, and lets the user cancel it.

import {byId} from './dom.js';

// Also how long a task may take unannounced, so that quick ones do not flicker.
const TICK_MS = 200;

const indicator = byId('working', HTMLElement);
const elapsed = byId('elapsed', HTMLElement);
let latest = new AbortController();

/** Aborts when the running task is cancelled or replaced. */
export function taskSignal() {
  return latest.signal;
}

/**
 * @param {() => Promise<void>} task Takes the place of any that is running.
 * @returns {Promise<'done' | 'cancelled' | 'replaced'>}
 */
export async function runTask(task) {
  latest.abort();
  const controller = (latest = new AbortController());
  const started = performance.now();
  const ticker = setInterval(() => {
    indicator.hidden = false;
    elapsed.textContent = `${((performance.now() - started) / 1000).toFixed(1)} s`;
  }, TICK_MS);
  try {
    await task();
    return 'done';
  } catch (error) {
    if (!controller.signal.aborted) throw error;
    return controller === latest ? 'cancelled' : 'replaced';
  } finally {
    clearInterval(ticker);
    if (controller === latest) indicator.hidden = true;
  }
}

byId('cancel', HTMLButtonElement).addEventListener('click', () => latest.abort());
document.addEventListener('keydown', ({key}) => {
  if (key === 'Escape') latest.abort();
});
