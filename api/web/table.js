// The view of a game's nim values, heap by heap, with their period marked.

import {runWork} from './activity.js';
import {fitted, html} from './dom.js';
import {readInteger} from './integers.js';
import {Problem, drawProblem} from './problem.js';
import {createStepper} from './stepper.js';
import {grouped} from './wording.js';

/** @import {Context, Table, View} from './types.js' */

const PAGE = 60;
const FEWEST_PAGES = 10;

/**
 * Asks for a few pages, and then for enough to show the period twice or else the wanted page.
 * @param {Context} context
 * @param {number} wanted
 * @returns {Promise<Table>}
 */
async function fetchTable({game, position, ask}, wanted) {
  const members = game.table?.members ?? [];
  const given = Object.fromEntries(members.map(({name}) => [name, position[name]]));
  const most = members.find(({name}) => name === 'up_to')?.maximum ?? Infinity;
  /** @type {(pages: number) => Promise<Table>} */
  const askFor = (pages) => ask('table', {...given, up_to: Math.min(pages * PAGE - 1, most)});

  const table = await askFor(FEWEST_PAGES);
  const {preperiod = 0, period} = table;
  const pages = period ? Math.ceil((preperiod + 2 * period) / PAGE) : wanted + 1;
  return pages > FEWEST_PAGES ? askFor(pages) : table;
}

/**
 * The last heap whose value is known: a whole period gives every later one.
 * @param {Table} table
 */
function lastHeapOf({nim_values: {length}, preperiod = 0, period = Infinity}) {
  return preperiod + period <= length ? Number.MAX_SAFE_INTEGER : length - 1;
}

/**
 * @param {Table} table
 * @param {number} heap
 * @param {boolean} isSought
 */
function drawCell({nim_values: values, preperiod = Infinity, period = 1}, heap, isSought) {
  const offset = heap - preperiod;
  const value = values[heap] ?? values[preperiod + offset % period];
  const cell = html('li', {class: isSought ? 'cell sought' : 'cell'},
    html('small', {}, fitted(grouped(heap))), ' ', html('strong', {}, String(value)));
  cell.classList.toggle('lost', value === 0);
  if (offset >= 0) {
    cell.classList.add(offset < period ? 'period' : 'repeat');
    cell.classList.toggle('opening', offset % period === 0);
  }
  return cell;
}

/** @param {Table} table */
function drawSummary({preperiod = 0, period}) {
  return html('header', {class: 'summary'}, html('div', {},
    html('h2', {}, fitted(period ? `A period of ${grouped(period)}` : 'No period is proven')),
    html('p', {}, period
      ? `Heaps ${grouped(preperiod)} to ${grouped(preperiod + period - 1)} repeat for ever. ` +
        `The preperiod is ${grouped(preperiod)}.`
      : 'The values may still repeat, further out than the solver looks.')));
}

/** @param {(heap: number) => Promise<void>} goTo */
function drawFinder(goTo) {
  const field = html('input', {inputmode: 'numeric', autocomplete: 'off', enterkeyhint: 'go'});
  const problem = html('div', {class: 'problem', role: 'alert'});
  const form = html('form', {class: 'finder'},
    html('label', {}, 'Go to heap', field), html('button', {}, 'Go'), problem);
  form.addEventListener('submit', async (event) => {
    event.preventDefault();
    const heap = Number(readInteger(field.value));
    const ending = Number.isSafeInteger(heap) && heap >= 0
      ? await runWork(() => goTo(heap))
      : new Problem('No such heap', 'Type a whole number from 0 to 2^53 − 1.');
    problem.replaceChildren(...ending instanceof Problem ? drawProblem(ending) : []);
  });
  return form;
}

/**
 * @param {Context} context
 * @returns {Promise<View>}
 */
export async function openTable(context) {
  const {position, progress: {step = 0}, remember} = context;
  let table = await fetchTable(context, step);
  const cells = html('ol', {class: 'cells', 'aria-label': 'Nim values by heap'});

  /**
   * @param {number} first The page to open at.
   * @param {number} [sought]
   */
  function createPages(first, sought) {
    const lastHeap = lastHeapOf(table);
    const reach = Math.min(lastHeap, Math.max(table.nim_values.length - 1, (first + 1) * PAGE));
    return createStepper('Page', Math.floor(reach / PAGE), first, (page) => {
      const from = page * PAGE;
      cells.replaceChildren(...Array.from({length: Math.min(PAGE, lastHeap - from + 1)},
        (_, offset) => drawCell(table, from + offset, from + offset === sought)));
      cells.style.setProperty('--characters', String(grouped(from + PAGE).length));
      remember({step: page || undefined});
    });
  }

  let stepper = createPages(step);
  const finder = drawFinder(async (heap) => {
    const page = (heap - heap % PAGE) / PAGE;
    if (heap > lastHeapOf(table)) table = await fetchTable(context, page);
    if (heap > lastHeapOf(table)) {
      throw new Problem('Beyond the table', `It ends at heap ${grouped(lastHeapOf(table))}.`);
    }
    const {element} = stepper;
    stepper = createPages(page, heap);
    element.replaceWith(stepper.element);
    cells.querySelector('.sought')?.scrollIntoView({block: 'nearest'});
  });

  const play = position.misere ? 'misère play, where a heap with no move has 1' : 'normal play';
  const marks = table.period ? ' The period is filled, and a bar opens each repeat.' : '';
  const element = html('div', {class: 'view'}, drawSummary(table), stepper.element, finder, cells,
    html('p', {class: 'note'}, `The value of each heap in ${play}. A ringed 0 loses for the ` +
      `player to move.${marks}`));
  return {element, onKey: (key) => stepper.onKey(key)};
}
