// A move is an end of the row, and how many values to take from it.

import {atEnd, layRow} from './board.js';
import {among, named} from './scales.js';
import {TAKE, counted, grouped} from './wording.js';

const ENDS = ['left', 'right'];

/** @type {import('./types.js').Family} */
export const runs = {
  lay: layRow,
  spansOf: (piles, {end, take}) => [atEnd(piles, 0, end, take)],
  menu(_, options) {
    const open = ENDS.filter((end) => options.some(({move}) => move.end === end));
    return {
      places: named('End', open),
      amounts: (end) => among('Take',
        options.filter(({move}) => move.end === open[end]).map(({move}) => move.take)),
      move: (take, end) => ({end: open[end], take}),
    };
  },
  verb: TAKE,
  words: ({end, take}, noun) => `${counted(take, noun)} from the ${end}`,
  label: ({end, take}) => `${grouped(take)} ${end}`,
};
