// How each family's moves are drawn and worded. Which moves are legal is for the server to say.

import {counted, grouped} from '../base/wording.js';

/** @import {Board, Game, Move, Pile, Position, Span, Turn} from '../base/types.js' */
/** @typedef {{order: string, present: string, past: string}} Verb */
/** @typedef {{name: string, type: string, choices?: string[]}} Part Of a move that is typed. */

/**
 * What the games with one kind of move have in common.
 * @typedef {object} Family
 * @property {(board: Board, turn: Turn) => Span[]} spansOf The pieces that a move takes.
 * @property {(board: Board, taken: Span[], move: Move) => void} [settle] Where they go.
 * @property {(board: Board, move: Move) => Turn[]} [mirrors] Other ways to make a listed move.
 * @property {(board: Board) => number[]} [focus] Where play is, in a row too long to draw whole.
 * @property {(move: Move) => Verb} [verbOf] Where it is not "take".
 * @property {(move: Move, board: Board) => string} words What follows the verb in a sentence.
 * @property {(move: Move, board: Board) => string} [label] What follows it on a button.
 * @property {{parts: Part[], split: (move: Move) => string[], join: (texts: string[]) => Move}}
 *   [typed] Where a move is not typed in the parts that the catalogue gives.
 * @property {boolean} [hasFloor] Its heaps are steps, and the first is the floor.
 * @property {boolean} [showsIndexes]
 */

const SOURCES = ['heap 0', 'heap 1', 'both'];

/**
 * @param {string} order
 * @param {string} past
 * @returns {Verb}
 */
function verb(order, past) {
  return {order, present: `${order.toLowerCase()}s`, past};
}

const TAKE = verb('Take', 'took');

/**
 * Some pieces at one end of a pile. The right end of a heap is its top.
 * @param {Board} board
 * @param {number} pile
 * @param {string} end
 * @param {number} count
 * @returns {Span}
 */
function atEnd({piles}, pile, end, count) {
  const {front, back} = piles[pile];
  const from = end === 'left' ? front : back - count;
  return {pile, from, to: from + count};
}

/** @param {Pile} pile */
export function sizeOf({front, back}) {
  return back - front;
}

/**
 * How many numbers make a heap, which is how many names stand before the first arrow.
 * @param {Position[string]} text Of the rules.
 */
