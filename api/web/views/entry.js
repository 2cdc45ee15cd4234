// The one control that takes a typed move. It plays exactly what was typed, or nothing: it starts
// each turn empty, and fills in a part only where the move could have no other.

import {html} from '../base/dom.js';
import {Problem} from '../base/problem.js';
import {grouped, quoted, readInteger} from '../base/wording.js';
import {heapAt} from '../board/board.js';
import {familyOf, spell, unspell} from '../board/families.js';

/** @import {Board, Game, Move, Turn} from '../base/types.js' */
/** @import {Family, Part} from '../board/families.js' */

/**
 * @typedef {object} Handlers
 * @property {(turn: Turn) => void} onPlay
 * @property {(problem: Problem) => void} onRefuse
 * @property {(turn: Turn | undefined, heap?: number) => void} onChoose
 * @property {(move: Move) => (Node | string)[]} drawFace Of a legal move.
 * @property {() => boolean} isWaiting
 */

/** @type {Record<string, string>} The parts whose names make poor labels. */
const LABELS = {split: 'Split off', stone: 'Index', count: 'Merge', to: 'Change to'};
const MOST_NAMED = 6;

/**
 * A move as one text for each of its parts. The numbers of a list have colons between them.
 * @param {Game} game
 * @returns {NonNullable<Family['typed']>}
 */
function partsOf(game) {
  const {parts} = game.move;
  return familyOf(game).typed ?? {
    parts,
    split(move) {
      const texts = spell(game, move).split(':');
      return [...texts.slice(0, parts.length - 1), texts.slice(parts.length - 1).join(':')];
    },
    join: (texts) => unspell(game, texts.join(':')),
  };
}

/**
 * @param {Part} part
 * @param {string} typed
 * @returns {string | undefined} Nothing unless it is whole numbers that a move could hold.
 */
function readPart({type}, typed) {
  if (type === 'string' || typed.trim() === '') return typed.trim();
  const words = type !== 'array' ? [typed] : (typed.match(/[^\s()[\]]+/g) ?? [])
    .flatMap((word) => (readInteger(word) === undefined ? word.split(',').filter(Boolean) : word));
  const numbers = words.map((word) => Number(readInteger(word)));
  const isWhole = numbers.every((number) => Number.isSafeInteger(number) && number >= 0);
  return isWhole ? numbers.join(':') : undefined;
}

/** @param {string} text Of one part. */
function nameOne(text) {
  if (text.includes(':')) return `(${text.replaceAll(':', ', ')})`;
  return /^\d/.test(text) ? grouped(Number(text)) : text;
}

/**
 * As in "1 to 5, 8 or 13".
 * @param {string[]} texts
 */
function nameAll(texts) {
  /** @type {string[][]} */
  const runs = [];
  for (const text of [...new Set(texts)].sort((a, b) => parseInt(a) - parseInt(b) || 0)) {
    const run = runs.at(-1);
    if (run && Number(run.at(-1)) + 1 === Number(text)) run.push(text);
    else runs.push([text]);
  }
  const names = runs.flatMap((run) =>
    (run.length > 2 ? `${nameOne(run[0])} to ${nameOne(run[run.length - 1])}` : run.map(nameOne)));
  const last = names.pop() ?? '';
  if (names.length >= MOST_NAMED) names.splice(MOST_NAMED - 2, Infinity, '…');
  return names.length > 0 ? `${names.join(', ')} or ${last}` : last;
}

/** @param {Part} part */
function createField(part) {
  const {name, type, choices} = part;
  const label = LABELS[name] ?? name[0].toUpperCase() + name.slice(1);
  const inputs = choices?.map((value) => html('input', {type: 'radio', name, value})) ??
    [html('input', {name, enterkeyhint: 'go', ...type === 'integer' && {inputmode: 'numeric'}})];
  const element = choices
    ? html('div', {role: 'radiogroup', 'aria-label': label}, html('span', {}, label),
      html('div', {class: 'segments'}, ...inputs.map((one) => html('label', {}, one, one.value))))
    : html('label', {}, html('span', {}, label), inputs[0]);
  if (!choices) inputs[0].addEventListener('focus', () => inputs[0].select());
  const read = () => inputs.find(({checked}) => checked || !choices)?.value ?? '';
  return {part, label, element, input: inputs[0], read};
}

export class MoveEntry {
  #typed;
  #fields;
  #handlers;
  #button = html('button', {class: 'option'});
  /** @type {string[][]} The legal moves, part by part. */
  #legal = [];
  #hasMore = false;
  /** @type {string[]} For each part, the only value that it has this turn, or nothing. */
  #implied = [];
  /** Which part a number goes to when it is typed with no field in focus. */
  #amount = 0;

