import assert from 'node:assert/strict';

import {suite} from './harness.js';

const COINS = '#game=coin-game&values=1,3,1,7,2';

const exact = (text) => BigInt(text.replace(/\D/g, ''));

suite('solving', (test) => {
  test('opens on a solved example', async (app) => {
    await app.open();
    const values = await app.field('Values').inputValue();
    const solution = await app.ask('coin-game', 'solve', `[${values}]`);
    assert.deepEqual(await app.totals(), [solution.score, solution.second_player_score]);
    assert.equal(await app.headline(), `First wins by ${solution.margin}`);
  });

  test('marks each tile with who takes it and when', async (app) => {
    await app.open(COINS);
    assert.deepEqual(await app.tiles(),
      ['1 first 1', '3 second 2', '1 first 3', '7 first 3', '2 second 4']);
    await app.follow('#game=card-game&values=1,-2,9');
    assert.deepEqual(await app.tiles(), ['1 second 2', '−2 first 3', '9 first 1']);
  });

  test('steps by buttons, keys and slider', async (app, page) => {
    await app.open(COINS);
    await app.press('Start');
    assert.deepEqual(await app.tiles(), ['1', '3', '1', '7', '2']);
    await app.press('Next turn');
    await page.keyboard.press('ArrowRight');
    assert.deepEqual(await app.tiles(), ['1 first 1', '3 second 2', '1', '7', '2']);
    await page.keyboard.press('End');
    await page.keyboard.press('ArrowRight');
    await page.keyboard.press('ArrowLeft');
    assert.equal(await app.text('.narration'), 'Turn 3 of 4: First takes 2 coins for +8.');
    assert.deepEqual(await app.totals(), [9, 3]);
    await page.getByRole('slider').press('ArrowLeft');
    assert.deepEqual(await app.totals(), [1, 3]);
  });

  test('steps by arrow key once a game is chosen, but not from a text field', async (app) => {
    await app.open(COINS);
    await app.field('Values').press('ArrowLeft');
    assert.deepEqual(await app.totals(), [9, 5]);
    await app.search('');
    await app.press('Card Game');
    await app.key('ArrowLeft');
    assert.equal(await app.text('#game-name'), 'Card Game');
    assert.match(await app.text('.narration'), /^Turn 3 of 4/);
  });

  test('draws 10,000 rolled values as a strip, with tiles at both ends', async (app, page) => {
    await app.open('#game=card-game');
    await page.locator('#roll-size').selectOption('10000');
    await app.press('Roll');
    const values = (await app.field('Values').inputValue()).split(', ');
    const solution = await app.ask('card-game', 'solve', `[${values}]`);
    assert.equal(values.length, 10_000);
    assert.deepEqual(await app.totals(), [solution.score, solution.second_player_score]);
    await app.press('Start');
    assert.deepEqual(await app.tiles(), [...values.slice(0, 11), ...values.slice(-12)]);
    assert.ok(await page.getByRole('img', {name: 'The whole row'}).isVisible());
  });

  test('solves the empty row', async (app) => {
    await app.open();
    await app.solve('');
    assert.equal(await app.headline(), 'A tie');
  });

  test('draws the splits of a chain', async (app, page) => {
    await app.open('#game=block-game&length=10');
    assert.equal(await app.headline(), '4 blocks removed');
    assert.deepEqual(await app.texts('.part'), ['2', '3', '3', '1', '1']);
    assert.equal(await page.locator('.block').count(), 10 + 3);
  });

  test('keeps long chains exact', async (app) => {
    await app.open('#game=block-game');
    for (const length of ['1000000000000000000', '1000000000000000001', '9223372036854775807']) {
      await app.solve(length, 'Chain length');
      const {score, moves} = await app.ask('block-game', 'solve', {length, moves: true});
      assert.equal(exact(await app.headline()), BigInt(score));
      assert.deepEqual((await app.texts('.part')).map(exact),
        moves.flatMap(({parts}) => parts).map(BigInt));
      const removed = (await app.texts('.splits .note')).map(exact);
      assert.equal(removed.reduce((sum, count) => sum + count), BigInt(score));
    }
  });

  test('shows that a long solve is working, and cancels it', async (app, page) => {
    await app.open(COINS);
    const sent = await app.watchRequests();
    await app.stall('solve', () => app.button('Roll').click());
    await page.getByText('Solving…').waitFor();
    await app.press('Cancel');
    assert.deepEqual((await sent()).map(({isAborted}) => isAborted), [true]);
    assert.match(await app.text('#stage'), /Cancelled/);
    assert.equal(await page.getByText('Solving…').isVisible(), false);
  });

  test('drops a solve that a newer one replaces', async (app) => {
    await app.open('#game=coin-game&values=1');
    await app.field('Values').fill('1, 3, 1, 7, 2');
    const sent = await app.watchRequests();
    await app.stall('solve', () => app.button('Solve').click());
    await app.choose('Card Game');
    assert.deepEqual((await sent()).map(({isAborted}) => isAborted), [true, false]);
    assert.deepEqual(await app.totals(), [4, 10]);
  });
});
