// Keeps a place in the URL's fragment, which has room for long rows and never reaches a server.

/** @import {Move, Place} from './types.js' */

// Chromium drops URLs of over 2 MiB, and Firefox of over 1 MiB.
const LONGEST_FRAGMENT = 1_000_000;
// Browsers ration history updates, and a held arrow key would use up the ration.
const SETTLE_MS = 150;

/** @type {number | undefined} */
let pendingUpdate;

/**
 * @param {string} text
 * @returns {Move} A count only if a double holds it exactly; the API refuses the rest.
 */
function readMove(text) {
  return /^\d{1,15}$/.test(text) ? Number(text) : text;
}

/** @returns {Place | undefined} */
export function readAddress() {
  clearTimeout(pendingUpdate);
  const fields = new URLSearchParams(location.hash.slice(1));
  const text = (/** @type {string} */ name) => fields.get(name) ?? undefined;
  const [game, side, step] = [text('game'), text('play'), text('step')];
  if (game === undefined) return undefined;
  return {
    game,
    position: {
      values: text('values')?.split(','),
      max_take: text('max_take'),
      length: text('length'),
    },
    mode: side === 'first' || side === 'second' ? side : 'solve',
    step: step && /^\d+$/.test(step) ? Number(step) : undefined,
    history: fields.get('history') ? text('history')?.split(',').map(readMove) : [],
    hints: fields.has('hints'),
  };
}

/**
 * @param {Place} place
 * @returns {string | undefined} Nothing when the row is too long for a URL.
 */
export function linkTo({game, position, mode, step, history, hints}) {
  const fields = {
    game,
    ...position,
    play: mode === 'solve' ? undefined : mode,
    step,
    history: history?.length ? history : undefined,
    hints: hints ? 'on' : undefined,
  };
  const fragment = Object.entries(fields)
    .filter(([, value]) => value !== undefined)
    .map(([name, value]) => `${name}=${encodeURIComponent(String(value)).replaceAll('%2C', ',')}`)
    .join('&');
  if (fragment.length > LONGEST_FRAGMENT) return undefined;
  return new URL(`#${fragment}`, location.href).href;
}

/** @param {Place} place */
export function writeAddress(place) {
  clearTimeout(pendingUpdate);
  pendingUpdate = setTimeout(
    () => history.replaceState(null, '', linkTo(place) ?? location.pathname), SETTLE_MS);
}
