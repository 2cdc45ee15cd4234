// Opens places in their views, and keeps each one's progress for when the user comes back to it.

import {dropWork, runWork, workSignal} from './activity.js';
import {forgetLink, writeAddress, writeFailure} from './address.js';
import {post} from './api.js';
import {openBestLine} from './best-line.js';
import {writePlace, writeProgress} from './link.js';
import {openPlay} from './play.js';
import {Problem} from './problem.js';
import {writeRequest} from './request.js';
import {offerToShare, withdrawOffer} from './share.js';
import {openSplits} from './splits.js';
import {retireView, showView} from './stage.js';
import {load, save} from './storage.js';
import {openTable} from './table.js';

/** @import {Context, Place, Progress} from './types.js' */

const MOST_PLACES_SAVED = 20;

export const hints = {shown: false};

/** @type {Map<string, Progress>} */
const progressByPlace = new Map(load('progress'));
/** @type {string | undefined} The place that is on show, or on its way. */
let shown;

/**
 * @param {Place} place
 * @param {Progress} progress
 */
function openView(place, progress) {
  const {game, position, mode} = place;
  const key = writePlace(place);
  /** @type {Context} */
  const context = {
    game, position, progress, hints,
    ask(operation, members) {
      const request = writeRequest(game.id, operation, members);
      offerToShare(request);
      return post(game, request, workSignal());
    },
    consult: (operation, members) =>
      post(game, writeRequest(game.id, operation, members), workSignal()),
    remember(reached, isFork = false) {
      progressByPlace.delete(key); // The latest come last.
      progressByPlace.set(key, reached);
      writeAddress(key, writeProgress(game, reached, hints.shown), isFork);
    },
  };
  if (game.family === 'splits') return openSplits(context);
  if (mode === 'table') return openTable(context);
  return mode === 'solve' ? openBestLine(context) : openPlay(context, mode);
}

/** @param {Place | undefined} place */
export function isShown(place) {
  return place !== undefined && writePlace(place) === shown;
}

export function showsAnything() {
  return shown !== undefined;
}

export function close() {
  dropWork();
  shown = undefined;
  retireView();
  withdrawOffer();
  forgetLink();
}

/**
 * How far the user got when they were last at a place.
 * @param {Place} place
 */
export function progressAt(place) {
  return progressByPlace.get(writePlace(place)) ?? {};
}

/**
 * @param {Place} place
 * @param {Progress} progress Kept even if the view fails to open, for the next try.
 */
export async function open(place, progress) {
  close();
  const key = (shown = writePlace(place));
  progressByPlace.set(key, progress);
  const ending = await runWork(async () => showView(await openView(place, progress)));
  if (ending === 'cancelled' || ending instanceof Problem) {
    shown = undefined;
    writeFailure(key);
  }
  return ending;
}

addEventListener('pagehide', () =>
  save('progress', [...progressByPlace].slice(-MOST_PLACES_SAVED)));
