import assert from 'node:assert/strict';

import {suite} from './harness.js';
import {PHONE, rowOf} from './playground.js';

const CARDS = '#game=card-game&values=1,2,5,2&play=first';
const COINS = '#game=coin-game&values=1,3,1,7,2';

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

  test('plays at the strength that is chosen, which a link keeps', async (app) => {
    await app.open(`#game=card-game&values=${rowOf(9)}`);
    const sent = await app.watchRequests();
    for (const name of ['Easy', 'Perfect', 'Medium']) {
      await app.press(name);
      await app.press('Take left');
    }
    assert.deepEqual((await sent()).flatMap(({skill}) => skill ?? []), [20, 100, 70]);
    assert.equal((await app.texts('.tile.free')).length, 3);
    await app.open(await app.copy('Copy link'));
    assert.deepEqual(await app.texts('#setup [aria-pressed=true]'), ['Play first', 'Medium']);
  });

  test('lets two people play, undo a turn at a time, and reviews them both', async (app) => {
    await app.open('#game=nim&values=1,2');
    await app.press('A friend');
    await app.press('Take 2 from heap 1');
    assert.equal(await app.headline(), 'Second to move');
    await app.press('Undo');
    await app.press('Take 1 from heap 0');
    await app.type('1\n1\n');
    assert.equal(await app.headline(), 'First wins');
    assert.equal(await app.text('.review h3'), 'Review: 2 mistakes in 3 moves');
    assert.match(await app.text('.mistakes li:last-child span'), /^Second took 1 from heap 1 and/);
  });

  test('does not say that a mistake cost a game that was won', async (app) => {
    await app.open('#game=nim&values=1,2&play=first&opponent=easy&history=0:1,1:1,1:1');
    assert.equal(await app.headline(), 'You win');
    assert.equal(await app.text('.review h3'), 'Review: 1 mistake, which the solver let pass');
    assert.equal(await app.button('Retry').count(), 1);
  });

  test('says who must play greedily', async (app) => {
    await app.open('#game=circle-game&values=2,8,1,10,9&greedy_second=true');
    assert.match(await app.text('.summary p'), /^\d+ to \d+, where Second must play greedily\.$/);
    await app.press('Play first');
    assert.equal(await app.text('.summary p'), 'You go first, against greedy play.');
    await app.press('Play second');
    assert.match(await app.text('.summary p'), /your side greedy/);
  });

  test('shows the lead and the gains in a game for the margin, from a link', async (app) => {
    await app.open('#game=stone-game-vii&values=5,31,12,47,2&play=both&history=left,right,left');
    assert.equal(await app.news(),
      'Second took the right end for +90. First took the left end for +59.');
    assert.deepEqual(await app.totals(), [92 - 90 + 59]);
  });

  test('says that a game was lost from the start, why, and how it ended', async (app) => {
    const request = {values: [1, 3, 5, 7], misere: true};
    const {reason} = await app.ask('nim', 'analyze', request);
    await app.open('#game=nim&values=1,3,5,7&misere=true');
    assert.equal(await app.text('.reason'), reason);
    await app.press('Play first');
    await app.type('7\n');
    await app.press('Play out');
    assert.match(await app.text('.review h3'), /lost from the start/);
    assert.equal(await app.text('.reason'), `At the start: ${reason}`);
    assert.match(await app.text('.ending'), /no move.*The solver wins\.$/);
  });

  test('plays on in a lost game while it has a safe move', async (app) => {
    await app.open('#game=stone-game-ix&values=2,1,2,1,5&play=first');
    await app.press('Take #1, worth 1');
    assert.equal(await app.headline(), 'Your move');
    assert.deepEqual(await app.totals(), [2]);
  });

  test('keeps the news in sight on a phone, and the game after Retry', async (app) => {
    await app.open(`#game=card-game&values=${rowOf(48)}&play=first`);
    await app.failNext('play');
    await app.page.locator('.tile').first().click();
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
