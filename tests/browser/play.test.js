import assert from 'node:assert/strict';

import {suite} from './harness.js';
import {rowOf} from './playground.js';

const CARDS = '#game=card-game&values=1,2,5,2&play=first';
const COINS = '#game=coin-game&values=1,3,1,7,2';

suite('playing', (test) => {
  test('plays a whole game, and reviews its mistake', async (app, page) => {
    await app.open(CARDS);
    await app.play('Take right');
    assert.deepEqual(await app.tiles(), ['1', '2', '5 second 2', '2 first 1']);
    await app.play('Take right');
    assert.equal(await app.headline(), 'The solver wins by 2');
    assert.equal(await app.text('.review h3'), 'Review: 1 mistake cost you 2');
    assert.ok(await page.getByRole('img', {name: 'Your score went from 6 to 4'}).isVisible());
    assert.deepEqual(await app.texts('.chart .mistake'), ['−2']);
    assert.deepEqual(await app.texts('.mistakes span'),
      ['You took the right end and lost 2. Best was the left end.']);
    await app.play('Retry turn 1');
    assert.deepEqual(await app.tiles(), ['1', '2', '5', '2']);
  });

  test("charts the second player's own score", async (app, page) => {
    await app.open(COINS);
    await app.press('Play second');
    assert.deepEqual(await app.tiles(), ['1 first 1', '3', '1', '7', '2']);
    await app.play('Take 2');
    assert.ok(await page.getByRole('img', {name: 'Your score went from 5 to 4'}).isVisible());
  });

  test('hints at the loss of every legal move', async (app, page) => {
    await app.open(`${COINS}&play=first`);
    assert.deepEqual(await app.texts('.option'), ['Take 1 +1', 'Take 2 +4']);
    await page.getByLabel('Hints').check();
    assert.deepEqual(await app.texts('.option'), ['Take 1 +1 ✓ best', 'Take 2 +4 loses 5']);
  });

  test('reaches the solved score by following the hints, in every game', async (app) => {
    const values = rowOf(9);
    const games = (await app.games()).filter(({operations}) => operations.includes('review'));
    assert.ok(games.length > 0);
    for (const {id} of games) {
      await app.open(`#game=${id}&values=${values}&play=second&hints=on`);
      while (await app.headline() === 'Your move') {
        await app.move(() => app.button('✓ best').first().click());
      }
      const solution = await app.ask(id, 'solve', values);
      assert.deepEqual(await app.totals(), [solution.score, solution.second_player_score]);
      assert.equal(await app.text('.review h3'), 'Review: a perfect game');
    }
  });

  test("undoes the user's move with its reply, but not the solver's opening", async (app) => {
    await app.open('#game=card-game&values=3,9,1,2,8&play=second');
    const opening = await app.tiles();
    await app.play('Take right');
    const middle = await app.tiles();
    await app.play('Take left');
    await app.play('Undo');
    assert.deepEqual(await app.tiles(), middle);
    await app.play('Undo');
    assert.deepEqual(await app.tiles(), opening);
    assert.ok(await app.button('Undo').isDisabled());
  });

  test('takes up to a tile that is clicked', async (app, page) => {
    await app.open(`${COINS}&play=first`);
    await page.locator('.tile').nth(1).hover();
    assert.deepEqual(await app.texts('.previewed'), ['1', '3']);
    await app.move(() => page.locator('.tile').nth(1).click());
    assert.deepEqual((await app.tiles()).slice(0, 2), ['1 first 1', '3 first 1']);
  });

  test('plays by keyboard alone, keeping the focus on the moves', async (app, page) => {
    await app.open(CARDS);
    await app.button('Play second').focus();
    await page.keyboard.press('Tab');
    await app.move(() => page.keyboard.press('Enter'));
    await page.keyboard.press('h');
    assert.equal(await app.text(':focus'), 'Take left +5 ✓ best');
    await app.move(() => page.keyboard.press('u'));
    assert.deepEqual(await app.totals(), [0, 0]);
    await app.move(() => page.keyboard.press('ArrowRight'));
    assert.deepEqual(await app.totals(), [2, 5]);
  });

  test('reaches any of many moves through a slider', async (app, page) => {
    await app.open(`#game=coin-game&values=${Array(500).fill(1)}&max_take=400&play=first`);
    await page.getByRole('slider').press('End');
    await app.play('Take 400');
    assert.deepEqual(await app.totals(), [400, 100]);
  });

  test('ends a game that is too long to review, and says why', async (app) => {
    const values = rowOf(20_001);
    await app.open(`#game=card-game&values=${values}&play=first`);
    await app.play('Play out');
    const solution = await app.ask('card-game', 'solve', values);
    const {detail} = await app.ask('card-game', 'review', {values, history: []});
    assert.deepEqual(await app.totals(), [solution.score, solution.second_player_score]);
    assert.equal(await app.text('.review p'), detail);
  }, {failsRequests: true});

  test('keeps the game as it was when a move fails', async (app, page) => {
    await app.open(CARDS);
    await page.route('**/analyze', (route) => route.abort(), {times: 1});
    await app.button('Take left').click();
    assert.equal(await app.problem(), 'The server could not be reached.');
    await app.play('Take right');
    assert.deepEqual(await app.totals(), [2, 5]);
    assert.equal(await app.text('#problem'), '');
  }, {failsRequests: true});
});
