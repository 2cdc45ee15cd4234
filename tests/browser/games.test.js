import assert from 'node:assert/strict';

import {suite} from './harness.js';
import {rowOf} from './playground.js';

// A link to a game in play, the move that it opens with in words, and the picture after that.
const OPENINGS = [
  ['sum-game&values=1,2,3,-9&history=right:2', 'took 2 numbers from the right for −6',
    '.tile.first .value', ['3', '−9']],
  ['stacks-game&rows=1,2,3;&stacks=9,4;&history=1:left', 'took the left end of pile 1 for +9',
    '.stack .first .value', ['9']],
  ['stone-game-vi&values=1,3,4&second_values=2,1,9&history=1', 'took stone #1 for +3',
    '.tile.first .value', ['3 1']],
  ['stone-game-vii&values=5,3,1,4&history=right', 'took the right end for +9',
    '.tile.first .value', ['4']],
  ['stone-game-viii&values=1,2,3,-40,-50&history=2', 'merged 2 stones for +3',
    '.merged .value', ['−34']],
  ['nim&values=3,5,7&history=2:7', 'took 7 from heap 2', '.size', ['3', '3', '0']],
  ['staircase-nim&values=0,2,5&history=2:4', 'moved 4 down from heap 2', '.size', ['6', '0', '1']],
  ['fibonacci-nim&values=13&history=2', 'took 2', '.size', ['8']],
  ['wythoff-game&values=4,7&history=2:2', 'took 2 from both', '.size', ['2', '1']],
  ['row-game&values=1,2,3,9&both_ends=true&takes=1,3&history=right:3',
    'took 3 values from the right for +14', '.tile.first .value', ['2', '3', '9']],
  ['circle-game&values=2,8,1,10,9&history=3', 'took value #3 for +10', '.ring .first .value',
    ['10']],
  ['octal-game&code=0.77&values=5&history=0:1:3', 'took 1 from heap 0, splitting off 3',
    '.heap:nth-child(2) .name', ['Heap 1 from 0']],
  ['heap-game&rules=(w,h)->(w,1),(w,h-1) if h>1&values=5,3&history=0:5:1:5:2',
    'changed heap 0 to (5, 1) and (5, 2)', '.size', ['(5, 1)', '(5, 1)', '(5, 1)']],
];

