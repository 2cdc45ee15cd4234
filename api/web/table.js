// The view of a game's nim values, heap by heap, with their period marked.

import {fitted, html} from './dom.js';
import {createStepper} from './stepper.js';
import {grouped} from './wording.js';

/** @import {Context, Table, View} from './types.js' */

const PAGE = 60;
const FEWEST_PAGES = 10;

/**
 * Asks for a few pages, and then for more if those do not show the period twice.
 * @param {Context} context
 * @returns {Promise<Table>}
 */
async function fetchTable({game, position, ask}) {
  const members = game.table?.members ?? [];
  const given = Object.fromEntries(members.map(({name}) => [name, position[name]]));
  const most = members.find(({name}) => name === 'up_to')?.maximum ?? Infinity;
  /** @type {(pages: number) => Promise<Table>} */
  const askFor = (pages) => ask('table', {...given, up_to: Math.min(pages * PAGE - 1, most)});

  const table = await askFor(FEWEST_PAGES);
  const pages = Math.ceil(((table.preperiod ?? 0) + 2 * (table.period ?? 0)) / PAGE);
  return pages > FEWEST_PAGES ? askFor(pages) : table;
}

/**
 * @param {Table} table
 * @param {number} heap
 */
function drawCell({nim_values: values, preperiod = Infinity, period = 1}, heap) {
  const cell = html('li', {class: 'cell'},
    html('small', {}, fitted(grouped(heap))), ' ', html('strong', {}, String(values[heap])));
  const offset = heap - preperiod;
  cell.classList.toggle('lost', values[heap] === 0);
  if (offset >= 0) {
    cell.classList.add(offset < period ? 'period' : 'repeat');
    cell.classList.toggle('opening', offset % period === 0);
  }
  return cell;
}

/**
 * @param {Context} context
 * @returns {Promise<View>}
 */
export async function openTable(context) {
  const table = await fetchTable(context);
  const {nim_values: {length}, preperiod = 0, period} = table;
  const cells = html('ol', {class: 'cells', 'aria-label': 'Nim values by heap'});
  const lastPage = Math.ceil(length / PAGE) - 1;
  const stepper = createStepper('Page', lastPage, context.progress.step ?? 0, (page) => {
    const from = page * PAGE;
    cells.replaceChildren(...Array.from({length: Math.min(PAGE, length - from)},
      (_, offset) => drawCell(table, from + offset)));
    context.remember({step: page || undefined});
  });

  const element = html('div', {class: 'view'},
    html('header', {class: 'summary'}, html('div', {},
      html('h2', {}, fitted(period ? `A period of ${grouped(period)}` : 'No period is proven')),
      html('p', {}, period
        ? `Heaps ${grouped(preperiod)} to ${grouped(preperiod + period - 1)} repeat for ever.`
        : 'The values may still repeat, further out than the solver looks.'))),
    stepper.element, cells,
    html('p', {class: 'note'}, 'The nim value of each heap, in normal play. A ringed 0 loses for ' +
      `the player to move.${period ? ' The period is filled, and a bar opens each repeat.' : ''}`));
  return {element, onKey: stepper.onKey};
}
