// A choice of requests, each shown as a curl command above the reply that this server gives to it.

import {copy, curlCommand} from '../base/curl.js';
import {button, html, showPressed} from '../base/dom.js';

/** @import {ApiRequest} from '../base/types.js' */
/** @typedef {() => ApiRequest | Promise<ApiRequest>} Example */

const COLUMNS = 58;
// Sections that the reader only scrolls past ask for nothing.
const DWELL_MS = 150;

/**
 * JSON in which each list or object that fits stays on one line.
 * @param {unknown} value
 * @param {string} indent
 * @returns {string}
 */
function laidOut(value, indent = '') {
  const line = JSON.stringify(value);
  if (!(value instanceof Object) || indent.length + line.length <= COLUMNS) return line;
  const inner = `${indent}  `;
  const members = Object.entries(value).map(([name, member]) =>
    `${inner}${Array.isArray(value) ? '' : `"${name}": `}${laidOut(member, inner)}`);
  return `${line[0]}\n${members.join(',\n')}\n${indent}${line.at(-1)}`;
}

/** @param {ApiRequest} request */
async function send({path, body}) {
  const response = await fetch(path, body ? {method: 'POST', body} : {});
  const isJson = response.headers.get('Content-Type')?.includes('json');
  return {
    status: `${response.status} ${response.statusText}`,
    text: isJson ? laidOut(await response.json()) : await response.text(),
  };
}

/**
 * @param {Element} element
 * @param {() => void} act Called once the element has stayed in sight for a moment.
 */
function whenSeen(element, act) {
  let timer = 0;
  const observer = new IntersectionObserver((changes) => {
    clearTimeout(timer);
    if (!changes.at(-1)?.isIntersecting) return;
    timer = setTimeout(() => {
      observer.disconnect();
      act();
    }, DWELL_MS);
  });
  observer.observe(element);
}

/** @param {Record<string, Example>} examples By the labels of their buttons. */
export function drawExamples(examples) {
  const command = html('pre', {class: 'command'});
  const copied = html('span', {class: 'note', role: 'status'});
  const status = html('span', {class: 'note'});
  const reply = html('pre', {class: 'reply', tabindex: 0, role: 'group', 'aria-label': 'Reply'});
  const choices = html('div', {class: 'segments', role: 'group', 'aria-label': 'Examples'},
    ...Object.keys(examples).map((name) => button(name, () => show(name), {value: name})));
  let chosen = Object.keys(examples)[0];

  /**
   * @param {string} name
   * @param {boolean} isLive Whether to ask for the reply too.
   */
  async function show(name, isLive = true) {
    chosen = name;
    showPressed(choices, name);
    for (const part of [command, copied, status, reply]) part.textContent = '';
    try {
      const request = await examples[name]();
      if (chosen !== name) return;
      command.textContent = curlCommand(request);
      if (!isLive) return;
      const answer = await send(request);
      if (chosen !== name) return;
      status.textContent = answer.status;
      reply.textContent = answer.text;
    } catch {
      if (chosen === name) reply.textContent = `No reply. Press “${name}” to try again.`;
    }
  }

  const element = html('div', {class: 'request examples'},
    choices,
    html('header', {}, html('h3', {}, 'Request'), copied,
      button('Copy', () => copy('Command', command.textContent ?? '', copied))),
    command,
    html('header', {}, html('h3', {}, 'Reply'), status),
    reply);
  show(chosen, false);
  whenSeen(element, () => reply.textContent || show(chosen));
  return element;
}
