import assert from 'node:assert/strict';

import {suite} from './harness.js';

const WAYS_TO_WRITE_THE_ROW = [
  '10,-2,300',
  '10, -2, 300,',
  '  10  -2 300 ',
  '10;-2;300',
  '10\t-2\t300\r\n',
  '\ufeff10\r\n-2\r\n\r\n300\r\n',
  '10\r-2\r300',
  '10, -2,\n300',
  '10 -2\n300',
  '10\u00a0−2,\u00a0300',
  '[10,-2,300]',
  '[[10,-2,300]]',
  '\ufeff[\r\n\t\t10,\r\n\t\t-2,\r\n\t\t300,\r\n];\r\n',
  '1e1 -2.00 300',
  '010 -002 +300',
  '"10","-2","300"',
  'piles = [10,-2,300]',
  'Input: 10 -2 300',
  'Example 1:\n\nInput: stoneValue = [10,-2,300]\nOutput: 308\nExplanation: 10 - 2 = 8.',
  '```\n10,-2,300\n,,\n```',
  '１０ －２ ３００',
  '{10,-2,300}',
  'int row[3] = {10, -2, 300};',
  '{"values":[10,-2,300],"moves":true}',
];

// What is pasted, and the buttons that then stand for its readings.
const AMBIGUOUS = [
  ['5\n1\n3\n1\n7\n2\n', '5 is the count: 1, 3, 1, 7, 2', '5 is a value: 5, 1, 3, 1, 7, 2'],
  ['4\n4 5 1 3', '4 is the count: 4, 5, 1, 3', '4 is a value: 4, 4, 5, 1, 3'],
  ['3 5 1 4', '3 is the count: 5, 1, 4', '3 is a value: 3, 5, 1, 4'],
  ['9\n4 5', '9 is the count: 4, 5', '9 is a value: 9, 4, 5'],
  ['2\n2\n1 2\n1\n7', 'Case 1: 1, 2', 'Case 2: 7', 'All 6 values: 2, 2, 1, 2, 1, 7'],
  ['2\n4 5\n0', 'Case 1: 4, 5', 'All 4 values: 2, 4, 5, 0'],
  ['1,000 2,500', 'One number: 1000', 'All 4 values: 1, 0, 2, 500'],
  ['[1,000, 7]', 'One number: 1000', 'All 3 values: 1, 0, 7'],
  ['7 2 000', 'One number: 2000', 'All 3 values: 7, 2, 0'],
  ['12,345', 'One number: 12345', 'All 2 values: 12, 345'],
  ['2.000 3.000', 'One number: 2000', 'All 2 values: 2, 3'],
  ['1\u202f234\n56', 'One number: 1234', 'All 3 values: 1, 234, 56'],
  ['1,5;2,5', 'All 4 values: 1, 5, 2, 5'],
  ['7,2,3\n4,5,6', 'Line 1: 7, 2, 3', 'Line 2: 4, 5, 6', 'All 6 values: 7, 2, 3, 4, 5, 6'],
  ['[1,2]\n[3]', 'List 1: 1, 2', 'List 2: 3'],
  ['{"values":[1],"history":[1]}', 'Leave it out'],
];

const UNREADABLE = [
  ['1 1.5', '“1.5” is not a whole number.'],
  ['1.0000000000000000001', '“1.0000000000000000001” is not a whole number.'],
  ['Score\n1\n2', '“Score” is not a whole number.'],
  ['0x10', '“0x10” is not a whole number.'],
  ['[1,2', '“[1” is not a whole number.'],
  ['4 [1,2]', '“4” stands outside the brackets.'],
  ['<b>7</b>', '“<b>7</b>” is not a whole number.'],
  ['{"values":[1,null]}', '“null” is not a whole number.'],
  ['{"values":[1,', 'It starts as a JSON request, but is not valid JSON.'],
  ...['1,,2', '1\t\t2', '[,1]'].map((text) =>
    [text, 'Two separators have nothing between them. Write 0 there, or close the gap.']),
];