suite('every game', (test) => {
  test('opens on its example, steps to either end, and rolls', async (app) => {
    const games = await app.games();
    assert.ok(games.length >= 18);
    await app.open();
    for (const {id, rules, example, scoring, family} of games) {
      await app.follow(`#game=${id}`);
      const {winner, score, margin} = await app.ask(id, 'solve', example);
      const headline = (await app.headline()).replaceAll(',', '').toLowerCase();
      assert.equal(await app.text('#rules'), rules);
      assert.match(headline, new RegExp(`\\b${winner ?? score}\\b`), id);
      if (family !== 'splits') {
        await app.key('Home');
        const start = await app.text('.picture');
        await app.key('End');
        assert.notEqual(await app.text('.picture'), start, id);
        const [first, second = 0] = await app.totals();
        if (scoring !== 'win') assert.equal(first - second, margin ?? score, id);
      }
      await app.press('Roll');
      assert.deepEqual(await app.texts('.problem p, .notice'), [], id);
      await app.press('Example');
    }
  });

  test('is won by following the hints, and reviewed', async (app, page) => {
    const games = (await app.games()).filter(({operations}) => operations.includes('review'));
    assert.ok(games.length >= 16);
    await app.open();
    for (const {id, example} of games) {
      const {winner, margin} = await app.ask(id, 'solve', example);
      await app.follow(`#game=${id}&play=${winner === 'second' ? winner : 'first'}&hints=on`);
      let moves = 0;
      for (; moves < 3 && await app.headline() === 'Your move'; moves++) {
        await page.locator('.option:visible:has(.best)').first().press('Enter');
        await app.settled();
      }
      if (await app.headline() === 'Your move') await app.press('Play out');
      const by = margin ? ` by ${Math.abs(margin)}` : '';
      assert.match(await app.headline(), RegExp(winner === 'tie' ? 'A tie' : `^You.* wins?${by}$`));
      assert.match(await app.text('.review h3'), /a perfect game|no mistake in your/, id);
      assert.ok(moves > 0, id);
    }
  });

  test("draws and words each family's moves", async (app) => {
    await app.open();
    for (const [link, words, selector, picture] of OPENINGS) {
      await app.follow(`#game=${link}&play=first`);
      assert.ok((await app.text('.narration')).startsWith(`You ${words}.`), link);
      assert.deepEqual(await app.texts(selector), picture, link);
    }
    await app.follow('#game=stone-game-v&values=6,2,3,4,5,5&step=1');
    assert.deepEqual(await app.texts('.free .value'), ['6', '2', '3']);
    assert.deepEqual(await app.totals(), [11]);
  });

  test('offers the takes that the rules allow', async (app) => {
    await app.open();
    for (const [link, takes] of [
      ['nim&values=9&max_take=2', ['1 from heap 0', '2 from heap 0']],
      ['subtraction-game&values=5&takes=4,9,1,4', ['1 from heap 0', '4 from heap 0']],
      ['stone-game-iv&values=16', ['1', '4', '9', '16']],
      ['fibonacci-nim&values=4', ['1', '2', '3']],
      ['fibonacci-nim&values=20&history=1,2', ['1', '2', '3', '4']],
      ['fibonacci-nim&values=20&factor=3&history=1,1', ['1', '2', '3']],
      ['nim&values=9,1&min_take=3&max_take=4', ['3 from heap 0', '4 from heap 0']],
      ['row-game&values=0,0,0,0&takes=3,1', ['1 left +0', '3 left +0']],
      ['row-game&values=1,5&both_ends=true&max_take=1&greedy_first=true', ['1 right +5']],
      ['circle-game&values=1,2,3,4,5&history=0,1', ['#2 +3', '#4 +5']],
      ['octal-game&code=0.137&values=1,5',
        ['1 from heap 0', '2 from heap 1', '3 from heap 1', '3 from heap 1, splitting off 1']],
      ['wythoff-game&values=1,1', ['1 from heap 0', '1 from heap 1', '1 from both']],
    ]) {
      await app.follow(`#game=${link}&play=first`);
      assert.deepEqual((await app.seen('.options .option')).sort(),
        takes.map((take) => `Take ${take}`).sort());
    }
    await app.follow('#game=grundy-game&values=2,6&play=first');
    assert.deepEqual(await app.seen('.options .option'),
      ['Split 1 off heap 1', 'Split 2 off heap 1']);
  });

  test('plays exactly on the largest heaps, and reviews a win thrown away', async (app, page) => {
    await app.open('#game=nim&values=9007199254740991,1000000000000000&play=first&hints=on');
    assert.deepEqual(await app.seen('.suggestions .option'),
      ['Take 8,007,199,254,740,991 from heap 0 ✓ wins']);
    await app.type('9007199254740993\n');
    assert.match(await app.problem(), /is not a whole number from 0 to 2\^53/);
    await page.locator('.heap').last().click();
    await app.type('999,999,999,999,999');
    await app.key('Enter');
    assert.deepEqual(await app.texts('.size'), ['1', '1']);
    await app.press('Review');
    assert.equal(await app.text('.review h3'), 'Review: 1 mistake cost you the win');
    assert.ok(await page.getByRole('img', {name: 'went from a win to a loss'}).isVisible());
  });

  test('plays Kayles on 10^7 with a hint, and shows its table', async (app) => {
    await app.open('#game=octal-game&code=.77&values=10000000&play=first&hints=on');
    assert.match((await app.seen('.options .option')).join(), /^Take .* ✓ wins$/);
    await app.type('2\n3000000\n');
    assert.match(await app.news(), /^You took 2 from heap 0, splitting off 3,000,000\. Solver/);
    await app.press('Table');
    assert.equal(await app.headline(), 'A period of 12');
    assert.match(await app.text('.summary p'), /The preperiod is 71\./);
  }, {failsRequests: true});

  test('draws a circle as a circle', async (app, page) => {
    await app.open('#game=circle-game&values=1,2,3,4&step=0');
    const [top, right, bottom, left] = await page.locator('.ring .value')
      .evaluateAll((all) => all.map((tile) => tile.getBoundingClientRect().toJSON()));
    assert.ok(top.bottom < right.top && right.bottom < bottom.top);
    assert.ok(left.right < top.left && top.right < right.left);
    await app.follow(`#game=circle-game&values=${rowOf(200)}&play=first&history=0,199`);
    assert.deepEqual((await app.texts('.playable .index')), ['#1', '#198']);
  });

  test('draws all of a small stack or circle, and says where a long one goes on', async (app) => {
    await app.open(`#game=stacks-game&stacks=${rowOf(12)};${rowOf(40)};&step=0`);
    assert.deepEqual(await app.texts('.stack:first-child .tile'), rowOf(12).map(String));
    assert.deepEqual(await app.texts('.stack li:last-child'), [`${rowOf(12)[11]}`, '⋯']);
    for (const length of [17, 50]) {
      await app.follow(`#game=circle-game&values=${rowOf(length)}`);
      assert.equal((await app.tiles()).length, length);
    }
  });

  test('shows a heap that can be played', async (app) => {
    await app.open();
    const zeros = Array(20).fill(0);
    for (const link of [`${zeros},3&play=first`, `1,1,${zeros},3&play=both&history=0:1,1:1`]) {
      await app.follow(`#game=nim&values=${link}`);
      assert.equal((await app.texts('.playable')).length, 3, link);
    }
  });

  test('draws the heaps that the server says are left', async (app) => {
    await app.open();
    for (const {id, example} of (await app.games()).filter(({picture}) => picture === 'heaps')) {
      const {moves} = await app.ask(id, 'solve', {...example, max_moves: 3});
      const history = moves.map(({move}) => move);
      const {values} = await app.ask(id, 'play', {...example, history});
      await app.follow(`#game=${id}&step=${moves.length}`);
      assert.deepEqual((await app.texts('.size')).map(Number), values, id);
    }
  });

  test('goes to the last heap of a table, and names no field that the page lacks', async (app) => {
    await app.open('#game=octal-game&code=0.6&search=1000&view=table');
    await app.type('999\n');
    await app.page.locator('.sought').waitFor();
    assert.match(await app.text('.sought'), /^999 /);
    await app.field('Go to heap').fill('1001');
    await app.key('Enter');
    assert.match(await app.problem(), /^The last heap is 1,?001, /);
  }, {failsRequests: true});

  test('rings the heaps that lose in misère play, and goes to any heap', async (app) => {
    await app.open('#game=subtraction-game&values=5&takes=1,3,4&misere=true&view=table');
    assert.deepEqual((await app.texts('.lost small')).slice(0, 4), ['1', '3', '8', '10']);
    await app.field('Go to heap').fill(String(7e14 + 3));
    await app.key('Enter');
    assert.equal(await app.text('.sought'), '700,000,000,000,003 0');
    await app.solve('2 4 7', 'Takes');
    assert.deepEqual(await app.remedies(), []);
    await app.follow('#game=grundy-game&view=table');
    await app.field('Go to heap').fill('1222');
    await app.key('Enter');
    assert.equal(await app.text('.sought'), '1,222 0');
  });

  test('stands a staircase on its floor', async (app, page) => {
    await app.open('#game=staircase-nim&values=1,2,3');
    const top = async (name) => (await page.getByText(name, {exact: true}).boundingBox()).y;
    assert.ok(await top('Heap 2') < await top('Heap 1'));
    assert.ok(await top('Heap 1') < await top('Floor'));
  });

  test('keeps the number of a stone that is taken', async (app, page) => {
    await app.open('#game=stone-game-vi&values=1,3&second_values=2,1&play=first&history=1');
    assert.equal(await page.locator('.tile.first .value').getAttribute('data-name'), '#1');
    // Firefox gives the rule for the content, and Chromium its result.
    assert.match(await page.evaluate(
      "getComputedStyle(document.querySelector('.tile.first .value'), '::after').content"),
    /^("#1"|attr\(data-name\))$/);
  });

  test('pages through many heaps, and rescales those that have shrunk', async (app) => {
    await app.open(`#game=nim&values=${rowOf(20)}`);
    await app.press('Later heaps');
    assert.equal(await app.text('.caption'), '20 heaps; showing 8–15');
    await app.follow('#game=nim&values=1000000000000000,3&step=1');
    assert.equal((await app.texts('.counter.free')).length, 6);
  });

  test('says that a line too long to list goes on', async (app) => {
    await app.open('#game=subtraction-game&values=1000000000000000&takes=1,3,4');
    await app.key('End');
    assert.match(await app.text('.narration'), /^Turn 1,000 of 1,000: .* goes on/);
  });

  test('keeps totals exact beyond 2^53', async (app) => {
    const values = [...Array(20).fill(1), 4_000_000_000_000_001, ...Array(20).fill(1)];
    await app.open(`#game=stone-game-vii&values=${values}`);
    const {moves} = await app.ask('stone-game-vii', 'solve', {values, moves: true});
    const total = moves.filter(({player}) => player === 'first')
      .reduce((sum, {gain}) => sum + BigInt(gain), 0n);
    assert.ok(total > 2n ** 53n);
    assert.equal((await app.texts('.totals dd'))[0], total.toLocaleString('en'));
  });

  test('brings a far heap or stone into sight when it is chosen', async (app) => {
    await app.open(`#game=nim&values=${rowOf(90)}&play=first`);
    await app.field('Heap').fill('70');
    assert.equal(await app.text('.heap.chosen'), `Heap 70 ${rowOf(90)[70]}`);
    await app.follow(`#game=stone-game-ix&values=${rowOf(90)}&play=first`);
    await app.field('Index').fill('70');
    assert.equal(await app.text('.previewed'), `${rowOf(90)[70]} #70`);
  });

  test('shows a table of nim values, with its period marked', async (app, page) => {
    await app.open('#game=subtraction-game&values=5&takes=2,4,7');
    await app.press('Table');
    assert.equal(await app.headline(), 'A period of 3');
    assert.deepEqual(await app.texts('.cell.period'), ['8 1', '9 0', '10 2']);
    await app.press('Next page');
    await app.open(await app.copy('Copy link'));
    assert.equal(await page.locator('.cell').first().textContent(), '60 0');
    await app.solve('1000', 'Takes');
    await app.press('End');
    assert.equal(await page.locator('.cell').last().textContent(), '4,019 0');
  });

  test('plays a game that it has never heard of, from the catalogue alone', async (app, page) => {
    const known = (await app.games()).find(({id}) => id === 'sum-game');
    await page.route('**/v1/games', (route) =>
      route.fulfill({json: {games: [{...known, id: 'new-game', name: 'New', noun: 'shell'}]}}));
    await app.open('#game=new-game&values=x');
    const sent = await app.watchRequests('new-game', known.id);
    await app.follow('#game=new-game&values=4,-9&play=first');
    assert.deepEqual((await sent()).map(({operation}) => operation), ['play', 'analyze']);
    await app.press('Take 1 left');
    assert.match(await app.text('.narration'), /^You took 1 shell from the left for \+4\./);
  });
});