  /**
   * @param {Game} game
   * @param {Handlers} handlers
   */
  constructor(game, handlers) {
    this.#typed = partsOf(game);
    this.#fields = this.#typed.parts.map(createField);
    this.#handlers = handlers;
    this.hasNumbers = this.#typed.parts.some(({choices}) => !choices);
    this.element = html('form', {class: 'entry', autocomplete: 'off', 'aria-label': 'Type a move'},
      ...this.#fields.map(({element}) => element), this.#button);
    this.element.addEventListener('input', () => this.#follow());
    this.element.addEventListener('submit', (event) => {
      event.preventDefault();
      this.#submit();
    });
  }

  /**
   * Starts a turn. What has been typed since the last one stays.
   * @param {Board} board
   * @param {Turn[]} turns The legal ones.
   * @param {boolean} hasMore Whether they are only the first.
   */
  offer(board, turns, hasMore) {
    this.element.hidden = !this.hasNumbers || turns.length === 0;
    if (this.element.hidden) return;
    this.#legal = turns.map(({move}) => this.#typed.split(move));
    this.#hasMore = hasMore;
    const heaps = Array.from({length: board.piles.length / board.width}, (_, heap) => `${heap}`)
      .filter((heap) => heapAt(board, Number(heap)).some(Boolean));
    const isUnused = (/** @type {number} */ at) => this.#legal.every((move) => move[at] === '0');
    const amounts = this.#fields.flatMap(({part: {name, choices}}, at) =>
      (name === 'heap' || choices ? [] : at));
    this.#amount = amounts.find((at) => !isUnused(at)) ?? amounts[0];
    this.#implied = this.#fields.map(({part, element, input, read}, at) => {
      const only = part.name === 'heap' && hasMore
        ? (heaps.length === 1 ? heaps[0] : '')
        : (at !== this.#amount && isUnused(at) ? '0' : '');
      element.hidden = only !== '' && !hasMore && !read() && !input.matches(':focus');
      return only;
    });
    this.#follow();
  }

  clear() {
    this.element.reset();
    if (!this.element.hidden) this.#follow();
  }

  /** @param {string} text Typed with no field in focus. */
  type(text) {
    const {input} = this.#fields[this.#amount];
    input.focus();
    input.value = text;
    this.#follow();
  }

  /** @param {number} heap */
  chooseHeap(heap) {
    const field = this.#fields.find(({part, element}) => part.name === 'heap' && !element.hidden);
    if (!field) return;
    field.input.value = String(heap);
    this.#follow();
  }

  #texts() {
    return this.#fields.map(({part, read}) => readPart(part, read()));
  }

  /**
   * @param {(string | undefined)[]} texts
   * @param {number} count How many of the parts to go by.
   */
  #matching(texts, count = texts.length) {
    return this.#legal.filter((move) =>
      texts.slice(0, count).every((text, at) => !text || text === move[at]));
  }

  /** @returns {{at: number, fault?: string} | {at?: undefined, move: Move, isListed: boolean}} */
  #read() {
    const typed = this.#texts();
    for (const [at, {label, read}] of this.#fields.entries()) {
      const text = typed[at];
      if (text === undefined) {
        return {at, fault: `${quoted(read())} is not a whole number from 0 to 2^53 − 1.`};
      }
      if (!this.#hasMore && this.#matching(typed, at + 1).length === 0) {
        const allowed = nameAll(this.#matching(typed, at).map((move) => move[at]));
        return {at, fault: `${label} can be ${allowed} here, not ${nameOne(text)}.`};
      }
    }
    if (!typed[this.#amount]) return {at: this.#amount};
    const matching = this.#matching(typed);
    const texts = typed.map((text, at) => {
      const isOnly = !this.#hasMore && matching.every((move) => move[at] === matching[0][at]);
      return text || (isOnly ? matching[0][at] : this.#implied[at]);
    });
    if (texts.includes('')) return {at: texts.indexOf('')};
    return {move: this.#typed.join(texts), isListed: this.#matching(texts).length > 0};
  }

  #follow() {
    const typed = this.#texts();
    this.#fields.forEach(({input}, at) => {
      const others = this.#matching(typed.map((text, other) => (other === at ? '' : text)));
      input.placeholder =
        this.#hasMore ? this.#implied[at] : nameAll(others.map((move) => move[at]));
    });
    const read = this.#read();
    const turn = read.at === undefined && read.isListed ? {move: read.move} : undefined;
    const isAsking = read.at !== undefined && read.at !== this.#amount && !read.fault;
    this.#button.replaceChildren(...turn
      ? this.#handlers.drawFace(turn.move)
      : [isAsking ? `Choose “${this.#fields[read.at].label}”` : 'Play']);
    const heap = typed[this.#fields.findIndex(({part}) => part.name === 'heap')];
    this.#handlers.onChoose(turn, heap ? Number(heap) : undefined);
  }

  #submit() {
    const read = this.#read();
    const {input: amount} = this.#fields[this.#amount];
    if (this.#handlers.isWaiting()) {
      amount.select(); // It was typed for a position that nobody has seen yet.
      return;
    }
    if (this.element.querySelector('input:focus')) amount.focus();
    if (read.at === undefined) {
      this.#handlers.onPlay({move: read.move});
    } else if (read.fault) {
      this.clear();
      this.#handlers.onRefuse(new Problem('That move is not allowed', read.fault));
    } else {
      this.#fields[read.at].input.focus();
    }
  }
}
