import assert from 'node:assert/strict';

import {suite} from './harness.js';
import {PHONE, rowOf} from './playground.js';

const IN_PLAY = '#game=card-game&values=3,9,1,2,8,4,4&play=first&history=right,right';
const INPUT = "The judge's input";
// The reply comes between the halves of a double click, however slow the machine is.
const SECOND_CLICK = {detail: 2};

suite('keeping work', (test) => {
  test('goes back to each earlier position', async (app) => {
    await app.open();
    await app.solve('7, 8, 9');
    await app.press('Previous turn');
    const tiles = await app.tiles();
    await app.press('Roll');
    await app.choose('Nim');
    await app.back();
    assert.equal((await app.tiles()).length, 12);
    await app.back();
    assert.deepEqual(await app.tiles(), tiles);
    assert.equal(await app.field('Values').inputValue(), '7, 8, 9');
  });

  test('keeps a problem, and a row that was not solved, over Back and Forward', async (app) => {
    await app.open(IN_PLAY);
    await app.field('Values').fill('5, 5, 5');
    await app.choose('boj-6000');
    await app.field(INPUT).fill('2\n8');
    await app.back();
    assert.equal(await app.field('Values').inputValue(), '5, 5, 5');
    assert.deepEqual(await app.totals(), [4, 4]);
    await app.forward();
    assert.match(await app.text('#statement'), /^BOJ 6000/);
    assert.equal(await app.field(INPUT).inputValue(), '2\n8');
    await app.choose('Coin Game');
    assert.equal(await app.field('Values').inputValue(), '5, 5, 5');
  });

  test('brings back what was typed after a sample, a roll or an example', async (app) => {
    await app.open();
    for (const [choice, label, text, presses] of [
      ['leetcode-1406', INPUT, '[1,2,3,7]', ['New sample', 'New sample']],
      ['Nim', 'Heaps', '8 8 9', ['Roll', 'Example']],
    ]) {
      await app.choose(choice);
      await app.field(label).fill(text);
      for (const name of presses) await app.press(name);
      assert.notEqual(await app.field(label).inputValue(), text);
      await app.press('Bring back what you typed');
      assert.equal(await app.field(label).inputValue(), text);
    }
  });

  test('keeps unsolved text over a reload, beside the result that it outdates', async (app) => {
    await app.open(IN_PLAY);
    await app.field('Values').fill('1, 2, and so');
    await app.reload();
    assert.equal(await app.field('Values').inputValue(), '1, 2, and so');
    assert.deepEqual(await app.totals(), [4, 4]);
    assert.match(await app.text('#stale'), /Out of date/);
  });

  test("keeps each game's take limit, and carries the row between games", async (app) => {
    await app.open('#game=coin-game&values=1,2,3,8');
    await app.field('Take limit').fill('5');
    await app.choose('Stone Game III');
    assert.equal(await app.field('Take limit').inputValue(), '');
    assert.doesNotMatch(await app.text('#field-max_take-note'), /opening|first/i);
    assert.equal(await app.field('Values').inputValue(), '1, 2, 3, 8');
    await app.choose('Coin Game');
    assert.deepEqual(await app.totals(), [14, 0]);
  });

  test('keeps a game through Solve, its own mode, other modes and a refusal', async (app) => {
    await app.open(IN_PLAY);
    await app.press('Take left');
    const tiles = await app.tiles();
    for (const presses of [['Solve'], ['Play first'], ['Best line', 'Play second', 'Play first']]) {
      for (const name of presses) await app.press(name);
      assert.deepEqual(await app.tiles(), tiles, presses.join());
    }
    await app.solve('x');
    await app.solve('3 9 1 2 8 4 4');
    assert.deepEqual(await app.tiles(), tiles);
  });

  test('keeps a game through a reload that fails, or one in another mode', async (app) => {
    await app.open(IN_PLAY);
    await app.failNext('play');
    await app.reload();
    await app.press('Solve');
    assert.deepEqual(await app.totals(), [4, 4]);
    await app.press('Best line');
    await app.reload();
    await app.press('Play first');
    assert.deepEqual(await app.totals(), [4, 4]);
  }, {failsRequests: true});

  test('goes back from refused input to the last result', async (app) => {
    await app.open(IN_PLAY);
    for (const texts of [['x'], ['1e30'], ['x', '1e30', '1, 2']]) {
      for (const text of texts) await app.solve(text);
      await app.back();
      assert.deepEqual(await app.totals(), [4, 4], texts.join());
    }
  }, {failsRequests: true});

  test('goes back to a game that was restarted', async (app) => {
    await app.open(IN_PLAY);
    await app.press('Restart');
    assert.deepEqual(await app.totals(), [0, 0]);
    await app.back();
    assert.deepEqual(await app.totals(), [4, 4]);
  });

  test('keeps the game in sight on a phone: from a link, a reload or a failure', async (app) => {
    await app.open(IN_PLAY);
    assert.ok(await app.isInSight('.options'));
    await app.reload();
    assert.ok(await app.isInSight('.options'));
    await app.failNext('play');
    await app.press('Take left');
    assert.equal(await app.problem(), 'The server could not be reached.');
    assert.ok(await app.isInSight('.tiles'));
    assert.deepEqual(await app.totals(), [4, 4]);
    await app.press('Try again');
    assert.deepEqual(await app.totals(), [7, 13]);
  }, {...PHONE, failsRequests: true});

  test('plays one move for a double click, on a button or on a counter', async (app, page) => {
    await app.open();
    for (const game of ['card-game&values=1,2,3,4,5', 'nim&values=25,25']) {
      await app.follow(`#game=${game}&play=first`);
      const move = page.locator('.options .option:visible, .counter.playable').last();
      await move.click();
      await app.settled();
      await move.dispatchEvent('click', SECOND_CLICK);
      await app.settled();
      assert.match(await app.copy('Copy link'), /history=[^,]+,[^,]+$/);
    }
  });

  test('shows the review after a double click on the last move', async (app) => {
    await app.open('#game=card-game&values=1,2,5,2&play=first&history=right,right');
    await app.press('Take right');
    await app.button('Retry').dispatchEvent('click', SECOND_CLICK);
    await app.settled();
    assert.equal(await app.text('.review h3'), 'Review: 1 mistake cost you 2');
  });

  test('undoes only the move whose reply is awaited', async (app) => {
    await app.open(IN_PLAY);
    await app.stall('play', () => app.button('Take left').click());
    await app.press('Undo');
    assert.deepEqual(await app.totals(), [4, 4]);
  });

  test('moves no control while stepping or playing', async (app, page) => {
    const values = rowOf(200).map((value, index) => value * 10 ** (index % 40 === 0 ? 4 : 0));
    const boxOf = (name) => app.button(name).boundingBox();
    await app.open(`#game=coin-game&values=${values}&step=0`);
    await page.evaluate('scrollTo(0, document.body.scrollHeight)');
    const next = await boxOf('Next turn');
    for (const key of ['ArrowRight', 'ArrowRight', 'End', 'Home']) {
      await app.key(key);
      assert.deepEqual(await boxOf('Next turn'), next);
    }
    await app.follow(`#game=card-game&values=${values}&play=first`);
    const [restart, take] = [await boxOf('Restart'), await boxOf('Take right')];
    await app.key('h');
    for (const [name, other, box] of
      [['Take right', 'Take right', take], ['Play out', 'Restart', restart]]) {
      await app.button(name).dispatchEvent('click'); // A pointer's click may scroll to its button.
      await app.settled();
      assert.deepEqual(await boxOf(other), box);
    }
    const rows = [0, 1, 2, 3, 4, 5, 6, 7, 8].map((pile) => `${rowOf(2 * pile)};`).join('');
    await app.follow(`#game=stacks-game&rows=${rows}&play=first`);
    await app.field('right').check();
    const field = await app.field('Pile').boundingBox();
    await app.type('8');
    assert.equal(await app.text('.caption'), '9 piles; showing 3–8');
    assert.deepEqual(await app.field('Pile').boundingBox(), field);
  }, {viewport: {width: 360, height: 1000}});
});