suite('finding a game', (test) => {
  test('lists every game in a group, and finds one by name or problem', async (app) => {
    await app.open();
    await app.search('');
    assert.equal((await app.texts('.games h3')).length, 5);
    assert.deepEqual((await app.texts('.game strong')).sort(),
      (await app.games()).map(({name}) => name).sort());
    await app.key('Escape');
    for (const [text, name] of [['1406', 'Stone Game III'], ['deque', 'Card Game'],
      ['stone game vii', 'Stone Game VII'], ['nim', 'Nim']]) {
      await app.choose(text);
      assert.equal(await app.text('#game-name'), name);
    }
  });

  test('puts first what a number, a nickname or an address means', async (app) => {
    await app.open();
    for (const [text, name] of [['21', '21 sticks'], ['sticks', '21 sticks'],
      ['misere', 'Misère Nim'], ['stone game 7', 'Stone Game VII'], ['9658', 'BOJ 9658'],
      ['https://leetcode.com/problems/stone-game-iii/description/', 'LeetCode 1406'],
      ['acmicpc.net/problem/11062', 'BOJ 11062'], ["dawson's", "Dawson's chess"],
      ['lc 1406', 'LeetCode 1406'], ['baekjoon 6000', 'BOJ 6000'], ['nim 21', '21 sticks']]) {
      await app.search(text);
      assert.equal((await app.texts('.games strong'))[0].split(':')[0], name);
      await app.key('Escape');
    }
  });

  test('opens each well-known game with its own name and rules', async (app) => {
    await app.open();
    const presets = Object.entries(await (await fetch(`${app.url}form/presets.json`)).json())
      .flatMap(([game, list]) => list.map((preset) => ({game, ...preset})));
    for (const {name, about, game, request} of presets) {
      await app.choose(name);
      const {winner} = await app.ask(game, 'solve', request);
      assert.deepEqual(await app.texts('#game-name, #rules'), [name, about]);
      assert.match(await app.headline(), RegExp(`^${winner} wins`, 'i'), name);
    }
    const {known_as: named} = (await app.games()).find(({id}) => id === 'octal-game');
    for (const [, name, code] of named.map((text) => /(.*) \(code (.*)\)/.exec(text))) {
      await app.choose(name);
      assert.equal(await app.field('Code').inputValue(), code);
    }
    await app.follow('#game=octal-game&name=Treblecross');
    assert.equal(await app.field('Code').inputValue(), '0.007');
    await app.field('Code').fill('0.4');
    assert.equal(await app.text('#game-name'), 'Octal Game');
    for (const name of (await app.games()).find(({id}) => id === 'heap-game').known_as) {
      await app.choose(name);
      assert.equal(await app.text('#game-name'), name);
    }
  });

  test("leaves no problem's or setting's rules in the plain game", async (app) => {
    await app.open();
    await app.choose('BOJ 2862');
    await app.choose('Fibonacci Nim');
    await app.solve('13', 'Heap');
    assert.equal(await app.headline(), 'Second wins');
    await app.choose('21 sticks');
    await app.choose('Nim');
    await app.solve('1, 1', 'Heaps');
    assert.equal(await app.headline(), 'Second wins');
    assert.equal(await app.field('Take limit').inputValue(), '');
  });

  test('does without the list of problems, until it comes', async (app, page) => {
    await page.route('**/v1/problems', (route) => route.abort());
    await app.open('#game=card-game&values=1,2,3,7');
    assert.deepEqual(await app.totals(), [9, 4]);
    await page.unrouteAll({behavior: 'wait'});
    await app.search('9658');
    await page.getByText('BOJ 9658').waitFor();
  }, {failsRequests: true});
});
