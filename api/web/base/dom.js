// Builds and finds elements. Text only ever becomes a text node, never markup.

/** @typedef {Record<string, string | number>} Attributes */
/** @typedef {Node | string} Child */

/**
 * @template {Element} Built
 * @param {Built} element
 * @param {Attributes} attributes
 * @param {Child[]} children
 */
function fill(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    element.setAttribute(name, String(value));
  }
  element.append(...children);
  return element;
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} attributes
 * @param {Child[]} children
 */
export function html(tag, attributes = {}, ...children) {
  return fill(document.createElement(tag), attributes, children);
}

/**
 * @param {keyof SVGElementTagNameMap} tag
 * @param {Attributes} attributes
 * @param {Child[]} children
 */
export function svg(tag, attributes = {}, ...children) {
  return fill(document.createElementNS('http://www.w3.org/2000/svg', tag), attributes, children);
}

/**
 * @param {Child} label
 * @param {() => void} onClick
 * @param {Attributes} attributes
 */
export function button(label, onClick, attributes = {}) {
  const element = html('button', {type: 'button', ...attributes}, label);
  element.addEventListener('click', () => {
    if (element.getAttribute('aria-disabled') !== 'true') onClick();
  });
  return element;
}

/**
 * Unlike `disabled`, this leaves the keyboard's focus where it is.
 * @param {HTMLButtonElement} element
 * @param {boolean} enabled
 */
export function enable(element, enabled) {
  element.setAttribute('aria-disabled', String(!enabled));
}

/**
 * @template {HTMLElement} Found
 * @param {string} id
 * @param {new () => Found} type
 */
export function byId(id, type) {
  const element = document.getElementById(id);
  if (!(element instanceof type)) throw new TypeError(`#${id} is not an ${type.name}`);
  return element;
}

/**
 * One line of text that shrinks to the width of its box, so that its length moves nothing.
 * @param {string} text
 */
export function fitted(text) {
  const element = html('span', {class: 'fitted'}, text);
  element.style.setProperty('--length', String(text.length));
  return element;
}

/** @param {string} path */
export function icon(path) {
  return svg('svg', {class: 'icon', viewBox: '0 0 16 16'}, svg('path', {d: path}));
}

/**
 * Marks the one of some buttons that has a value.
 * @param {Element} group
 * @param {string} value
 */
export function showPressed(group, value) {
  for (const each of group.querySelectorAll('button')) {
    each.setAttribute('aria-pressed', String(each.value === value));
  }
}
