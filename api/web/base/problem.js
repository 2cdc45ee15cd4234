// A refusal to show to the user: the API's, or the page's own when there is nothing to send.

import {button, html} from './dom.js';

/** @typedef {{label: string, text: string}} Reading Text that can be read in only one way. */

/**
 * @typedef {object} Particulars
 * @property {string} [code] The API's.
 * @property {string} [pointer] The member at fault, as in `/values/2`.
 * @property {boolean} [isPassing] The same request may yet succeed.
 * @property {[number, number]} [range] Where in the member's text the fault is.
 * @property {Reading[]} [readings] What that text may have meant.
 */

export class Problem extends Error {
  /** @type {{label: string, act: () => void}[]} */
  remedies = [];

  /**
   * @param {string} title
   * @param {string} detail
   * @param {Particulars} particulars
   */
  constructor(title, detail, {code, pointer = '', isPassing = false, range, readings = []} = {}) {
    super(detail);
    this.title = title;
    this.code = code;
    this.pointer = pointer;
    this.isPassing = isPassing;
    this.range = range;
    this.readings = readings;
  }

  /**
   * @param {string} label
   * @param {() => void} act
   */
  offer(label, act) {
    this.remedies.push({label, act});
  }
}

/**
 * Lets any other error through.
 * @param {unknown} error
 */
export function asProblem(error) {
  if (error instanceof Problem) return error;
  throw error;
}

/**
 * @template Result
 * @param {() => Result} read
 */
export function attempt(read) {
  try {
    return read();
  } catch (error) {
    return asProblem(error);
  }
}

/** @param {Problem} problem */
export function drawProblem({title, message, remedies}) {
  return [html('strong', {}, title), html('p', {}, message),
    html('div', {class: 'remedies'}, ...remedies.map(({label, act}) => button(label, act)))];
}
