// The one state of the page. Each entry of the browser's history has its own, so Back, Forward and
// a reload bring back all of it. The address bar only shows its link.

/** @import {State, Texts} from '../base/types.js' */

const STORED_AS = 'takeaway states';
const MOST_STORED = 64;
// Chromium drops URLs of over 2 MiB, and Firefox of over 1 MiB.
const LONGEST_LINK = 1_000_000;
// Browsers ration history updates, and a held arrow key would use up the ration.
const SETTLE_MS = 350;

/** @returns {{states: [number, State][], drafts: Texts}} */
function load() {
  try {
    return JSON.parse(sessionStorage.getItem(STORED_AS) ?? '');
  } catch {
    return {states: [], drafts: {}}; // Storage is forbidden, or empty.
  }
}

const stored = load();
/** By the number that their entry holds. The one that was shown last comes last. */
const states = new Map(stored.states);
/** What the user last typed in each field. Nothing that the page fills in ever gets here. */
export const drafts = stored.drafts;

/** @type {State} */
export let state;
let entry = 0;
/** @type {number | undefined} */
let settling;

/** @returns {string | undefined} Nothing if the position is too large for a link. */
export function currentLink() {
  return state.link.length > LONGEST_LINK ? undefined : address();
}

function address() {
  const link = state.link.length > LONGEST_LINK ? `game=${state.game}` : state.link;
  return new URL(`#${link}`, location.href).href;
}

function writeAddress() {
  clearTimeout(settling);
  settling = undefined;
  if (location.href === address()) return;
  history.replaceState(entry, '', address());
  settling = setTimeout(writeAddress, SETTLE_MS);
}

/**
 * @param {number} number
 * @param {State} next
 */
function become(number, next) {
  [entry, state] = [number, next];
  states.delete(entry);
  states.set(entry, state);
}

/**
 * Takes up the entry that the browser has just gone to.
 * @param {(link: string) => State} read For an entry that is new, or has been forgotten.
 */
export function arrive(read) {
  const known = states.get(history.state);
  become(known ? history.state : Math.random(), known ?? read(location.hash.slice(1)));
  if (!known) history.replaceState(entry, '');
}

/** @param {Partial<State>} changes Made within the current entry. */
export function amend(changes) {
  become(entry, {...state, ...changes});
  if (settling === undefined) writeAddress();
}

/** @param {Partial<State>} changes Made in a new entry, so that Back undoes them. */
export function advance(changes) {
  writeAddress();
  become(Math.random(), {...state, ...changes});
  history.pushState(entry, '', address());
}

/**
 * How far the user got when they were last at a place.
 * @param {string} place
 */
export function progressAt(place) {
  return [...states.values()].reverse().find((past) => past.place === place)?.progress ?? {};
}

function store() {
  for (let count = MOST_STORED; count >= 1; count /= 2) {
    try {
      // If nothing fits, older states must not come back in the place of these.
      sessionStorage.removeItem(STORED_AS);
      const latest = [...states].slice(-count);
      sessionStorage.setItem(STORED_AS, JSON.stringify({states: latest, drafts}));
      return;
    } catch {
      // Fewer may fit. An entry that is forgotten opens from its link.
    }
  }
}

addEventListener('pagehide', store);
// A phone may discard a hidden tab without another word.
document.addEventListener('visibilitychange', store);
