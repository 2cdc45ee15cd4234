// A move cuts the row in two, and keeps one part.

import {atEnd, layRow} from './board.js';
import {counted} from './wording.js';

/** @type {import('./types.js').Family} */
export const cuts = {
  lay: layRow,
  spansOf: (piles, {cut, keep}) => [keep === 'left'
    ? {pile: 0, from: piles[0].front + cut, to: piles[0].back}
    : atEnd(piles, 0, 'left', cut)],
  verb: {order: 'Cut', present: 'cuts', past: 'cut'},
  words: ({cut, keep}, noun) => `after ${counted(cut, noun)} and keep the ${keep} part`,
};
