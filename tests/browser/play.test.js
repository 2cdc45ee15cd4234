import assert from 'node:assert/strict';

import {suite} from './harness.js';
import {PHONE, rowOf} from './playground.js';

const CARDS = '#game=card-game&values=1,2,5,2&play=first';
const COINS = '#game=coin-game&values=1,3,1,7,2';
const MANY_COINS = `#game=coin-game&values=${Array(2000).fill(1)}&max_take=500&play=first`;

suite('playing', (test) => {
  test('plays a whole game, and reviews its mistake', async (app, page) => {
    await app.open(CARDS);
    await app.press('Take right');
    assert.deepEqual(await app.tiles(), ['1', '2', '5 second 2', '2 first 1']);
    await app.press('Take right');
    assert.equal(await app.headline(), 'The solver wins by 2');
    assert.equal(await app.text('.review h3'), 'Review: 1 mistake cost you 2');
    assert.ok(await page.getByRole('img', {name: 'Your total went from 6 to 4'}).isVisible());
    assert.deepEqual(await app.texts('.chart .mistake'), ['−2']);
    assert.deepEqual(await app.texts('.mistakes span'),
      ['You took the right end and lost 2. Best was the left end.']);
    await app.press('Retry turn 1');
    assert.deepEqual(await app.tiles(), ['1', '2', '5', '2']);
  });

  test("charts the second player's own score", async (app, page) => {
    await app.open(COINS);
    await app.press('Play second');
    assert.deepEqual(await app.tiles(), ['1 first 1', '3', '1', '7', '2']);
    await app.press('Take 2');
    assert.ok(await page.getByRole('img', {name: 'Your total went from 5 to 4'}).isVisible());
  });

  test('hints at the loss of every legal move', async (app, page) => {
    await app.open(`${COINS}&play=first`);
    assert.deepEqual(await app.seen('.options .option'), ['Take 1 +1', 'Take 2 +4']);
    await page.getByLabel('Hints').check();
    assert.deepEqual(await app.seen('.options .option'), ['Take 1 +1 ✓ best', 'Take 2 +4 loses 5']);
  });

  test("undoes the user's move with its reply, but not the solver's opening", async (app) => {
    await app.open('#game=card-game&values=3,9,1,2,8&play=second');
    const opening = await app.tiles();
    await app.press('Take right');
    const middle = await app.tiles();
    await app.press('Take left');
    await app.press('Undo');
    assert.deepEqual(await app.tiles(), middle);
    await app.press('Undo');
    assert.deepEqual(await app.tiles(), opening);
    assert.ok(await app.button('Undo').isDisabled());
  });

  test('takes up to a tile that is clicked', async (app, page) => {
    await app.open(`${COINS}&play=first`);
    await page.locator('.tile').nth(1).hover();
    assert.deepEqual(await app.texts('.previewed'), ['1', '3']);
    await page.locator('.tile').nth(1).click();
    await app.settled();
    assert.deepEqual((await app.tiles()).slice(0, 2), ['1 first 1', '3 first 1']);
  });

  test('takes a counter that is clicked, and those above it', async (app, page) => {
    await app.open('#game=nim&values=5,1&play=first');
    await page.locator('.counter').nth(3).click();
    await app.settled();
    assert.match(await app.text('.narration'), /^You took 2 from heap 0\./);
  });

  test('plays by keyboard alone, and refuses a number where moves have none', async (app) => {
    await app.open(CARDS);
    await app.button('Take left').focus();
    for (const key of ['ArrowRight', '2', 'Enter', 'h']) await app.key(key);
    assert.deepEqual(await app.totals(), [0, 0]);
    assert.match(await app.text('.news'), /^These moves have no numbers/);
    await app.button('Take left').press('Enter');
    await app.settled();
    assert.deepEqual(await app.seen(':focus'), ['Take left +5 ✓ best']);
    await app.key('u');
    assert.deepEqual(await app.totals(), [0, 0]);
  });

  test('plays the number that is typed, or refuses it', async (app, page) => {
    await app.open();
    for (const [game, typed, news] of [
      ['stone-game-iv&values=18', '4', /^You took 4\./],
      ['stone-game-iv&values=18', '2', /^That move is not allowed/],
      ['stone-game-iv&values=19', '16', /^You took 16\./],
      ['stone-game-ix&values=5,1,2,4,3', '3', /^You took stone #3\./],
    ]) {
      await app.follow(`#game=${game}&play=first`);
      await page.keyboard.type(typed);
      await app.key('Enter');
      assert.match(await app.text('.news'), news);
    }
  }, {failsRequests: true});

  test('keeps a typed take on another heap, and its keys after a typed move', async (app) => {
    await app.open('#game=nim&values=50,5,60&play=first');
    await app.field('Take').fill('40');
    await app.press('Heap: more');
    assert.equal(await app.field('Take').inputValue(), '40');
    await app.press('Heap: more');
    await app.field('Take').press('Enter');
    await app.settled();
    await app.key('h');
    assert.ok(await app.field('Hints').isChecked());
    await app.key('u');
    assert.deepEqual(await app.texts('.size'), ['50', '5', '60']);
  });

  test('says that a game was lost from the start, why, and how it ended', async (app) => {
    const request = {values: [1, 3, 5, 7], misere: true};
    const {reason} = await app.ask('nim', 'analyze', request);
    await app.open('#game=nim&values=1,3,5,7&misere=true');
    assert.equal(await app.text('.reason'), reason);
    await app.press('Play first');
    await app.press('Take 1 from heap 0');
    await app.press('Play out');
    assert.match(await app.text('.review h3'), /lost from the start/);
    assert.equal(await app.text('.reason'), `At the start: ${reason}`);
    assert.match(await app.text('.ending'), /no move.*The solver wins\.$/);
  });

  test('plays on in a lost game while it has a safe move', async (app) => {
    const request = {values: [2, 1, 2, 1, 5], history: [1], max_moves: 1};
    const {moves: [{move}], truncated} = await app.ask('stone-game-ix', 'solve', request);
    assert.deepEqual([move, Boolean(truncated)], [0, false]);
    await app.open('#game=stone-game-ix&values=2,1,2,1,5&play=first');
    await app.press('Take #1, worth 1');
    assert.equal(await app.headline(), 'Your move');
    assert.deepEqual(await app.totals(), [2]);
  });

  test('keeps the news in sight on a phone, and the game after Retry', async (app) => {
    await app.open(`#game=card-game&values=${rowOf(48)}&play=first`);
    await app.failNext('solve');
    await app.page.locator('.tile').first().tap();
    await app.button('Try again').waitFor();
    assert.ok(await app.isInSight('.news .problem'));
    await app.press('Try again');
    assert.ok(await app.isInSight('.narration'));
    await app.press('Play out');
    assert.ok(await app.isInSight('.ending'));
    await app.follow('#game=card-game&values=1,2,5,2&play=first&history=right,right,right');
    await app.page.evaluate('scrollTo(0, document.body.scrollHeight)');
    await app.press('Retry');
    assert.ok(await app.isInSight('#stage h2'));
  }, {...PHONE, failsRequests: true});

  test('takes a touch on a tiny counter for its heap, and not for a move', async (app, page) => {
    await app.open('#game=nim&values=30,29&play=first');
    await page.locator('.counter').nth(40).tap();
    await app.settled();
    assert.deepEqual(await app.texts('.size'), ['30', '29']);
    assert.equal(await app.field('Heap').inputValue(), '1');
  }, PHONE);

  test('takes a typed count whole, and keeps it when hints are toggled', async (app, page) => {
    await app.open(MANY_COINS);
    await page.keyboard.type('150');
    await page.getByLabel('Hints').check();
    assert.equal(await app.text('.dial strong'), 'Take 150');
    await app.field('Take').press('Enter');
    await app.settled();
    assert.equal((await app.totals())[0], 150);
    await app.press('Roll');
    assert.ok(await page.getByLabel('Hints').isChecked());
  });

  test('picks an exact count by touch', async (app, page) => {
    await app.open(MANY_COINS);
    const slider = page.getByRole('slider');
    await slider.tap({position: {x: (await slider.boundingBox()).width * 0.285, y: 20}});
    const rough = Number(await app.field('Take').inputValue());
    assert.ok(Math.abs(rough - 137) < 12, `the slider gave ${rough}`);
    const step = app.button(rough < 137 ? 'Take: more' : 'Take: less');
    for (let taps = Math.abs(rough - 137); taps > 0; taps--) await step.tap();
    await app.button('Take 137').tap();
    await page.getByText('You took 137 coins').waitFor();
  }, PHONE);

  test("does not credit the user with the solver's play, even through a link", async (app) => {
    await app.open(`#game=card-game&values=${rowOf(8)}&play=first&hints=on`);
    await app.button(/best/).first().click();
    await app.settled();
    await app.press('Play out');
    await app.open(await app.copy('Copy link'));
    assert.match(await app.headline(), /^Your side wins/);
    assert.equal(await app.text('.review h3'), 'Review: no mistake in your 1 move');
    assert.match(await app.text('.review p'), /^The solver made 3 moves for you\./);
    await app.press('Undo');
    assert.equal((await app.texts('.tile.free')).length, 6);
  });

  test('ends a game whose review fails, and tries again', async (app) => {
    await app.open(`${CARDS}&history=right,right`);
    await app.failNext('review');
    await app.press('Take right');
    assert.equal(await app.headline(), 'The solver wins by 2');
    await app.press('Try again');
    assert.equal(await app.text('.review h3'), 'Review: 1 mistake cost you 2');
  }, {failsRequests: true});

  test('plays a game that is too long to review, and says why', async (app) => {
    const {limits} = (await app.games()).find(({id}) => id === 'stacks-game');
    await app.open(`#game=stacks-game&rows=${rowOf(limits.review + 1)};&play=first&history=0:left`);
    assert.equal(await app.headline(), 'Your move');
    const {moves: [{gain}]} = await app.ask('stacks-game', 'solve',
      {rows: [rowOf(limits.review + 1)], history: [{pile: 0, end: 'left'}], max_moves: 1});
    assert.deepEqual(await app.totals(), [rowOf(1)[0], gain]);
    await app.press('Review');
    assert.equal(await app.text('.review h3'), 'No review');
    assert.match(await app.problem(), new RegExp(limits.review));
  }, {failsRequests: true});
});
