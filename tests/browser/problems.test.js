import assert from 'node:assert/strict';

import {suite} from './harness.js';

const INPUT = "The judge's input";

const SAMPLES = [
  ['atcoder-tdpc-b', '1 2\n1\n2 10', '11\n'],
  ['luogu-p3210', '8\n1 2 0 3 7 4 0 9', '17 9\n'],
  ['atcoder-dp-k', '3 20\n1 2 3', 'Second\n'],
  ['leetcode-1406', 'Input: stoneValue = [1,2,3,7]', 'Bob\n'],
  ['boj-2862', '12', '1\n'],
];

suite('problems', (test) => {
  test('takes a case of every problem through the page', async (app, page) => {
    await app.open('#game=nim&values=0,5,7&misere=true');
    const {problems} = await (await fetch(`${app.url}v1/problems`)).json();
    assert.ok(problems.length > 0);
    for (const {id, name} of problems) {
      // One script in place of three actions, each of which would wait for the page to be still.
      await page.evaluate(`{
        document.getElementById('game').click();
        const search = document.getElementById('search');
        search.value = ${JSON.stringify(id)};
        search.dispatchEvent(new Event('input'));
        search.dispatchEvent(new KeyboardEvent('keydown', {key: 'Enter'}));
      }`);
      await app.settled();
      const reply = await fetch(`${app.url}v1/problems/${id}/generate`,
        {method: 'POST', body: '{"cases":1}'});
      const [{input, output}] = (await reply.json()).cases;
      assert.equal(await app.field(INPUT).inputValue(), input, id);
      const [title, shown, headline] = await app.texts('#statement, #output, #stage h2');
      assert.equal(title, name);
      assert.equal(shown, output.slice(0, output.indexOf('\n') + 1), id);
      assert.ok(headline, id);
    }
  });

  test("prints what each judge wants for its statement's sample", async (app) => {
    await app.open();
    for (const [id, input, output] of SAMPLES) {
      await app.choose(id);
      await app.solve(input, INPUT);
      assert.equal(await app.text('#output'), output, id);
    }
    await app.press('Play first');
    await app.type('12\n');
    assert.match(await app.text('#stage'), /You win|You won/);
  });

  test('puts what is pasted in the place of a sample, but not of what was typed', async (app) => {
    await app.open();
    await app.choose('leetcode-1406');
    await app.field(INPUT).click();
    await app.field(INPUT).press('End');
    await app.paste('[1,2,3,7]');
    await app.key('Control+Enter');
    assert.equal(await app.text('#output'), 'Bob\n');
    await app.choose('Nim');
    await app.field('Heaps').press('End');
    await app.paste('4 4');
    await app.paste(' 9');
    assert.equal(await app.field('Heaps').inputValue(), '4 4 9');
  });

  test('steps through the cases, and keeps them over Back and a reload', async (app) => {
    const shown = async () => [await app.text('#output'), await app.headline()];
    await app.open();
    await app.choose('cses-1730');
    await app.solve('3\n2\n1 2\n2\n4 4\n1\n9', INPUT);
    assert.deepEqual(await shown(), ['first\n', 'First wins']);
    await app.press('Next case');
    await app.reload();
    assert.deepEqual(await shown(), ['second\n', 'Second wins']);
    await app.press('Next case');
    assert.equal(await app.field('Case').inputValue(), '3');
    await app.back();
    assert.deepEqual(await shown(), ['second\n', 'Second wins']);
  });

  test("shows no judge's answer for another position, or for refused text", async (app, page) => {
    const answer = page.locator('#answer');
    await app.open();
    await app.choose('boj-9658');
    assert.ok(await answer.isVisible());
    await app.field(INPUT).fill('\nx');
    assert.equal(await answer.isVisible(), false);
    await app.key('Control+Enter');
    assert.match(await app.problem(), /^line 2: /);
    await page.keyboard.type('6');
    await app.key('Control+Enter');
    assert.equal(await app.field(INPUT).inputValue(), '\n6');
    await app.press('Edit as a game');
    assert.equal(await answer.isVisible(), false);
    assert.equal(await app.field('Takes').inputValue(), '1, 3, 4');
    assert.ok(await app.field('Misère').isChecked());
    await app.choose('boj-9658');
    await app.follow('#game=subtraction-game&values=6&takes=1,3,4');
    assert.equal(await answer.isVisible(), false);
    assert.ok(await app.field('Takes').isEditable());
  }, {failsRequests: true});
});
