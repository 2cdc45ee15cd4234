// A move is the index of any value that is still in the row.

import {numbersOf, pileOf} from './board.js';
import {among} from './scales.js';
import {TAKE, grouped} from './wording.js';

/** @import {Board, Family} from './types.js' */

/** @param {Board} board */
function runningSum({piles: [{values}], moves}) {
  return moves.reduce((sum, index) => sum + BigInt(values[index]), 0n);
}

/** @type {Family} */
export const picks = {
  lay: ({values, second_values: others}) =>
    [{...pileOf(values), secondValues: others ? numbersOf(others) : undefined}],
  spansOf: (_, index) => [{pile: 0, from: index, to: index + 1}],
  focus: ({moves}) => [moves.at(-1) ?? 0],
  menu({piles, moves}) {
    const gone = new Set(moves);
    const free = among('Index', [...piles[0].values.keys()].filter((index) => !gone.has(index)));
    return {amounts: () => free, move: (index) => index};
  },
  verb: TAKE,
  words: (index, noun) => `${noun} #${grouped(index)}`,
  label(index, {piles: [{values}], game}) {
    // Where there are points, the button shows the gain.
    const hasValue = game.scoring === 'win' && index in values;
    return `#${grouped(index)}${hasValue ? `, worth\u00a0${grouped(values[index])}` : ''}`;
  },
  runningSum,
  showsIndexes: true,
};
