import assert from 'node:assert/strict';

import {outputOf, suite} from './harness.js';

async function open(app, path = 'docs') {
  await app.page.goto(app.url + path);
  await app.page.locator('#codes dt').first().waitFor();
}

async function get(app, path) {
  return (await app.page.request.get(app.url + path)).json();
}

/** Presses every example's button in the page itself, which is much quicker than one by one. */
function showEveryExample(page) {
  return page.locator('.examples').evaluateAll((all) => Promise.all(all.map(async (examples) => {
    const text = (selector) => examples.querySelector(selector).textContent;
    const shown = [];
    for (const choice of examples.querySelectorAll('.segments button')) {
      choice.click();
      while (!text('.reply')) await new Promise((resume) => setTimeout(resume, 20));
      shown.push({topic: examples.parentElement.id, name: choice.textContent,
        command: text('.command'), reply: text('.reply'),
        status: text('header:last-of-type .note')});
    }
    return shown;
  }))).then((shown) => shown.flat());
}

suite('the reference', (test) => {
  test('has every game, member and error code', async (app, page) => {
    await open(app);
    for (const {id, rules, members} of (await get(app, 'v1/games')).games) {
      const text = await page.locator(`#${id}`).textContent();
      for (const fact of [rules, ...members.map(({description}) => description)]) {
        assert.ok(text.includes(fact.replaceAll('`', '')), `${id}: ${fact}`);
      }
      assert.equal((await app.texts(`#${id} dt code`)).includes('max_moves'),
        members.some(({name}) => name === 'max_moves'), id);
    }
    const explained = await app.texts('#operations .facts code');
    const operations = (await app.games()).flatMap((game) => game.operations);
    assert.deepEqual([...operations, 'history', '"truncated":true']
      .filter((word) => !explained.includes(word)), []);
    assert.match(await page.locator('#block-game').textContent(), /0 to 2\^63−1/);
    assert.match(await page.locator('#card-game').textContent(), /or 1,000,000 in review/);
    assert.deepEqual(await page.locator('#codes dt').allTextContents(),
      (await get(app, 'v1/errors')).errors.map(({status, code}) => `${status} ${code}`));
  });

  test('shows for every operation a command, and the reply that it gets', async (app, page) => {
    await open(app);
    const shown = await showEveryExample(page);
    for (const {id, operations} of (await get(app, 'v1/games')).games) {
      assert.deepEqual(shown.filter(({topic}) => topic === id).map(({name}) => name), operations);
    }
    for (const {name, command, status, reply} of shown) {
      assert.match(status, name === 'a mistake' ? /^422/ : /^200/, command);
      const read = name === 'judge' ? String : JSON.parse;
      assert.deepEqual(read(outputOf(command)), read(reply), command);
    }
    const replyOf = (game, operation) =>
      shown.find(({topic, name}) => topic === game && name === operation).reply;
    assert.equal(Number(replyOf('row-game', 'judge')),
      JSON.parse(replyOf('row-game', 'solve')).score);
  }, {failsRequests: true});

  test('opens at a game, asks only for what is in sight, and copies by keyboard',
    async (app, page) => {
      const posts = [];
      page.on('request', (request) => request.method() === 'POST' && posts.push(request.url()));
      await open(app, 'docs#nim');
      await page.locator('#nim .reply', {hasText: 'nim_value'}).waitFor();
      assert.ok(posts.length <= 3, posts.join());
      await page.locator('#nim .segments button').last().focus();
      await page.keyboard.press('Tab');
      await page.keyboard.press('Enter');
      await page.getByText('Command copied.').waitFor();
      const command = await page.evaluate('navigator.clipboard.readText()');
      assert.equal(JSON.parse(outputOf(command)).game, 'nim');
    });

  test('opens with a trailing slash, and keeps its place over a reload', async (app, page) => {
    await open(app, 'docs/#nim');
    await page.locator('#grundy-game').evaluate((topic) => topic.scrollIntoView());
    await page.reload();
    await page.locator('#codes dt').first().waitFor();
    assert.ok(await app.isInSight('#grundy-game h2'));
  });

  test("is linked with the playground, under a gateway's path prefix", async (app, page) => {
    await app.open();
    await page.getByRole('link', {name: 'Docs'}).click();
    assert.match(await app.text('#nim .command'), /\/prefix\/v1\/games\/nim\/solve/);
    await page.getByRole('link', {name: 'Play Nim'}).click();
    await app.settled();
    assert.equal(await app.text('#game-name'), 'Nim');
  }, {hasGateway: true});

  test('says so when the server does not answer', async (app, page) => {
    await page.route('**/v1/**', (route) => route.abort());
    await page.goto(`${app.url}docs`);
    await page.getByRole('alert').getByText('The server could not be reached.').waitFor();
    await page.getByText('No reply. Press “a list” to try again.').waitFor();
  }, {failsRequests: true});

  test('fits a phone', async (app, page) => {
    await open(app);
    assert.deepEqual(await page.locator('html, .topic, pre').evaluateAll((all) => all
      .filter((element) => element.scrollWidth > element.clientWidth).map(({id}) => id)), []);
  }, {viewport: {width: 320, height: 640}});
});
