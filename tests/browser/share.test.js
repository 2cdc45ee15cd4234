import assert from 'node:assert/strict';
import {readFileSync} from 'node:fs';

import {outputOf, suite} from './harness.js';
import {rowOf} from './playground.js';

// Links that the page of each release made, each with what that page showed.
const RELEASED_LINKS = JSON.parse(readFileSync(new URL('released-links.json', import.meta.url)));

async function ifShown(locator, read) {
  return await locator.isVisible() ? read(locator) : undefined;
}

/** The form's fields with these labels. A later release may add others. */
async function readFields(app, labels) {
  const read = (input) => input.type === 'checkbox' ? input.checked : input.value;
  return Object.fromEntries(await Promise.all(
    labels.map(async (label) => [label, await app.field(label).evaluate(read)])));
}

const runInShell = (command) => JSON.parse(outputOf(command));

suite('sharing', (test) => {
  test('copies a command that repeats the current request', async (app) => {
    await app.open('#game=card-game&values=3,9,1,2&play=first');
    await app.press('Take left');
    assert.deepEqual(runInShell(await app.copy('Copy as curl')),
      await app.ask('card-game', 'play', {values: [3, 9, 1, 2], history: ['left', 'left']}));
  });

  test('copies a command whose body is too long for one argument', async (app) => {
    const values = rowOf(15_000).map((value) => value + 100_000_000_000);
    await app.open(`#game=card-game&values=${values}`);
    assert.deepEqual(runInShell(await app.copy('Copy as curl')),
      await app.ask('card-game', 'solve', {values, moves: true}));
  });

  test('copies without the clipboard API, as over plain HTTP', async (app, page) => {
    await app.open('#game=block-game&length=10');
    await page.evaluate(`window.clipboard = navigator.clipboard;
      Object.defineProperty(navigator, 'clipboard', {value: undefined})`);
    await app.press('Copy link');
    assert.equal(await page.evaluate('clipboard.readText()'), page.url());
  });

  test('restores a step of the best line from the address bar', async (app, page) => {
    await app.open();
    await app.choose('Stone Game II');
    await app.field('Take limit').fill('4');
    await app.solve('5 -3 8 1 9 2 7 4 6 30 1 1 1 1');
    await app.press('Previous turn');
    const tiles = await app.tiles();
    await page.waitForURL(/step=/);
    await app.open(page.url());
    assert.deepEqual(await app.tiles(), tiles);
    assert.equal(await app.field('Take limit').inputValue(), '4');
    assert.equal(await app.text('#game-name'), 'Stone Game II');
  });

  test('restores a game in play from its link', async (app, page) => {
    await app.open(`#game=coin-game&values=${rowOf(20)}&play=second`);
    await app.press('Take 2');
    await page.getByLabel('Hints').check();
    const shown = await app.text('#stage');
    await app.open(await app.copy('Copy link'));
    assert.equal(await app.text('#stage'), shown);
  });

  test('opens every kind of link that a release made', async (app, page) => {
    await app.open('#game=stone-game-iii&values=1&max_take=9');
    for (const {release, kind, link, ...shown} of RELEASED_LINKS) {
      await app.follow(link);
      assert.deepEqual({
        game: await app.text('#game-name'),
        max_take: await ifShown(app.field('Take limit'), async (it) => +await it.inputValue()),
        mode: await ifShown(page.locator('#modes [aria-pressed=true]'), (it) => it.textContent()),
        ...shown.opponent && {opponent: await app.text('#opponents [aria-pressed=true]')},
        hints: await ifShown(page.getByLabel('Hints'), (box) => box.isChecked()),
        headline: await app.headline(),
        tiles: await app.tiles(),
        heaps: await app.texts('.size'),
        cells: (await app.texts('.cell')).slice(0, 3),
        fields: await readFields(app, Object.keys(shown.fields ?? {})),
      }, {mode: undefined, hints: undefined, heaps: [], cells: [], fields: {}, ...shown,
        max_take: shown.max_take === undefined ? undefined : Number(shown.max_take),
      }, `${release}: ${kind}`);
    }
  });

  test('keeps empty piles, flags and moves of several parts in a link', async (app) => {
    await app.open('#game=stacks-game&rows=;4,5,6;&stacks=7;&play=second');
    await app.open(await app.copy('Copy link'));
    assert.ok((await app.text('#curl')).includes(
      '{"rows":[[],[4,5,6]],"stacks":[[7]],"history":[{"pile":'));
    await app.follow('#game=nim&values=1,1');
    await app.field('Misère').check();
    await app.press('Solve');
    await app.open(await app.copy('Copy link'));
    assert.equal(await app.headline(), 'First wins');
  });

  test('reads a flag in a link however it is written', async (app) => {
    await app.open();
    for (const [flag, winner] of
      [['=1', 'First'], ['=0', 'Second'], ['=True', 'First'], ['=off', 'Second'], ['', 'First']]) {
      await app.follow(`#game=nim&values=1,1&misere${flag}`);
      assert.equal(await app.headline(), `${winner} wins`, flag);
    }
  });

  test('copies nothing while the form differs from the result', async (app) => {
    await app.open('#game=card-game&values=1,2');
    await app.field('Values').fill('1, 2, 3');
    assert.match(await app.text('#stale'), /Out of date/);
    assert.ok(await app.button('Copy link').isDisabled());
    assert.ok(await app.button('Copy as curl').isDisabled());
    await app.press('Solve');
    assert.equal(await app.text('#stale'), '');
    assert.match(await app.copy('Copy link'), /values=1,2,3$/);
  });

  test('says that a link is damaged, and opens what it can of it', async (app) => {
    await app.open('#game=<b>go</b>');
    assert.match(await app.problem(), /<b>go<\/b>/);
    await app.follow('#game=coin-game&values=1,2%2');
    assert.equal(await app.text('#problem'), 'This cannot be read“2%2” is not a whole number.');
    await app.follow('#game=nim&misere=perhaps');
    assert.match(await app.problem(), /must be true or false/);
    for (const damaged of ['rig', '3', '1:2']) {
      await app.follow(`#game=card-game&values=1,2,5,2&play=first&history=right,right,${damaged}`);
      assert.match(await app.text('#stage'), /^This link is damagedIts turn 3 /);
      assert.doesNotMatch(await app.problem(), /history/);
    }
    await app.press('Open the game before that turn');
    assert.deepEqual(await app.totals(), [2, 5]);
  }, {failsRequests: true});

  test("works under a gateway's path prefix, with its link to openapi.yaml", async (app, page) => {
    await app.open('#game=block-game&length=10');
    assert.equal(await app.headline(), '4 blocks removed');
    assert.match(await app.text('#curl'), /\/prefix\/v1\/games\/block-game\/solve/);
    const href = await page.getByRole('link', {name: 'openapi.yaml'}).evaluate((link) => link.href);
    assert.equal(href, `${app.url}openapi.yaml`);
  }, {hasGateway: true});
});
