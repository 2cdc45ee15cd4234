// Runs a solution as a program, or calls its function for each input; see runner.h.
// Usage: driver.js [SOURCE [FUNCTION RETURNS ARGUMENT_COUNT]]

'use strict';

const fs = require('fs');
const {createRequire} = require('module');
const vm = require('vm');

/** @typedef {number | bigint} Integer */
/** @typedef {(...values: (Integer | Integer[])[]) => unknown} Solver */

const [source, name, returns, count] = process.argv.splice(2);

/**
 * Runs the file as a module in the folder that it came from, with some more code at its end.
 * @param {string} ending
 */
function load(ending) {
  const folder = fs.realpathSync('takeaway/beside');
  const path = `${folder}/${source}`;
  const own = {exports: {}};
  const ownRequire = Object.assign(createRequire(path), name === undefined ? {main: own} : {});
  const code = `${fs.readFileSync(source, 'utf8').replace(/^#!.*/, '')}\n;${ending}`;
  const parameters = ['require', 'module', 'exports', '__filename', '__dirname'];
  return vm.compileFunction(code, parameters, {filename: source})
    .call(own.exports, ownRequire, own, own.exports, path, folder);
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

/** The function is a bare one, or a method of a class Solution. */
function answerCalls() {
  const calls = fs.openSync('/proc/self/fd/100', 'r');
  const answers = fs.openSync('/proc/self/fd/101', 'w');
  const found = (/** @type {string} */ word) => `typeof ${word} === 'function' ? ${word} : null`;
  const [bare, Solution] = load(`return [${found(name)}, ${found('Solution')}];`);
  const declared = bare ?? Solution?.prototype[name];
  if (declared === undefined) {
    fs.writeSync(answers, 'misfit');
    return;
  }
  // A parameter too many may be one that the function can do without, so it is still tried.
  fs.writeSync(answers, declared.length > Number(count) ? 'misfit\0' : '\0');
  /** @type {Solver} */
  const solve = bare ?? ((...values) => new Solution()[name](...values));
  const buffer = Buffer.alloc(1 << 16);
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
}

if (name !== undefined) {
  answerCalls();
} else if (source !== undefined) {
  load('');
}
