// Fills the reference page from the server's own descriptions.

import {fetchErrors, fetchGames} from './api.js';
import {drawExamples} from './docs-examples.js';
import {drawGame, withCode} from './docs-game.js';
import {byId, html} from './dom.js';
import {drawProblem, Problem} from './problem.js';
import {json, writeRequest} from './request.js';

const PROBLEM = 'v1/problems/cses-1097';
const INPUT = '4\n4 5 1 3\n';

byId('start', HTMLElement).append(drawExamples({
  'a list': () => writeRequest('coin-game', 'solve', [1, 3, 1, 7, 2]),
  'with moves': () => writeRequest('coin-game', 'solve', {values: [1, 3, 1, 7, 2], moves: true}),
  'a mistake': () => writeRequest('coin-game', 'solve', {values: [1, 2.5]}),
}));

byId('problems', HTMLElement).append(drawExamples({
  judge: () => ({path: `${PROBLEM}/judge`, body: INPUT, isText: true}),
  read: () => ({path: `${PROBLEM}/read`, body: json({input: INPUT})}),
  generate: () => ({path: `${PROBLEM}/generate`, body: json({cases: 1})}),
  file: () => ({path: PROBLEM, body: ''}),
}));

byId('service', HTMLElement).append(drawExamples({
  limits: () => ({path: 'v1', body: ''}),
  health: () => ({path: 'healthz', body: ''}),
}));

try {
  const [games, errors] = await Promise.all([fetchGames(), fetchErrors()]);
  byId('game-links', HTMLElement).append(
    ...games.map(({id}) => html('li', {}, html('a', {href: `#${id}`}, id))));
  byId('problems', HTMLElement).before(...games.map(drawGame));
  byId('codes', HTMLElement).append(...errors.flatMap(({status, code, meaning}) => [
    html('dt', {}, html('span', {class: 'note'}, `${status} `), html('code', {}, code)),
    html('dd', {}, ...withCode(meaning)),
  ]));
  // The browser looked for the address's section before it was drawn.
  document.getElementById(location.hash.slice(1))?.scrollIntoView();
} catch (error) {
  if (!(error instanceof Problem)) throw error;
  error.offer('Try again', () => location.reload());
  byId('failure', HTMLElement).append(...drawProblem(error));
}
