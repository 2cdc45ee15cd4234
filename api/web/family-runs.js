// A move is an end of the row, and how many values to take from it.

import {atEnd, layRow} from './board.js';
import {between, named} from './scales.js';
import {TAKE, counted, grouped} from './wording.js';

const ENDS = ['left', 'right'];

/** @type {import('./types.js').Family} */
export const runs = {
  lay: layRow,
  spansOf: (piles, {end, take}) => [atEnd(piles, 0, end, take)],
  menu: (_, options) => ({
    places: named('End', ENDS),
    amounts: () => between('Take', 1, options.length / ENDS.length),
    move: (take, end) => ({end: ENDS[end], take}),
  }),
  verb: TAKE,
  words: ({end, take}, noun) => `${counted(take, noun)} from the ${end}`,
  label: ({end, take}) => `${grouped(take)} ${end}`,
};
