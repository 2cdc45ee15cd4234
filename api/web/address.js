// Keeps the address bar at the place on show, with an entry in the browser's history for each.

// Chromium drops URLs of over 2 MiB, and Firefox of over 1 MiB.
const LONGEST_FRAGMENT = 1_000_000;
// Browsers ration history updates, and a held arrow key would use up the ration.
const SETTLE_MS = 350;

/** @type {string | undefined} Nothing until the entry that was navigated to has been shown. */
let entryPlace;
/** The entry stands for input that was refused, so the next place takes it over. */
let isSpare = false;
/** @type {string | undefined} */
let link;
/** @type {string | undefined} */
let pending;
/** @type {number | undefined} */
let resting;

function flush() {
  clearTimeout(resting);
  resting = pending === undefined ? undefined : setTimeout(flush, SETTLE_MS);
  if (pending !== undefined) history.replaceState(null, '', pending);
  pending = undefined;
}

/** The fragment of the entry that the browser has just gone to. */
export function readAddress() {
  entryPlace = pending = undefined;
  isSpare = false;
  return location.hash.slice(1);
}

/**
 * @param {string} place
 * @param {string} progress
 * @param {boolean} isFork Keeps the progress so far as an entry, even in the same place.
 */
export function writeAddress(place, progress, isFork) {
  const fragment = progress ? `${place}&${progress}` : place;
  const fits = fragment.length <= LONGEST_FRAGMENT;
  // The game alone opens its draft.
  const url = new URL(`#${fits ? fragment : place.split('&', 1)}`, location.href).href;
  link = fits ? url : undefined;
  if (entryPlace !== undefined && !isSpare && (isFork || place !== entryPlace)) {
    flush();
    history.pushState(null, '', url);
  } else {
    pending = url;
    if (resting === undefined) flush();
  }
  entryPlace = place;
  isSpare = false;
}

/**
 * Gives a failure an entry, so that Back returns to the last result. A link that failed keeps its
 * own, so that whatever comes next does not write over it.
 * @param {string} place At least its game, which alone opens the draft.
 */
export function writeFailure(place) {
  if (entryPlace !== undefined && entryPlace !== place) {
    flush();
    history[isSpare ? 'replaceState' : 'pushState'](null, '', `#${place.split('&', 1)}`);
    isSpare = true;
  }
  entryPlace = place;
}

/** Until the next place is shown, there is none to link to. */
export function forgetLink() {
  link = undefined;
}

export function currentLink() {
  return link;
}

// So that a reload comes back to the very last step.
addEventListener('beforeunload', flush);
// This comes before hashchange, and in between the last step would be written over the new entry.
addEventListener('popstate', () => (pending = undefined));
