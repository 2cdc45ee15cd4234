// Joins the form, the address and the API to the view that the game and the mode call for.

import {runTask, taskSignal} from './activity.js';
import {readAddress, writeAddress} from './address.js';
import {fetchGames, post} from './api.js';
import {openBestLine} from './best-line.js';
import {byId} from './dom.js';
import {clearProblem, fillForm, isRowGame, readForm, setUpForm, showProblem} from './form.js';
import {openPlay} from './play.js';
import {Problem} from './problem.js';
import {writeRequest} from './request.js';
import {offerToShare, withdrawOffer} from './share.js';
import {openSplits} from './splits.js';
import {retireView, showNotice, showView} from './stage.js';

/** @import {Context, Mode, Place, Progress, View} from './types.js' */

const modeBar = byId('modes', HTMLElement);
const modeButtons = modeBar.querySelectorAll('button');
/** @type {Mode} */
let mode = 'solve';

/** @param {() => Promise<void>} task */
async function run(task) {
  clearProblem();
  try {
    return await runTask(task);
  } catch (error) {
    if (!(error instanceof Problem)) throw error;
    showProblem(error);
    return 'refused';
  }
}

/**
 * @param {Place} place
 * @param {Progress} progress
 * @returns {Context}
 */
function contextFor(place, progress) {
  return {
    position: place.position,
    progress,
    run,
    ask(operation, extras) {
      const request = writeRequest(place.game, operation, place.position, extras);
      offerToShare(request, place);
      return post(request, taskSignal());
    },
    remember(reached) {
      writeAddress(Object.assign(place, reached));
    },
  };
}

/** @param {Progress} progress */
function openForm(progress = {}) {
  const {game, position} = readForm();
  modeBar.hidden = !game.operations.includes('analyze');
  if (modeBar.hidden) mode = 'solve';
  for (const button of modeButtons) {
    button.setAttribute('aria-pressed', String(button.value === mode));
  }
  const context = contextFor({game: game.id, position, mode}, progress);
  if (!isRowGame(game)) return openSplits(context);
  return mode === 'solve' ? openBestLine(context) : openPlay(context, mode);
}

function openAddress() {
  const place = readAddress();
  mode = place?.mode ?? 'solve';
  fillForm(place?.game, place?.position);
  return openForm(place);
}

/** @param {() => Promise<View>} open */
async function present(open) {
  retireView();
  withdrawOffer();
  const ending = await run(async () => showView(await open()));
  if (ending === 'cancelled') showNotice('Cancelled. Press Solve to start again.');
  if (ending === 'refused') showNotice('Nothing was solved. The reason is beside the input.');
}

async function start() {
  const ending = await run(async () => {
    setUpForm(await fetchGames(taskSignal()), () => present(openForm));
  });
  if (ending !== 'done') {
    showNotice('The games could not be loaded. Reload the page to try again.');
    return;
  }
  for (const button of modeButtons) {
    button.addEventListener('click', () => {
      mode = /** @type {Mode} */ (button.value);
      present(openForm);
    });
  }
  window.addEventListener('hashchange', () => present(openAddress));
  present(openAddress);
}

start();
