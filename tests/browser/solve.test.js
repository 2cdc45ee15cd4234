import assert from 'node:assert/strict';

import {suite} from './harness.js';
import {rowOf} from './playground.js';

const COINS = '#game=coin-game&values=1,3,1,7,2';

const exact = (text) => BigInt(text.replace(/\D/g, ''));

suite('solving', (test) => {
  test('opens on a solved example', async (app, page) => {
    await app.open();
    const values = await page.getByLabel('Values', {exact: true}).inputValue();
    const solution = await app.ask('coin-game', 'solve', `[${values}]`);
    assert.deepEqual(await app.totals(), [solution.score, solution.second_player_score]);
    assert.equal(await app.headline(), `First wins by ${solution.margin}`);
  });

  test('shows the rules and the score of every row game in the catalogue', async (app) => {
    const values = rowOf(30);
    const games = (await app.games()).filter((game) => game.max_values);
    assert.ok(games.length > 0);
    await app.open(`#game=card-game&values=${values}`);
    for (const game of games) {
      await app.choose(game.name);
      const solution = await app.ask(game.id, 'solve', values);
      assert.equal(await app.text('#rules'), game.rules);
      assert.deepEqual(await app.totals(), [solution.score, solution.second_player_score]);
    }
  });

  test('solves and plays a game that it has never heard of', async (app, page) => {
    const [known] = await app.games();
    await page.route('**/v1/games', (route) =>
      route.fulfill({json: {games: [{...known, id: 'new-game', name: 'New Game'}]}}));
    await page.route('**/new-game/*', (route) =>
      route.continue({url: route.request().url().replace('new-game', 'stone-game-iii')}));
    await app.open('#game=new-game&values=1,2,3,7');
    assert.equal(await app.headline(), 'Second wins by 1');
    await app.press('Play first');
    assert.deepEqual(await app.texts('.option'), ['Take 1 +1', 'Take 2 +3', 'Take 3 +6']);
  });

  test('marks each tile with who takes it and when', async (app) => {
    await app.open(COINS);
    assert.deepEqual(await app.tiles(),
      ['1 first 1', '3 second 2', '1 first 3', '7 first 3', '2 second 4']);
    await app.open('#game=card-game&values=1,-2,9');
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
    assert.equal(await app.text('.narration'), 'Turn 3 of 4: First takes 2 values for +8.');
    assert.deepEqual(await app.totals(), [9, 3]);
    await page.getByRole('slider').press('ArrowLeft');
    assert.deepEqual(await app.totals(), [1, 3]);
  });

  test('leaves the arrow keys to a text field', async (app, page) => {
    await app.open(COINS);
    await page.locator('#values').press('ArrowLeft');
    assert.deepEqual(await app.totals(), [9, 5]);
  });

  test('offers max_take only to the games that have one', async (app, page) => {
    await app.open(COINS);
    await app.solve('5', 'Opening move takes at most');
    assert.deepEqual(await app.totals(), [14, 0]);
    await app.choose('Card Game');
    assert.equal(await page.locator('#max-take').isVisible(), false);
    assert.equal((await app.tiles()).length, 5);
  });

  test('draws 10,000 rolled values as a strip, with tiles at both ends', async (app, page) => {
    await app.open('#game=card-game');
    await page.locator('#roll-size').selectOption('10000');
    await app.press('Roll');
    const values = (await page.locator('#values').inputValue()).split(', ');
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
    // Holding the request back makes the solve long on any machine.
    await page.route('**/solve', () => {});
    await app.button('Solve').click();
    await page.getByText('Solving…').waitFor();
    await Promise.all([page.waitForEvent('requestfailed'), app.press('Cancel')]);
    assert.match(await app.text('#stage'), /Cancelled/);
    assert.equal(await page.getByText('Solving…').isVisible(), false);
  });

  test('drops a solve that a newer one replaces', async (app, page) => {
    await app.open(COINS);
    await page.route('**/coin-game/solve', () => {});
    await Promise.all([page.waitForRequest('**/solve'), app.button('Solve').click()]);
    await Promise.all([page.waitForEvent('requestfailed'), app.choose('Card Game')]);
    assert.deepEqual(await app.totals(), [4, 10]);
  });
});
