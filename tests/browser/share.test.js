import assert from 'node:assert/strict';
import {execFileSync} from 'node:child_process';

import {suite} from './harness.js';
import {rowOf} from './playground.js';

function runInShell(command) {
  const env = {...process.env, no_proxy: '127.0.0.1'};
  return JSON.parse(execFileSync('sh', {input: command, env, stdio: 'pipe', maxBuffer: 2 ** 26}));
}

suite('sharing', (test) => {
  test('copies a command that repeats the current request', async (app) => {
    await app.open('#game=card-game&values=3,9,1,2&play=first');
    await app.play('Take left');
    assert.deepEqual(runInShell(await app.copy('Copy as curl')),
      await app.ask('card-game', 'analyze', {values: [3, 9, 1, 2], history: ['left', 'left']}));
  });

  test('quotes what was typed, so that the shell leaves it alone', async (app) => {
    await app.open();
    await app.solve("it's'$HOME`pwd`$(pwd)\\!");
    const {detail} = runInShell(await app.copy('Copy as curl'));
    assert.equal(detail, await app.problem());
    assert.ok(detail.includes("it's'$HOME`pwd`$(pwd)"));
  }, {failsRequests: true});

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
    await page.locator('#max-take').fill('4');
    await app.solve('5 -3 8 1 9 2 7 4 6 30 1 1 1 1');
    await app.press('Previous turn');
    const tiles = await app.tiles();
    await page.waitForURL(/step=/);
    await app.open(page.url());
    assert.deepEqual(await app.tiles(), tiles);
    assert.equal(await page.locator('#max-take').inputValue(), '4');
    assert.ok(await page.getByLabel('Stone Game II', {exact: true}).isChecked());
  });

  test('restores a game in play from its link', async (app, page) => {
    await app.open(`#game=coin-game&values=${rowOf(20)}&play=second`);
    await app.play('Take 2');
    await page.getByLabel('Hints').check();
    const shown = await app.text('#stage');
    await app.open(await app.copy('Copy link'));
    assert.equal(await app.text('#stage'), shown);
  });

  test('follows a link that is pasted into the open page', async (app, page) => {
    await app.open();
    await page.goto(new URL('#game=block-game&length=10', page.url()).href);
    await page.locator('.splits').waitFor();
    assert.equal(await app.headline(), '4 blocks removed');
  });

  test("leaves a link's illegal history for the API to refuse", async (app) => {
    await app.open('#game=coin-game&values=1,2,3&play=first&history=3');
    const {detail} = await app.ask('coin-game', 'analyze', {values: [1, 2, 3], history: [3]});
    assert.equal(await app.problem(), detail);
  }, {failsRequests: true});

  test("works under a gateway's path prefix, with its link to openapi.yaml", async (app, page) => {
    const outside = [];
    await page.route('**', async (route) => {
      const url = route.request().url();
      if (!url.includes('/prefix/')) outside.push(url);
      await route.continue({url: url.replace('/prefix/', '/')});
    });
    await app.open('prefix/#game=block-game&length=10');
    assert.equal(await app.headline(), '4 blocks removed');
    assert.deepEqual(outside, []);
    assert.match(await app.text('#curl'), /\/prefix\/v1\/games\/block-game\/solve/);
    const href = await page.getByRole('link', {name: 'openapi.yaml'}).evaluate((link) => link.href);
    assert.equal(href, `${app.url}prefix/openapi.yaml`);
  });
});
