// Well-known games that are settings of a more general one.

/** @import {Preset} from './types.js' */

const PRIMES = [2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37, 41, 43, 47, 53, 59, 61, 67, 71, 73, 79,
  83, 89, 97];

/** @type {Preset[]} */
export const PRESETS = [
  {name: '21 sticks', game: 'nim', request: {values: [21], max_take: 3, misere: true}},
  {name: 'Misère Nim', game: 'nim', request: {values: [1, 3, 5, 7], misere: true}},
  {name: 'Take a prime to 97', game: 'subtraction-game', request: {values: [30], takes: PRIMES}},
  {name: 'Kayles', game: 'octal-game', request: {values: [12], code: '0.77'}},
  {name: "Dawson's chess", game: 'octal-game', request: {values: [12], code: '0.137'}},
  {name: "Dawson's Kayles", game: 'octal-game', request: {values: [12], code: '0.07'}},
  {
    name: 'Two ends, greedy opponent',
    game: 'row-game',
    request: {values: [3, 2, 10, 4], both_ends: true, max_take: 1, greedy_second: true},
  },
];
