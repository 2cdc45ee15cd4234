// Opens places in their views, and keeps each one's progress for when the user comes back to it.

import {dropWork, runWork, workSignal} from './activity.js';
import {forgetLink, writeAddress} from './address.js';
import {fetchTasks, post} from './api.js';
import {openBestLine} from './best-line.js';
import {writePlace, writeProgress} from './link.js';
import {openPlay} from './play.js';
import {Problem} from './problem.js';
import {writeRequest} from './request.js';
import {offerToShare, withdrawOffer} from './share.js';
import {openSplits} from './splits.js';
import {retireView, showView} from './stage.js';
import {openTable} from './table.js';

/** @import {Context, Place, Progress} from './types.js' */

export const tasks = fetchTasks();
export const hints = {shown: false};

/** @type {Map<string, Progress>} */
const progressByPlace = new Map();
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
    game, position, progress, tasks, hints,
    ask(operation, members) {
      const request = writeRequest(game.id, operation, members);
      offerToShare(request);
      return post(game, request, workSignal());
    },
    remember(reached, isFork = false) {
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
 * @param {Place} place
 * @param {Progress} [progress] By default, as far as the user got when they were last there.
 */
export async function open(place, progress) {
  close();
  const key = (shown = writePlace(place));
  const ending = await runWork(async () =>
    showView(await openView(place, progress ?? progressByPlace.get(key) ?? {})));
  if (ending === 'cancelled' || ending instanceof Problem) shown = undefined;
  return ending;
}