export function widthOf(text = '') {
  return String(text).replace(/#.*/g, '').split('->')[0].split(',').length;
}

/**
 * Heaps of one number or of several, as in "3 and 4" or "(2, 5)".
 * @param {number[]} numbers
 * @param {number} width
 */
export function nameHeaps(numbers, width) {
  return Array.from({length: numbers.length / width}, (_, heap) => {
    const text = numbers.slice(heap * width, (heap + 1) * width).map(grouped).join(', ');
    return width > 1 ? `(${text})` : text;
  }).join(' and ');
}

/** @type {Family} */
const runs = {
  spansOf: (board, {move: {end, take}}) => [atEnd(board, 0, end, take)],
  words: ({end, take}, {game}) => `${counted(take, game.noun)} from the ${end}`,
  label: ({end, take}) => `${grouped(take)} ${end}`,
};

/** @type {Family} */
const picks = {
  spansOf: (_, {move}) => [{pile: 0, from: move, to: move + 1}],
  focus: ({moves}) => [moves.at(-1) ?? 0],
  words: (index, {game}) => `${game.noun} #${grouped(index)}`,
  // Where there are points, the button shows the gain.
  label: (index, {piles: [{values}], game}) =>
    `#${grouped(index)}${game.scoring === 'win' ? `, worth\u00a0${grouped(values[index])}` : ''}`,
  showsIndexes: true,
};

/** @type {Family} */
const heaps = {
  spansOf: (board, {move: {heap, take}}) => [atEnd(board, heap, 'right', take)],
  words: ({heap, take}) => `${grouped(take)} from heap ${grouped(heap)}`,
};

/** @type {Family} */
const splitting = {
  spansOf(board, {move: {heap: pile, take, split}, isFromLeft}) {
    if (split === 0) return [atEnd(board, pile, isFromLeft ? 'left' : 'right', take)];
    const moved = {...atEnd(board, pile, 'right', split), isMoved: true};
    return [{pile, from: moved.from - take, to: moved.from}, moved];
  },
  settle({piles}, [{pile, from}, moved]) {
    if (!moved) return;
    piles[pile].back = from;
    piles.push({values: [], front: 0, back: moved.to - moved.from, origin: pile});
  },
  // The server lists a move with the smaller part split off, and accepts it with either.
  mirrors: ({piles}, move) => [move.split === 0
    ? {move, isFromLeft: true}
    : {move: {...move, split: sizeOf(piles[move.heap]) - move.take - move.split}}],
  verbOf: ({take}) => (take === 0 ? verb('Split', 'split') : TAKE),
  words({heap, take, split}) {
    if (take === 0) return `${grouped(split)} off heap ${grouped(heap)}`;
    const parting = split > 0 ? `, splitting off ${grouped(split)}` : '';
    return `${grouped(take)} from heap ${grouped(heap)}${parting}`;
  },
};

/** @type {Family} */
const rules = {
  spansOf: ({piles, width}, {move: {heap, to}}) => Array.from({length: width}, (_, place) => {
    const pile = heap * width + place;
    return {pile, from: to[place], to: piles[pile].back, isMoved: to.length > width};
  }).filter((span) => span.from !== span.to || span.isMoved)
    .map((span) => ({...span, from: Math.min(span.from, span.to)})),
  settle({piles, width}, _, {heap, to}) {
    /** @type {number[]} */ (to).forEach((back, place) => {
      if (place < width) piles[heap * width + place].back = back;
      else piles.push({values: [], front: 0, back, origin: heap});
    });
  },
  verbOf: () => verb('Change', 'changed'),
  words: ({heap, to}, {width}) => `heap ${grouped(heap)} to ${nameHeaps(to, width)}`,
};

/** @type {Record<string, Family>} By their names in the catalogue. */
const FAMILIES = {
  front: {
    spansOf: (board, {move}) => [atEnd(board, 0, 'left', move)],
    focus: ({piles}) => [piles[0].front],
    words: (take, {game}) => counted(take, game.noun),
    label: grouped,
  },
  ends: {
    spansOf: (board, {move}) => [atEnd(board, 0, move, 1)],
    words: (end) => `the ${end} end`,
    label: (end) => end,
  },
  runs,
  'custom-row': runs,
  piles: {
    spansOf: (board, {move: {pile, end}}) => [atEnd(board, pile, end, 1)],
    words: ({pile, end}) => `the ${end} end of pile ${grouped(pile)}`,
    label: ({pile, end}) => `pile ${grouped(pile)} ${end}`,
  },
  picks,
  circle: {
    ...picks,
    focus({piles: [{values: {length}}], moves}) {
      const gone = new Set(moves);
      const edges = moves.filter((index) =>
        !gone.has((index + 1) % length) || !gone.has((index + length - 1) % length));
      return edges.length > 0 ? edges.sort((a, b) => a - b) : [moves.at(-1) ?? 0];
    },
  },
  merges: {
    spansOf: (board, {move}) =>
      [atEnd(board, 0, 'left', board.piles[0].merged === undefined ? move : move - 1)],
    settle({piles: [row]}, [{from, to}]) {
      row.merged = row.values.slice(from, to).reduce((sum, value) => sum + value, row.merged ?? 0);
    },
    focus: ({taken}) => [taken.at(-1)?.[0].to ?? 0],
    verbOf: () => verb('Merge', 'merged'),
    words: (count, {game}) => counted(count, game.noun),
    label: grouped,
  },
  cuts: {
    spansOf: (board, {move: {cut, keep}}) => [keep === 'left'
      ? atEnd(board, 0, 'right', sizeOf(board.piles[0]) - cut)
      : atEnd(board, 0, 'left', cut)],
    verbOf: () => verb('Cut', 'cut'),
    words: ({cut, keep}, {game}) => `after ${counted(cut, game.noun)} and keep the ${keep} part`,
  },
  heap: {spansOf: (board, {move}) => [atEnd(board, 0, 'right', move)], words: grouped},
  heaps,
  stairs: {
    ...heaps,
    settle({piles}, [{pile, from, to}]) {
      piles[pile - 1].back += to - from;
    },
    verbOf: () => verb('Move', 'moved'),
    words: ({heap, take}) => `${grouped(take)} down from heap ${grouped(heap)}`,
    hasFloor: true,
  },
  pair: {
    spansOf: (board, {move}) => [0, 1].filter((heap) => move[heap] > 0)
      .map((heap) => atEnd(board, heap, 'right', move[heap])),
    words: (move) => `${grouped(move[0] || move[1])} from ${sourceOf(move)}`,
    typed: {
      parts: [{name: 'from', type: 'string', choices: SOURCES}, {name: 'take', type: 'integer'}],
      split: (move) => [sourceOf(move), String(move[0] || move[1])],
      join: ([source, take]) => ['heap 1', 'heap 0'].map((other) => (source === other ? 0 : +take)),
    },
  },
  splitting,
  rules,
};

/** @param {number[]} takes From each of two heaps. */
function sourceOf([one, other]) {
  return SOURCES[one && other ? 2 : Number(!one)];
}

/** @param {Game} game */
export function familyOf(game) {
  return FAMILIES[game.family];
}

/**
 * A move in words, as in "took 2 coins".
 * @param {Board} board
 * @param {Move} move
 * @param {keyof Verb | 'label'} form
 */
export function describe(board, move, form) {
  const {verbOf = () => TAKE, words, label = words} = familyOf(board.game);
  return form === 'label'
    ? `${verbOf(move).order} ${label(move, board)}`
    : `${verbOf(move)[form]} ${words(move, board)}`;
}

/**
 * A move as short text that no other move of the game has: its parts, with colons between.
 * @param {Game} game
 * @param {Move} move
 */
export function spell({move: {type, parts}}, move) {
  return [type === 'object' ? parts.map(({name}) => move[name]) : move].flat(2).join(':');
}

/**
 * The reverse of `spell`. What a double cannot hold exactly stays text, for the API to refuse.
 * @param {Game} game
 * @param {string} text
 * @returns {Move}
 */
export function unspell({move: {type, parts}}, text) {
  /** @type {unknown[]} */
  const values = text.split(':')
    .map((part) => (/^\d+$/.test(part) && Number.isSafeInteger(+part) ? Number(part) : part));
  if (parts[parts.length - 1].type === 'array') values.push(values.splice(parts.length - 1));
  if (values.length !== parts.length) return text;
  if (type === 'array') return values;
  return type === 'object'
    ? Object.fromEntries(parts.map(({name}, index) => [name, values[index]]))
    : values[0];
}
