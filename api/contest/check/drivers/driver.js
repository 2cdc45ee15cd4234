// Calls the function in solution.js for each input; see runner.h.
// Usage: driver.js FUNCTION RETURNS ARGUMENT_COUNT

'use strict';

const fs = require('fs');
const vm = require('vm');

/** @typedef {number | bigint} Integer */
/** @typedef {(...values: (Integer | Integer[])[]) => unknown} Solver */

const [name, returns, count] = process.argv.slice(2);

/**
 * The bare function, or that of a class Solution. One with more arguments, in a file that reads
 * its input, belongs to a whole program.
 * @returns {Solver}
 */
function load() {
  const source = fs.readFileSync('solution.js', 'utf8').replace(/^#!.*/, '');
  const found = (/** @type {string} */ word) => `typeof ${word} === 'function' ? ${word} : null`;
  const [bare, Solution] = vm.compileFunction(
    `${source}\n;return [${found(name)}, ${found('Solution')}];`,
    ['require', 'module', 'exports'], {filename: 'solution.js'})(require, {exports: {}}, {});
  const solver = bare ?? Solution?.prototype[name];
  const isHelper = solver?.length > Number(count) && /stdin|readFileSync/.test(source);
  if (solver === undefined || isHelper) {
    throw new Error(`There is no function ${name} with ${count} arguments.`);
  }
  return bare ?? ((...values) => new Solution()[name](...values));
}

/**
 * An integer that a double cannot hold is a BigInt.
 * @param {string} line
 * @returns {Integer | Integer[]}
 */
function parse(line) {
  const values = (line.match(/-?\d+/g) ?? [])
    .map((digits) => Number.isSafeInteger(Number(digits)) ? Number(digits) : BigInt(digits));
  return line.startsWith('[') ? values : values[0];
}

const solve = load();
const calls = fs.openSync('/dev/fd/100', 'r');
const answers = fs.openSync('/dev/fd/101', 'w');
const buffer = Buffer.alloc(1 << 16);
fs.writeSync(answers, '\0');
for (let text = '', length; (length = fs.readSync(calls, buffer)) > 0;) {
  text += buffer.toString('latin1', 0, length);
  const lines = text.endsWith('\n') ? text.trimEnd().split('\n') : [];
  if (lines.length === Number(count)) {
    text = '';
    const result = solve(...lines.map(parse));
    const isTruth = returns === 'bool' && ['number', 'bigint'].includes(typeof result);
    fs.writeSync(answers, `${isTruth ? Boolean(result) : String(result)}\n\0`);
  }
}
