// Copies text for the user to paste.

import {html} from './dom.js';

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
