// A move is the take from each of two heaps: from one of them, or the same from both.

import {atEnd, layHeaps} from './board.js';
import {between, named} from './scales.js';
import {TAKE, grouped} from './wording.js';

const SOURCES = ['heap 0', 'heap 1', 'both'];

/** @type {import('./types.js').Family} */
export const pair = {
  lay: layHeaps,
  spansOf: (piles, takes) => [0, 1].filter((heap) => takes[heap] > 0)
    .map((heap) => atEnd(piles, heap, 'right', takes[heap])),
  menu: ({piles: [{back: one}, {back: other}]}) => ({
    places: named('From', SOURCES),
    amounts: (source) => between('Take', 1, [one, other, Math.min(one, other)][source]),
    move: (take, source) => [[take, 0], [0, take], [take, take]][source],
  }),
  verb: TAKE,
  words: ([one, other]) =>
    `${grouped(one || other)} from ${SOURCES[one && other ? 2 : Number(!one)]}`,
};
