// Fills the reference page from the server's own descriptions.

import {call} from '../base/api.js';
import {byId, html} from '../base/dom.js';
import {asProblem, drawProblem} from '../base/problem.js';
import {drawExamples} from './examples.js';
import {drawGame, withCode} from './game.js';

/** @import {Game} from '../base/types.js' */

const SETTLE_MS = 200;

function keepPlace() {
  history.replaceState({top: scrollY}, '');
}

// The page's own examples stand in templates, beside the text that they illustrate.
for (const list of document.querySelectorAll('template')) {
  list.replaceWith(drawExamples(Object.fromEntries(Array.from(list.content.querySelectorAll('pre'),
    ({title, dataset: {path = ''}, textContent: body}) =>
      [title, () => ({path, body, isText: path.endsWith('/judge')})]))));
}

try {
  /** @type {[{games: Game[]}, {errors: {status: number, code: string, meaning: string}[]}]} */
  const [{games}, {errors}] =
    await Promise.all([call({path: 'v1/games'}), call({path: 'v1/errors'})]);
  byId('game-links', HTMLElement).append(
    ...games.map(({id}) => html('li', {}, html('a', {href: `#${id}`}, id))));
  byId('problems', HTMLElement).before(...games.map(drawGame));
  byId('codes', HTMLElement).append(...errors.flatMap(({status, code, meaning}) => [
    html('dt', {}, html('span', {class: 'note'}, `${status} `), html('code', {}, code)),
    html('dd', {}, ...withCode(meaning)),
  ]));
  // The browser looked for the reader's place before the games were drawn.
  if (history.state) scrollTo(history.state);
  else document.getElementById(location.hash.slice(1))?.scrollIntoView();
  let settling = 0;
  addEventListener('scroll', () => {
    clearTimeout(settling);
    settling = setTimeout(keepPlace, SETTLE_MS);
  });
  addEventListener('beforeunload', keepPlace);
} catch (error) {
  const problem = asProblem(error);
  problem.offer('Try again', () => location.reload());
  byId('failure', HTMLElement).append(...drawProblem(problem));
}
