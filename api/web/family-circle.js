// A move is the index of a value in a circle.

import {picks} from './family-picks.js';
import {among} from './scales.js';

/** @type {import('./types.js').Family} */
export const circle = {
  ...picks,
  focus({piles: [{values: {length}}], moves}) {
    const gone = new Set(moves);
    const edges = moves.filter((index) =>
      !gone.has((index + 1) % length) || !gone.has((index + length - 1) % length));
    return edges.length > 0 ? edges : [moves.at(-1) ?? 0];
  },
  menu: (_, options) =>
    ({amounts: () => among('Index', options.map(({move}) => move)), move: (index) => index}),
};
