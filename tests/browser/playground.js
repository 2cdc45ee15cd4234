// What a user can do on the page and read from it, and the API's own answers to compare with.

export function rowOf(length) {
  return Array.from({length}, (_, index) => (index * index * 31 + index * 7) % 97);
}

export class Playground {
  #visits = 0;

  constructor(page, url) {
    this.page = page;
    this.url = url;
  }

  async open(link = '') {
    const url = new URL(link, this.url);
    // A new fragment alone would not load the page anew.
    url.search = `visit=${++this.#visits}`;
    await this.page.goto(url.href);
    await this.settled();
  }

  settled() {
    return this.page.locator('#stage:not([inert]) > :is(.view, .notice)').waitFor();
  }

  button(name) {
    return this.page.getByRole('button', {name});
  }

  async press(name) {
    await this.button(name).click();
    await this.settled();
  }

  async choose(gameName) {
    await this.page.getByRole('radio', {name: gameName, exact: true}).check();
    await this.settled();
  }

  async solve(text, field = 'Values') {
    await this.page.getByLabel(field, {exact: true}).fill(text);
    await this.press('Solve');
  }

  /** Does something that changes a game in play, and waits until the row is redrawn. */
  async move(action) {
    const row = await this.page.locator('.tiles').elementHandle();
    await action();
    await row.waitForElementState('hidden');
  }

  play(name) {
    return this.move(() => this.button(name).click());
  }

  async copy(name) {
    await this.button(name).click();
    await this.page.getByText('copied.').waitFor();
    return this.page.evaluate('navigator.clipboard.readText()');
  }

  text(selector) {
    return this.page.locator(selector).textContent();
  }

  texts(selector) {
    return this.page.locator(selector).allTextContents();
  }

  headline() {
    return this.text('#stage h2');
  }

  problem() {
    return this.text('#problem p');
  }

  async totals() {
    return (await this.texts('.totals dd')).map((total) => Number(total.replaceAll(',', '')));
  }

  /** As a screen reader has them, shortened: "7 first 3" is a 7 that first takes on turn 3. */
  async tiles() {
    return (await this.texts('.tile')).map((tile) => tile.replace(/ taken by| on turn/g, ''));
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
