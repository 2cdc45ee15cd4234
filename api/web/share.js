// The panel that shows the current request, and copies it or a link to the position.

import {currentLink} from './address.js';
import {copy} from './clipboard.js';
import {curlCommand} from './curl.js';
import {byId, enable} from './dom.js';
import {shortened} from './wording.js';

/** @import {ApiRequest} from './types.js' */

const LONGEST_SHOWN_BODY = 240;

const panel = byId('request', HTMLElement);
const status = byId('copied', HTMLElement);
const copyCurl = byId('copy-curl', HTMLButtonElement);
const copyLink = byId('copy-link', HTMLButtonElement);
/** @type {ApiRequest} */
let shared;
let isStale = false;

/** @param {ApiRequest} request */
export function offerToShare(request) {
  shared = request;
  const shown = {...request, body: shortened(request.body, LONGEST_SHOWN_BODY)};
  byId('curl', HTMLElement).textContent = curlCommand(shown, location.href);
  panel.hidden = false;
  setStale(isStale);
}

/** @param {boolean} stale Whether the form has changed since the request was made. */
export function setStale(stale) {
  isStale = stale;
  status.textContent = stale ? 'The form has changed. Solve it first.' : '';
  enable(copyCurl, !stale);
  enable(copyLink, !stale);
}

export function withdrawOffer() {
  panel.hidden = true;
}

copyCurl.addEventListener('click', () => {
  if (!isStale) copy('Command', curlCommand(shared, location.href), status);
});
copyLink.addEventListener('click', () => {
  if (isStale) return;
  const link = currentLink();
  if (link) copy('Link', link, status);
  else status.textContent = 'This position has no link: it is unsolved or too long.';
});
