// Writes a request as a command for a POSIX shell, and copies text for the user to paste.

import {html} from './dom.js';

/** @import {ApiRequest} from './types.js' */

// Linux allows an argument 128 KiB, and a character takes up to three bytes.
const LONGEST_ARGUMENT = 40_000;

/** @param {string} text */
function quoted(text) {
  return `'${text.replaceAll("'", "'\\''")}'`;
}

/** @param {ApiRequest} request */
export function curlCommand({path, body, isText}) {
  const get = `curl ${quoted(new URL(path, location.href).href)}`;
  if (!body) return get;
  if (isText) {
    const lines = body.trimEnd().split('\n').map(quoted).join(' ');
    return `printf '%s\\n' ${lines} |\n${get} \\\n  --data-binary @-`;
  }
  const curl = `${get} \\\n  -H 'Content-Type: application/json' \\\n  -d`;
  // printf is built into the shell, so the limit does not apply to it.
  return body.length <= LONGEST_ARGUMENT
    ? `${curl} ${quoted(body)}`
    : `printf %s ${quoted(body)} |\n${curl} @-`;
}

/**
 * navigator.clipboard is missing over plain HTTP, which is how a private network serves the page.
 * @param {string} text
 * @param {HTMLElement} near Selecting scrolls to the selection, so it is made in sight.
 */
function copyBySelection(text, near) {
  const focused = document.activeElement;
  const holder = html('textarea', {class: 'unseen', readonly: ''}, text);
  near.after(holder);
  holder.select();
  const copied = document.execCommand('copy');
  holder.remove();
  if (focused instanceof HTMLElement) focused.focus();
  return copied;
}

/**
 * @param {string} name What the text is, such as "Link".
 * @param {string} text
 * @param {HTMLElement} status Says whether it worked.
 */
export async function copy(name, text, status) {
  const copied = await navigator.clipboard?.writeText(text).then(() => true, () => false);
  status.textContent = copied || copyBySelection(text, status)
    ? `${name} copied.`
    : 'The browser did not allow copying.';
}
