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
  '\ufeff[\r\n\t\t10,\r\n\t\t-2,\r\n\t\t300,\r\n];\r\n',
  '1e1 -2.00 300',
];

const AMBIGUOUS = [
  ['1,000 2,500', /“1,000” can be read in two ways/],
  ['1,234,567\r\n89', /“1,234,567”/],
  ['1,234.00\n5', /“1,234.00”/],
  ['1,5;2,5', /“1,5”/],
  ['2.000 3.000', /“2.000”/],
  ['1\u202f234\n56', /“1\u202f234”/],
  ['1\t10\r\n2\t20\r\n3\r\n', /table/],
  ['1,2,3\n4,5,6', /table/],
  ['4\n1 2 5 2', /judge's count/],
  ['1,,2', /missing/],
  ['1\t\t2', /missing/],
  ['[,1]', /missing/],
];

// What is typed, and the list that must reach the API.
const REFUSED_BY_THE_API = [
  ['9007199254740993', '[9007199254740993]'],
  ['1 1.5', '[1,1.5]'],
  ['1.0000000000000000001', '[1.0000000000000000001]'],
  ['1,000', '[1,000]'],
  ['"1","2"', '["1","2"]'],
  ['Score\n1\n2', '["Score",1,2]'],
  ['0x10', '["0x10"]'],
  ['[1,2]\n[3]', '[1,"2]","[3"]'],
  ['1],"history":[1', '["1]","\\"history\\":[1"]'],
];

suite('input', (test) => {
  test('reads a row however it was pasted', async (app) => {
    await app.open();
    for (const text of WAYS_TO_WRITE_THE_ROW) {
      await app.solve(text);
      assert.deepEqual(await app.texts('.value'), ['10', '−2', '300'], JSON.stringify(text));
    }
  });

  test('refuses to guess', async (app) => {
    await app.open();
    for (const [text, reason] of AMBIGUOUS) {
      await app.solve(text);
      assert.match(await app.text('#problem'), reason, JSON.stringify(text));
      assert.deepEqual(await app.tiles(), []);
    }
  });

  test('reads a table in brackets as it stands', async (app) => {
    await app.open();
    await app.solve('[1,200\n3,400]');
    assert.deepEqual(await app.texts('.value'), ['1', '200', '3', '400']);
  });

  test('cautions about a row that may have been meant another way', async (app) => {
    await app.open();
    await app.solve('3\n5\n1\n4\n');
    assert.match(await app.text('#values-note'), /^4 values\. If the opening 3 is a judge's count/);
    await app.solve('12,345');
    assert.match(await app.text('#values-note'), /^2 values\. If this is one number/);
  });

  test("sends bad values as typed, and shows the API's own words", async (app, page) => {
    await app.open();
    for (const [text, list] of REFUSED_BY_THE_API) {
      const [request] = await Promise.all([page.waitForRequest('**/solve'), app.solve(text)]);
      assert.equal(request.postData(), `{"values":${list},"moves":true}`);
      const {detail} = await app.ask('coin-game', 'solve', request.postData());
      assert.equal(await app.problem(), detail);
    }
  }, {failsRequests: true});

  test('selects the value at fault, so that typing mends it', async (app, page) => {
    await app.open();
    await app.solve('[10, 20, 3.5, 40]');
    await page.keyboard.type('30');
    await page.keyboard.press('Control+Enter');
    await app.settled();
    assert.deepEqual(await app.texts('.value'), ['10', '20', '30', '40']);
    assert.equal(await app.text('#problem'), '');
  }, {failsRequests: true});

  test('marks the field at fault', async (app, page) => {
    const invalid = () => page.locator('[aria-invalid=true]').getAttribute('id');
    await app.open('#game=stone-game-ii&max_take=3');
    assert.equal(await invalid(), 'max-take');
    await app.open('#game=block-game&length=9223372036854775808');
    assert.equal(await invalid(), 'length');
    assert.match(await app.problem(), /9223372036854775808/);
  }, {failsRequests: true});

  test('keeps markup as text', async (app, page) => {
    await app.open();
    await app.solve('<b>7</b>');
    assert.match(await app.problem(), /<b>7<\/b>/);
    assert.equal(await page.locator('b').count(), 0);
    await app.open('#game=<b>go</b>');
    assert.match(await app.problem(), /<b>go<\/b>/);
    assert.equal(await page.locator('b').count(), 0);
  }, {failsRequests: true});

  test("explains a gateway's error page", async (app, page) => {
    await page.route('**/v1/games', (route) => route.fulfill({status: 502, body: '<h1>Down</h1>'}));
    await app.open();
    assert.match(await app.text('#problem'), /HTTP 502/);
    assert.match(await app.text('#stage'), /could not be loaded/);
  }, {failsRequests: true});
});
