import assert from 'node:assert/strict';

import {suite} from './harness.js';
import {PHONE, rowOf} from './playground.js';

const IN_PLAY = '#game=coin-game&values=4,7,2,9,15,3,1,12,20,5&play=first&history=2,2&hints=on';
const BOXES = 'html, dialog, .view, .splits, .value, :has(> .fitted)';
const VIEWS = [
  '#game=coin-game',
  '#game=coin-game&values=4000000000000000,-4000000000000000,7',
  `#game=card-game&values=${rowOf(1000)}&step=300`,
  IN_PLAY,
  '#game=card-game&values=1,2,5,2&play=first&history=right,right,right',
  '#game=block-game&length=48',
  '#game=block-game&length=9223372036854775807',
  `#game=sum-game&values=${rowOf(30)}&play=first&hints=on`,
  '#game=stacks-game&play=second',
  '#game=stone-game-vi&play=first',
  '#game=stone-game-viii&play=second',
  '#game=nim&values=9007199254740991,1000000000000000&play=first&history=1:5,0:7&hints=on',
  '#game=wythoff-game&values=20,30&play=first',
  '#game=subtraction-game&view=table',
  '#game=circle-game&play=second',
  '#game=row-game&play=first',
  '#game=octal-game&code=0.77&values=40&play=second&hints=on',
  '#game=heap-game&rules=(x,y)->(k,y) for k in range(x)&values=25,7&play=both&hints=on',
  '#game=heap-game&rules=(x,y)->(k,y) for k in range(x)&values=25,7&view=table&step=1',
];

/** The relative luminance of WCAG 2. */
function luminance(colour) {
  const [red, green, blue] = colour.match(/\d+/g).map((level) => level / 255)
    .map((level) => (level <= 0.04045 ? level / 12.92 : ((level + 0.055) / 1.055) ** 2.4));
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

async function luminancesOf(page, selector) {
  const colours = await page.locator(selector).first().evaluate((element) => {
    const {color, backgroundColor} = element.ownerDocument.defaultView.getComputedStyle(element);
    return [color, backgroundColor];
  });
  return colours.map(luminance);
}

function boxesOf(page, selector) {
  return page.locator(selector)
    .evaluateAll((all) => all.map((element) => element.getBoundingClientRect().toJSON()));
}

/** The boxes that overlap each other, or one of some others. */
function colliding(boxes, others = []) {
  return boxes.filter((a) => [...boxes, ...others].some((b) => a !== b &&
    a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom));
}

suite('appearance', (test) => {
  for (const [name, width, size] of [['a phone', 320, 16], ['a phone with large text', 360, 32]]) {
    test(`fits every view on ${name}`, async (app, page) => {
      const overflowing = () => page.locator(BOXES)
        .evaluateAll((all) => all.filter((element) => element.scrollWidth > element.clientWidth)
          .map((element) => element.className || element.tagName));
      await app.open();
      await page.evaluate(`document.documentElement.style.fontSize = '${size}px'`);
      for (const view of VIEWS) {
        await app.follow(view);
        assert.deepEqual(await overflowing(), [], view.slice(0, 80));
      }
      await app.search('');
      assert.deepEqual(await overflowing(), []);
    }, {viewport: {width, height: 640}});
  }

  test("lets none of a chart's labels and crosses collide on a phone", async (app, page) => {
    const values = rowOf(12).map((value, index) => 1000 + value * 100 * (index % 2));
    await app.open(`#game=card-game&values=${values}&play=first`);
    while (await app.headline() === 'Your move') await app.press('Take left');
    await app.painted();
    const boxes = await boxesOf(page, '.chart text:visible');
    assert.ok(boxes.length > 5);
    assert.deepEqual(colliding(boxes, await boxesOf(page, '.mistake circle')), []);
  }, PHONE);

  test("shows all of a take, and a circle's labels apart, on a phone", async (app, page) => {
    await app.open('#game=octal-game&code=0.77&values=9007199254740991,5&play=first');
    for (const label of ['Take', 'Split off']) {
      await app.field(label).fill('9007199254740991');
      assert.ok(await app.field(label).evaluate((it) => it.scrollWidth <= it.clientWidth), label);
    }
    for (const length of [12, 16, 20]) {
      for (const step of [0, length]) {
        await app.follow(`#game=circle-game&values=${rowOf(length)}&step=${step}`);
        const labels = await boxesOf(page, '.ring :is(.index, .turn)');
        assert.equal(labels.length, length);
        assert.deepEqual(colliding(labels), [], `${length} values at step ${step}`);
      }
    }
  }, PHONE);

  test('keeps the label of a last mistake within the chart', async (app, page) => {
    await app.open('#game=sum-game&values=1000000000000,-1000000000000&play=first');
    await app.press('Take 2 left');
    await app.painted();
    const label = await page.locator('.mistake text:visible').boundingBox();
    const chart = await page.locator('.chart').boundingBox();
    assert.ok(label.x + label.width <= chart.x + chart.width + 1);
  }, PHONE);

  test('shows the selected mode in forced colours', async (app, page) => {
    await app.open();
    const [, selected] = await luminancesOf(page, '#modes [aria-pressed=true]');
    const [, paper] = await luminancesOf(page, '.card');
    assert.ok(Math.abs(selected - paper) > 0.5);
  }, {forcedColors: 'active'});

  test('says what it is for, and brings the result into sight, on a phone', async (app) => {
    await app.open();
    assert.ok(await app.isInSight('.masthead p'));
    await app.press('Solve');
    assert.ok(await app.isInSight('.tiles'));
  }, PHONE);

  for (const colorScheme of ['light', 'dark']) {
    test(`is legible in ${colorScheme}`, async (app, page) => {
      await app.open(IN_PLAY);
      const [ink, paper] = await luminancesOf(page, 'body');
      assert.equal(ink > paper, colorScheme === 'dark');
      for (const selector of ['body', '.first .value', '.second .value', '.best', '.worse']) {
        const pair = await luminancesOf(page, selector);
        assert.ok((Math.max(...pair) + 0.05) / (Math.min(...pair) + 0.05) >= 4.5, selector);
      }
    }, {colorScheme});
  }

  test("tells the players' tiles apart by height as well as colour", async (app, page) => {
    await app.open('#game=card-game&values=2,1');
    const top = async (selector) => (await page.locator(selector).boundingBox()).y;
    assert.ok(await top('.first .value') + 10 < await top('.second .value'));
  });
});
