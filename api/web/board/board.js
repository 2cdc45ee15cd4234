// Lays a position out as piles, and marks on them what each turn took.

import {familyOf, sizeOf, widthOf} from './families.js';

/** @import {Board, Game, Pile, Player, Position, Turn} from '../base/types.js' */

/**
 * @param {number} turn Counted from 1.
 * @returns {Player}
 */
export function playerOf(turn) {
  return turn % 2 === 1 ? 'first' : 'second';
}

/** @param {Position[string]} list Values that the API has accepted, which doubles hold exactly. */
function numbersOf(list) {
  return /** @type {bigint[]} */ (list).map(Number);
}

/**
 * @param {Position[string]} list
 * @returns {Pile}
 */
function pileOf(list) {
  const values = numbersOf(list);
  return {values, front: 0, back: values.length};
}

/**
 * @param {Game} game
 * @param {Position} position
 * @returns {Pile[]}
 */
function lay({picture}, {values, second_values: others, rows = [], stacks = []}) {
  if (picture === 'heaps') return numbersOf(values).map((back) => ({values: [], front: 0, back}));
  if (picture !== 'piles') {
    return [{...pileOf(values), secondValues: others ? numbersOf(others) : undefined}];
  }
  return [.../** @type {bigint[][]} */ (rows).map(pileOf),
    .../** @type {bigint[][]} */ (stacks).map((stack) => ({...pileOf(stack), isStack: true}))];
}

/** @param {Pile[]} piles */
export function largestOf(piles) {
  return piles.reduce((most, {back}) => Math.max(most, back), 0);
}

/**
 * @param {{game: Game, position: Position}} setting
 * @param {Turn[]} turns Which the API has given or accepted.
 */
export function boardAfter({game, position}, turns) {
  const {spansOf, settle} = familyOf(game);
  const piles = lay(game, position);
  /** @type {Board} */
  const board =
    {game, piles, width: widthOf(position.rules), largest: largestOf(piles), moves: [], taken: []};
  for (const turn of turns) {
    const spans = spansOf(board, turn);
    for (const {pile, from, to} of spans) {
      if (to === piles[pile].back) piles[pile].back = from;
      else if (from === piles[pile].front) piles[pile].front = to;
    }
    settle?.(board, spans, turn.move);
    board.moves.push(turn.move);
    board.taken.push(spans);
  }
  return board;
}

/**
 * @param {Board} board
 * @param {number} heap
 * @returns {number[]} Its one number, or its several.
 */
export function heapAt({piles, width}, heap) {
  return piles.slice(heap * width, (heap + 1) * width).map(sizeOf);
}
