// Well-known games that are settings of a more general one. Links hold their names.

/** @import {Preset} from '../base/types.js' */

const LAST_MOVE = 'A player who cannot move loses.';

/**
 * @param {string} name
 * @param {string} code
 * @param {string} about
 * @returns {Preset}
 */
function octal(name, code, about) {
  return {name, game: 'octal-game', about: `${about} ${LAST_MOVE}`, request: {values: [12], code}};
}

/**
 * @param {string} name
 * @param {number[]} values
 * @param {string} about
 * @param {string[]} rules
 * @returns {Preset}
 */
function ruled(name, values, about, ...rules) {
  const request = {rules: rules.join('\n'), values};
  return {name, game: 'heap-game', about: `${about} ${LAST_MOVE}`, request};
}

/** @type {Preset[]} */
export const PRESETS = [
  {
    name: '21 sticks',
    game: 'nim',
    about: 'Take 1, 2 or 3 sticks. Whoever takes the last one loses.',
    request: {values: [21], max_take: 3, misere: true},
  },
  {
    name: 'Misère Nim',
    game: 'nim',
    about: 'Take any number of stones from one heap. Whoever takes the last one loses.',
    request: {values: [1, 3, 5, 7], misere: true},
  },
  {
    name: 'Two ends, greedy opponent',
    game: 'row-game',
    about: 'Take one value from either end, for the highest total. The second player is greedy, ' +
      'and always takes the larger end.',
    request: {values: [3, 2, 10, 4], both_ends: true, max_take: 1, greedy_second: true},
  },
  octal('Kayles', '0.77',
    'Knock down one pin, or two that stand together, which may cut their row in two.'),
  octal("Dawson's chess", '0.137',
    'A heap is a row of facing pawns. A move clears one file, and the files next to it.'),
  octal("Dawson's Kayles", '0.07',
    'Knock down two pins that stand together, which may cut their row in two.'),
  octal('Treblecross', '0.007', 'Mark squares of a strip, to be first with three in a row. A ' +
    'heap is a strip plus 2, and a safe mark uses up three of it.'),
  octal('Officers', '0.6',
    'Take one coin from a heap of two or more, and leave the rest as one heap or two.'),
  octal('Guiles', '0.15',
    'Take a whole heap of one or two beans, or take two and leave the rest as two heaps.'),
  ruled('Take at most half', [20], 'Take at least one from a heap, and at most half of it.',
    'n -> n - k for k in range(1, n // 2 + 1)'),
  ruled('Take a prime', [30], 'Take a prime number from a heap.',
    'n -> n - k for k in range(n + 1) if is_prime(k)'),
  ruled("Lasker's Nim", [3, 4, 6], 'Take any number from a heap, or split a heap in two.',
    'n -> k for k in range(n)', 'n -> k, n - k for k in range(1, n)'),
  ruled('Different takes', [14], 'The first player takes 1 or 4, and the second 2 or 3.',
    'n -> n - k for k in [1, 4] if first', 'n -> n - k for k in [2, 3] if second'),
  ruled("Wythoff's queen", [7, 12], 'Move a queen left, up, or diagonally towards the corner.',
    '(x, y) -> (k, y) for k in range(x)', '(x, y) -> (x, k) for k in range(y)',
    '(x, y) -> (x - k, y - k) for k in range(1, x + 1)'),
  ruled("Euclid's game", [25, 7], 'Take a multiple of one number from the other, until one is 0.',
    '(a, b) -> (k, b) if b for k in range(a % b, a, b)',
    '(a, b) -> (a, k) if a for k in range(b % a, b, a)'),
  ruled("Moore's Nim", [2, 3, 5], 'Take any numbers from one or two of three heaps.',
    '(a, b, c) -> (x, y, z) for x in range(a + 1) for y in range(b + 1) for z in range(c + 1) ' +
    'if 0 < (x < a) + (y < b) + (z < c) < 3'),
  ruled('LeetCode 1025', [12], 'Take a number that divides the heap, but not all of it.',
    'n -> n - k for k in range(1, n) if n % k == 0'),
  ruled('LeetCode 464', [15, 6], 'Pick unused numbers from 1 to m until they reach a total. ' +
    'The heap is 2^m − 1, and the total.',
    '(free, left) -> (free - 2**k, max(left - k - 1, 0)) if left for k in range(20) ' +
    'if free >> k & 1'),
];