suite('input', (test) => {
  test('reads a row however it was pasted', async (app) => {
    await app.open();
    for (const text of WAYS_TO_WRITE_THE_ROW) {
      await app.solve(text);
      assert.deepEqual(await app.texts('.value'), ['10', '−2', '300'], JSON.stringify(text));
    }
  });

  test('offers each reading in place of a guess', async (app) => {
    await app.open();
    for (const [text, ...readings] of AMBIGUOUS) {
      await app.solve(text);
      assert.deepEqual(await app.remedies(), readings, JSON.stringify(text));
      assert.deepEqual(await app.tiles(), []);
    }
  });

  test("gives the judges' answers to their samples, once the count is dropped", async (app) => {
    await app.open();
    await app.solve('5\n1\n3\n1\n7\n2\n');
    await app.press('5 is the count');
    assert.deepEqual(await app.totals(), [9, 5]);
    await app.choose('Card Game');
    await app.solve('4\n4 5 1 3');
    await app.press('4 is the count');
    assert.deepEqual(await app.totals(), [8, 5]);
    await app.solve('3\n1,000\n2,000\n3,000');
    await app.press('One number');
    await app.press('3 is a value');
    assert.deepEqual(await app.texts('.value'), ['3', '1,000', '2,000', '3,000']);
  });

  test('says in its own words what cannot be read', async (app) => {
    await app.open();
    for (const [text, reason] of UNREADABLE) {
      await app.solve(text);
      assert.equal(await app.problem(), reason);
    }
  });

  test('shares a pasted request, or a pair of lists, among the fields', async (app) => {
    await app.open();
    await app.solve('{"values": [1, 3, 1, 7, 2], "max_take": 5}');
    assert.equal(await app.field('Take limit').inputValue(), '5');
    assert.deepEqual(await app.totals(), [14, 0]);
    await app.choose('Stone Game VI');
    await app.solve('Input: aliceValues = [1,3], bobValues = [2,1]');
    assert.deepEqual(await app.texts('.value'), ['1 2', '3 1']);
  });

  test('reads piles one a line, or in brackets', async (app) => {
    await app.open('#game=stacks-game&rows=9;');
    for (const text of ['1 2\n3', 'rows = [[1,2],[3]]']) {
      await app.solve(text, 'Rows');
      assert.match(await app.text('#curl'), /\{"rows":\[\[1,2\],\[3\]\],"moves"/);
    }
  });

  test('reads one number however it is written, and never rounds it', async (app) => {
    await app.open('#game=block-game');
    for (const [text, length] of [
      ['1,000,000,000,000,000,001', '1000000000000000001'], ['n = 10^18', '1000000000000000000'],
      ['1 000', '1000'], ['+007', '7'], ['9.223372036854775807e18', '9223372036854775807'],
      ['{"length":9007199254740993}', '9007199254740993'],
    ]) {
      await app.solve(text, 'Chain length');
      assert.ok((await app.text('#curl')).includes(`{"length":${length},`), text);
    }
  });

  test('selects the value at fault, so that typing mends it', async (app, page) => {
    await app.open('#game=stone-game-v');
    for (const text of ['piles = [10, 20, 3.5, 40]', 'Input: 10 20 -3 40']) {
      await app.solve(text);
      assert.doesNotMatch(await app.text('#problem'), /values\[|_|422/);
      await page.keyboard.type('30');
      await app.key('Control+Enter');
      assert.deepEqual(await app.texts('.value'), ['10', '20', '30', '40']);
      assert.equal(await app.text('#problem'), '');
    }
  }, {failsRequests: true});

  test("names the field at fault as the form does, with the API's reason", async (app, page) => {
    await app.open('#game=stone-game-ii&max_take=3');
    assert.equal(await app.field('Take limit').getAttribute('aria-invalid'), 'true');
    assert.match(await app.problem(), /^Take limit is 3, but/);
    await app.follow('#game=block-game&length=9223372036854775808');
    assert.equal(await page.locator('[aria-invalid=true]').inputValue(), '9223372036854775808');
    assert.match(await app.problem(), /^Chain length is 9223372036854775808, but/);
  }, {failsRequests: true});

  test("explains a gateway's error page, and tries again", async (app, page) => {
    await page.route('**/v1/games', (route) => route.fulfill({status: 502, body: '<h1>Down</h1>'}),
      {times: 1});
    await app.open();
    assert.match(await app.text('#stage'), /could not be loaded.*HTTP 502/);
    await app.button('Try again').click();
    await page.locator('.tiles').waitFor();
  }, {failsRequests: true});
});
