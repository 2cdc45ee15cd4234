// What a user can do on the page and read from it, and the API's own answers to compare with.

export const PHONE = {viewport: {width: 360, height: 700}, hasTouch: true, isMobile: true};

export function rowOf(length) {
  return Array.from({length}, (_, index) => (index * index * 31 + index * 7) % 97);
}

export class Playground {
  #visits = 0;

  constructor(page, url) {
    this.page = page;
    this.url = url;
  }

  /** Loads the page anew, which a new fragment alone would not do. */
  async open(link = '') {
    const url = new URL(link, this.url);
    url.search = `visit=${++this.#visits}`;
    await this.page.goto(url.href);
    await this.settled();
  }

  /** Follows a link within the open page, which is much quicker. */
  follow(fragment) {
    // To go to the address that the page has already would make no new entry.
    return this.#navigate(`history.replaceState(history.state, '', '#left');
      location.hash = ${JSON.stringify(fragment)}`);
  }

  back() {
    return this.#navigate('history.back()');
  }

  forward() {
    return this.#navigate('history.forward()');
  }

  async #navigate(script) {
    await this.page.evaluate(`new Promise((resolve, reject) => {
      addEventListener('popstate', () => resolve(), {once: true});
      setTimeout(() => reject(new Error('the address did not change')), 60_000);
      ${script};
    })`);
    await this.settled();
  }

  async reload() {
    await this.page.reload();
    await this.settled();
  }

  settled() {
    return this.page.locator('#stage:not([inert]) > :not(noscript, [aria-busy=true])').waitFor();
  }

  painted() {
    return this.page.evaluate(
      'new Promise((done) => requestAnimationFrame(() => setTimeout(done)))');
  }

  /** By the start of its name, or by a pattern. */
  button(name) {
    const pattern = typeof name === 'string' ? new RegExp(`^${name}(?![\\w,])`) : name;
    return this.page.getByRole('button', {name: pattern});
  }

  field(label) {
    return this.page.getByLabel(label, {exact: true});
  }

  async press(name) {
    await this.button(name).click();
    await this.settled();
  }

  async key(key) {
    await this.page.keyboard.press(key);
    await this.settled();
  }

  /** Types into whatever has the focus. A line end presses Enter, and waits for the result. */
  async type(text) {
    for (const key of text) await (key === '\n' ? this.key('Enter') : this.page.keyboard.type(key));
  }

  /** Through the clipboard, into the field in focus. */
  async paste(text) {
    await this.page.evaluate(`navigator.clipboard.writeText(${JSON.stringify(text)})`);
    await this.page.keyboard.press('Control+v');
  }

  async search(text) {
    await this.page.locator('#game').click();
    await this.field('Find a game or a problem').fill(text);
  }

  async choose(text) {
    await this.search(text);
    await this.key('Enter');
  }

  async solve(text, label = 'Values') {
    await this.field(label).fill(text);
    await this.key('Control+Enter');
  }

  async copy(name) {
    await this.page.evaluate("document.getElementById('copied').textContent = ''");
    await this.button(name).click();
    await this.page.getByText('copied.').waitFor();
    return this.page.evaluate('navigator.clipboard.readText()');
  }

  /**
   * Does something whose request for an operation is held back, and so is slow anywhere.
   * @returns A function that lets the request go on.
   */
  async stall(operation, action) {
    let onRequest;
    const requested = new Promise((resolve) => (onRequest = resolve));
    await this.page.route(`**/${operation}`, onRequest, {times: 1});
    await action();
    const route = await requested;
    return () => route.continue().then(() => this.settled());
  }

  /**
   * Records the requests that the page sends from now on, and may change a part of their paths.
   * @returns A function that gives each one's operation and members, and whether it was aborted.
   */
  async watchRequests(from = '', to = '') {
    await this.page.evaluate(([part, other]) => {
      const send = fetch;
      globalThis.sent = [];
      globalThis.fetch = (path, options) => {
        globalThis.sent.push({path, ...options});
        return send(path.replace(part, other), options);
      };
    }, [from, to]);
    return () => this.page.evaluate(`sent.map(({path, body, signal}) =>
      ({operation: path.split('/').at(-1), isAborted: signal.aborted, ...JSON.parse(body)}))`);
  }

  failNext(operation) {
    return this.page.route(`**/${operation}`, (route) => route.abort(), {times: 1});
  }

  text(selector) {
    return this.page.locator(selector).textContent();
  }

  texts(selector) {
    return this.page.locator(selector).allTextContents();
  }

  /** Without what is hidden. */
  async seen(selector) {
    return (await this.page.locator(selector).allInnerTexts())
      .map((text) => text.replace(/\s+/g, ' '));
  }

  headline() {
    return this.text('#stage h2');
  }

  news() {
    return this.text('.news');
  }

  problem() {
    return this.text('.problem p');
  }

  remedies() {
    return this.texts('.remedies button');
  }

  async totals() {
    return (await this.texts('.totals dd'))
      .map((total) => Number(total.replaceAll(',', '').replace('−', '-')));
  }

  /** As a screen reader has them, shortened: "7 first 3" is a 7 that first takes on turn 3. */
  async tiles() {
    return (await this.texts('.tile')).map((tile) => tile.replace(/ taken by| on turn/g, ''));
  }

  /** Whether all of an element is on the screen. */
  async isInSight(selector) {
    const {y, height} = await this.page.locator(selector).first().boundingBox();
    return y >= 0 && y + height <= this.page.viewportSize().height;
  }

  async ask(game, operation, body) {
    const reply = await fetch(`${this.url}v1/games/${game}/${operation}`,
      {method: 'POST', body: typeof body === 'string' ? body : JSON.stringify(body)});
    return reply.json();
  }

  async games() {
    return (await (await fetch(`${this.url}v1/games`)).json()).games;
  }
}
