import assert from 'node:assert/strict';

import {suite} from './harness.js';
import {PHONE} from './playground.js';

const FIBONACCI = '#game=fibonacci-nim&values=100&play=both';
const KAYLES = '#game=octal-game&code=0.77&values=12&play=both';

// A game, what is typed in it, and what the page says then.
const TYPED = [
  ['fibonacci-nim&values=100', '12', /^You took 12\./],
  ['fibonacci-nim&values=100', '1e1', /^You took 10\./],
  ['fibonacci-nim&values=100', '-1', /“-1” is not a whole number/],
  ['fibonacci-nim&values=100', '.2', /“\.2” is not a whole number/],
  ['fibonacci-nim&values=100', 'x3', /“x3” is not a whole number/],
  ['fibonacci-nim&values=20', '21', /Take can be 1 to 19 here, not 21\.$/],
  ['stone-game-iv&values=18', '2', /Take can be 1, 4, 9 or 16 here, not 2\.$/],
  ['stone-game-ix&values=5,1,2,4,3', '4', /^You took stone #4\./],
  ['nim&values=3,5,7', '3', /^$/],
  ['nim&values=3,5,7', '3\n1', /^You took 3 from heap 1\./],
  ['nim&values=3,5,7', '7', /^You took 7 from heap 2\./],
  ['nim&values=1000000,1000000', '3', /^$/],
  ['nim&values=1000000', '1000001', /^That move is not allowed[^{"]*1,?000,?000[^{"]*$/],
  ['wythoff-game&values=4,9', '3', /^$/],
  ['wythoff-game&values=4,9', '8', /^You took 8 from heap 1\./],
  ['grundy-game&values=1000000', '7', /^You split 7 off heap 0\./],
  ['stacks-game&rows=1,2;&stacks=5;', '7', /Pile can be 0 or 1 here, not 7\.$/],
  ['row-game&values=1,2,3&greedy_first=true', '2', /Take can be 3 here, not 2\.$/],
  ['card-game&values=1,2', '2', /^These moves have no numbers/],
];

suite('making a move', (test) => {
  test('plays exactly the number that is typed, or nothing', async (app) => {
    await app.open();
    for (const [game, typed, news] of TYPED) {
      await app.follow(`#game=${game}&play=first`);
      await app.type(`${typed}\n`);
      assert.match(await app.news(), news, `${game}: ${typed}`);
    }
  }, {failsRequests: true});

  test('takes a number whatever has the focus', async (app, page) => {
    await app.open('#game=nim&values=12&play=both');
    const controls = page.locator('#result :is(button, input):visible');
    const count = await controls.count();
    assert.ok(count > 20);
    for (let index = 0; index < count; index++) {
      await controls.nth(index).focus();
      await app.type('3');
      assert.equal(await app.text('.entry strong'), 'Take 3 from heap 0');
      await app.field('Take').fill('');
    }
  });

  test('forgets a refused number, and plays nothing for a second Enter', async (app) => {
    await app.open('#game=subtraction-game&values=50&takes=3,23&play=both');
    await app.type('2\n3\n\n');
    assert.deepEqual(await app.texts('.size'), ['47']);
    await app.button('Take 23').focus();
    await app.type('\n\n');
    assert.deepEqual(await app.texts('.size'), ['24']);
  });

  test('keeps what is typed while it waits, but does not play it unseen', async (app, page) => {
    await app.open('#game=fibonacci-nim&values=100');
    let release = await app.stall('play', () => app.button('A friend').click());
    await app.type('1');
    await release();
    await app.type('0');
    release = await app.stall('play', () => page.keyboard.press('Enter'));
    await page.keyboard.type('5\n1');
    await release();
    await app.type('2\n');
    assert.equal(await app.news(), 'First took 10. Second took 12.');
  });

  test('keeps its shortcuts in the field, and a typed number through hints', async (app) => {
    await app.open(FIBONACCI);
    await app.type('3h');
    await app.settled();
    assert.deepEqual(await app.seen('.entry .option'), ['Take 3 ✓ wins']);
    await app.type('\nu');
    await app.settled();
    assert.deepEqual(await app.texts('.size'), ['100']);
  });

  test('takes up to a tile, or down to a counter, that is clicked', async (app, page) => {
    await app.open('#game=coin-game&values=1,3,1,7,2&play=first');
    await page.locator('.tile').nth(1).hover();
    assert.deepEqual(await app.texts('.previewed'), ['1', '3']);
    await page.locator('.tile').nth(1).click();
    await app.settled();
    assert.deepEqual((await app.tiles()).slice(0, 2), ['1 first 1', '3 first 1']);
    await app.follow('#game=nim&values=5,1&play=first');
    await page.locator('.counter').nth(3).click();
    await app.settled();
    assert.match(await app.news(), /^You took 2 from heap 0\./);
  });

  test('knocks down the very pin that is clicked', async (app, page) => {
    await app.open();
    for (const [pin, heaps] of [[0, [11]], [5, [5, 6]], [9, [9, 2]], [11, [11]]]) {
      await app.follow(KAYLES);
      await page.locator('.counter').nth(pin).click();
      await app.settled();
      assert.deepEqual((await app.texts('.size')).map(Number), heaps);
      assert.equal(await page.locator('.gone:not(.moved)').getAttribute('data-index'), `${pin}`);
    }
  });

  test('takes a touch on a tiny counter for its heap, and not for a move', async (app, page) => {
    await app.open('#game=nim&values=30,29&play=first');
    await page.locator('.counter').nth(40).click();
    await app.settled();
    assert.deepEqual(await app.texts('.size'), ['30', '29']);
    assert.equal(await app.field('Heap').inputValue(), '1');
  }, PHONE);
});
