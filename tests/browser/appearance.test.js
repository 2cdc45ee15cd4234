import assert from 'node:assert/strict';

import {suite} from './harness.js';
import {rowOf} from './playground.js';

const PHONE = {viewport: {width: 320, height: 640}};
const VIEWS = [
  '#game=coin-game',
  '#game=coin-game&values=4000000000000000,-4000000000000000,7',
  `#game=card-game&values=${rowOf(1000)}&step=300`,
  '#game=coin-game&play=first&history=2,2&hints=on',
  '#game=card-game&values=1,2,5,2&play=first&history=right,right,right',
  '#game=block-game&length=48',
  '#game=block-game&length=9223372036854775807',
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

suite('appearance', (test) => {
  test('fits every view on a phone', async (app, page) => {
    for (const view of VIEWS) {
      await app.open(view);
      const overflowing = await page.locator('html, .view, .splits, .totals dd, .value')
        .evaluateAll((all) => all.filter((element) => element.scrollWidth > element.clientWidth)
          .map((element) => element.className || element.tagName));
      assert.deepEqual(overflowing, [], view.slice(0, 80));
    }
  }, PHONE);

  test('brings the result into sight on a phone', async (app, page) => {
    await app.open();
    await app.press('Solve');
    const {y, height} = await page.locator('.tiles').boundingBox();
    assert.ok(y >= 0 && y + height <= PHONE.viewport.height);
  }, PHONE);

  for (const colorScheme of ['light', 'dark']) {
    test(`is legible in ${colorScheme}`, async (app, page) => {
      await app.open('#game=coin-game&play=first&history=2,2&hints=on');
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
