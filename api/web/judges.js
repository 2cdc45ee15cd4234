// Says which part of an outcome each judge asks for.

import {fetchTasks} from './api.js';
import {html} from './dom.js';
import {rulesOf} from './position.js';
import {json} from './request.js';
import {PLAYER_NAMES, grouped} from './wording.js';

/** @import {Context, Outcome, Task} from './types.js' */
/** @typedef {Omit<Outcome, 'score'> & {score?: number | bigint}} AnyOutcome */

/**
 * @param {Context} context
 * @param {Task} task
 */
function isPlayedAs({game, position}, task) {
  return task.game === game.id && rulesOf(game, task).every(({name, default: usual}) =>
    json(position[name] ?? usual) === json(task.members[name] ?? usual));
}

/**
 * @param {Context} context
 * @param {AnyOutcome} outcome
 * @returns {Record<string, [string, string]>} A name and a value for each kind of answer.
 */
function answersIn({game}, {score, second_player_score: secondScore, margin, winner}) {
  const scoreName = game.scoring === 'solo' ? 'The score' : "First's total";
  return {
    ...score !== undefined && {score: [scoreName, grouped(score)]},
    ...margin !== undefined && {margin: ["First's margin", grouped(margin)]},
    ...score !== undefined && secondScore !== undefined &&
      {totals: ['Both totals', `${grouped(score)} and ${grouped(secondScore)}`]},
    ...winner && {winner: ['The winner', winner === 'tie' ? 'a tie' : PLAYER_NAMES[winner]]},
  };
}

/**
 * With no task to name, it gives the first that the game has of score, margin and winner.
 * @param {Context} context
 * @param {AnyOutcome} outcome
 */
export function drawJudges(context, outcome) {
  const list = html('ul');
  const draw = (/** @type {Task[]} */ all) => {
    const tasks = all.filter((task) => isPlayedAs(context, task));
    const answers = Object.entries(answersIn(context, outcome)).map(([kind, [name, value]]) =>
      ({name, value, askers: tasks.filter(({answer}) => answer === kind)}));
    const asked = answers.filter(({askers}) => askers.length > 0);
    list.replaceChildren(...(asked.length > 0 ? asked : [answers[0]]).map(({name, value, askers}) =>
      html('li', {}, html('span', {}, `${name}: `, html('strong', {}, value)), ' ',
        html('span', {class: 'note'}, askers.map((task) => task.name).join(' · ')))));
  };
  draw([]);
  fetchTasks().then(draw);
  return html('section', {class: 'judges'}, html('h3', {}, "The judge's answer"), list);
}
