import assert from 'node:assert/strict';

import {suite} from './harness.js';

suite('rules of your own', (test) => {
  test('marks a fault at its line and column, so that typing mends it', async (app) => {
    await app.open('#game=heap-game&values=9');
    await app.solve('\n# Halve it.\nn -> n / 2 if n', 'Rules');
    assert.match(await app.problem(), /^Line 3, column 8: .*\/\//);
    assert.equal(await app.text('.editor mark'), '/');
    await app.type('//');
    assert.deepEqual(await app.texts('.editor mark'), []);
    await app.key('Control+Enter');
    assert.equal(await app.headline(), 'Second wins');
  }, {failsRequests: true});

  test('starts from a well-known game, plays it, and keeps its rules in a link', async (app) => {
    await app.open('#game=heap-game');
    await app.press("Lasker's Nim");
    const rules = `${await app.field('Rules').inputValue()}\nn -> n + 1 - 3 # 100% & more`;
    await app.solve(rules, 'Rules');
    await app.press('A friend');
    await app.type('2, 4\n');
    assert.equal(await app.news(), 'First changed heap 2 to 2 and 4.');
    await app.open(await app.copy('Copy link'));
    assert.equal(await app.field('Rules').inputValue(), rules);
    assert.deepEqual(await app.texts('.size'), ['3', '4', '2', '4']);
  });

  test('shows the losing pairs in a grid, and who wins where that is all', async (app, page) => {
    await app.open('#game=heap-game&view=table');
    await app.press("Wythoff's queen");
    const lost = () => page.locator('.lost').evaluateAll((all) => all.map(({title}) => title));
    assert.deepEqual(await lost(), ['0, 0', '1, 2', '2, 1', '3, 5', '4, 7', '5, 3', '6, 10', '7, 4',
      '10, 6'].map((pair) => `(${pair}): 0`));
    await app.button('Up to 24').click();
    await page.getByTitle('(12, 20): 0').waitFor();
    await app.press('Different takes');
    assert.equal(await app.headline(), 'Who wins');
    assert.deepEqual((await app.texts('.cell')).slice(0, 2), ['0 0', '1 1']);
  });
});
