// A move is a pile, and the open end of it from which to take one value.

import {atEnd, pileOf} from './board.js';
import {among, named} from './scales.js';
import {TAKE, grouped} from './wording.js';

const ENDS = ['left', 'right'];

/** @param {import('./types.js').Position[string] | undefined} lists */
function pilesOf(lists = []) {
  return /** @type {bigint[][]} */ (lists).map(pileOf);
}

/** @type {import('./types.js').Family} */
export const piles = {
  lay: ({rows, stacks}) =>
    [...pilesOf(rows), ...pilesOf(stacks).map((stack) => ({...stack, isStack: true}))],
  spansOf: (all, {pile, end}) => [atEnd(all, pile, end, 1)],
  menu(_, options) {
    const open = ENDS.map((end) =>
      options.filter(({move}) => move.end === end).map(({move}) => move.pile));
    return {
      places: named('End', ENDS.filter((_name, end) => open[end].length > 0)),
      amounts: (end) => among('Pile', open[end]),
      move: (pile, end) => ({pile, end: ENDS[end]}),
    };
  },
  verb: TAKE,
  words: ({pile, end}) => `the ${end} end of pile ${grouped(pile)}`,
  label: ({pile, end}) => `pile ${grouped(pile)} ${end}`,
};
