// The panel that shows the current request, and copies it or a link to the position.

import {linkTo} from './address.js';
import {curlCommand} from './curl.js';
import {byId, html} from './dom.js';
import {shortened} from './wording.js';

/** @import {ApiRequest, Place} from './types.js' */

const LONGEST_SHOWN_BODY = 240;

const panel = byId('request', HTMLElement);
const status = byId('copied', HTMLElement);
/** @type {{request: ApiRequest, place: Place}} */
let shared;

/**
 * navigator.clipboard is missing over plain HTTP, which is how a private network serves the page.
 * @param {string} text
 */
function copyBySelection(text) {
  const focused = document.activeElement;
  const holder = html('textarea', {class: 'unseen', readonly: ''}, text);
  panel.append(holder);
  holder.select();
  const copied = document.execCommand('copy');
  holder.remove();
  if (focused instanceof HTMLElement) focused.focus();
  return copied;
}

/**
 * @param {string} name
 * @param {string} text
 */
async function copy(name, text) {
  const copied = await navigator.clipboard?.writeText(text).then(() => true, () => false);
  status.textContent = copied || copyBySelection(text)
    ? `${name} copied.`
    : 'The browser did not allow copying.';
}

/**
 * @param {ApiRequest} request
 * @param {Place} place Read when a link is asked for, so it may go on changing.
 */
export function offerToShare(request, place) {
  shared = {request, place};
  const shown = {...request, body: shortened(request.body, LONGEST_SHOWN_BODY)};
  byId('curl', HTMLElement).textContent = curlCommand(shown, location.href);
  status.textContent = '';
  panel.hidden = false;
}

export function withdrawOffer() {
  panel.hidden = true;
}

byId('copy-curl', HTMLButtonElement).addEventListener('click', () => {
  copy('Command', curlCommand(shared.request, location.href));
});
byId('copy-link', HTMLButtonElement).addEventListener('click', () => {
  const link = linkTo(shared.place);
  if (link) copy('Link', link);
  else status.textContent = 'This row is too long for a link.';
});
