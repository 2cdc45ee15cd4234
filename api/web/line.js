// A line of play laid over a row: who takes which values on which turn.

/** @import {Move, Player} from './types.js' */

/**
 * The state after a turn. The values from `front` up to `back` are still in the row.
 * @typedef {{front: number, back: number, first: number, second: number}} State
 */

/**
 * @param {number} turn Counted from 1.
 * @returns {Player}
 */
export function playerOf(turn) {
  return turn % 2 === 1 ? 'first' : 'second';
}

/**
 * @param {State} state
 * @param {Move} move
 * @returns {[number, number]} The first index that the move takes, and the one after its last.
 */
export function spanOf({front, back}, move) {
  if (move === 'right') return [back - 1, back];
  return [front, front + (typeof move === 'number' ? move : 1)];
}

export class Line {
  /**
   * @param {string[]} typed Values that the API has accepted, which doubles therefore hold exactly.
   * @param {Move[]} moves
   */
  constructor(typed, moves) {
    // Adding zero turns -0 into 0.
    this.values = typed.map((value) => Number(value) + 0);
    this.moves = moves;
    /** The turn on which each value is taken, or 0. */
    this.turns = new Uint32Array(typed.length);
    /** @type {State[]} */
    this.states = [{front: 0, back: typed.length, first: 0, second: 0}];

    for (const move of moves) {
      const turn = this.states.length;
      const state = {...this.states[turn - 1]};
      const [from, to] = spanOf(state, move);
      this.turns.fill(turn, from, to);
      for (let index = from; index < to; index++) state[playerOf(turn)] += this.values[index];
      if (move === 'right') state.back = from;
      else state.front = to;
      this.states.push(state);
    }
  }

  /**
   * @param {number} index
   * @param {number} step How many turns have been played.
   * @returns {Player | 'free'}
   */
  ownerOf(index, step) {
    const turn = this.turns[index];
    return turn > 0 && turn <= step ? playerOf(turn) : 'free';
  }

  /** @param {number} turn */
  gainOf(turn) {
    const player = playerOf(turn);
    return this.states[turn][player] - this.states[turn - 1][player];
  }
}
