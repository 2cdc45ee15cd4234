// The view of a game's table: a list of heaps with its period marked, or a grid for pairs.

import {runWork} from '../base/activity.js';
import {button, fitted, html, showPressed} from '../base/dom.js';
import {Problem, asProblem, drawProblem} from '../base/problem.js';
import {grouped, readInteger} from '../base/wording.js';
import {widthOf} from '../board/families.js';
import {createStepper, drawSummary} from './head.js';

/** @import {Context, Position, Table, View} from '../base/types.js' */

const PAGE = 60;
const FIRST_PAGES = 10;
/** How far a grid goes. Its numbers fit only in the first two. */
const GRID_SIZES = [12, 24, 48];

/**
 * Under these rules a heap has no nim value, and the table only says who wins.
 * @param {Position} position
 */
function isWinOrLoss({rules, misere}) {
  const namesPlayer = /\b(first|second)\b/.test(String(rules).replace(/#.*/g, ''));
  return rules !== undefined && (misere === true || namesPlayer);
}

/** @param {Position} position */
function meaningOf(position) {
  if (isWinOrLoss(position)) return 'It is 1 where the first player wins, and 0 where they lose.';
  const play = position.misere ? 'misère play, where a heap with no move has 1' : 'normal play';
  return `The value of each heap in ${play}. A marked 0 loses for the player to move.`;
}

/**
 * @param {Context} context
 * @param {number} last
 * @returns {Promise<Table>}
 */
function fetchUpTo({game, position, ask}, last) {
  const members = game.table?.members ?? [];
  const given = Object.fromEntries(members.map(({name}) => [name, position[name]]));
  const most = members.find(({name}) => name === 'up_to')?.maximum ?? Infinity;
  return ask('table', {...given, up_to: Math.min(last, most)});
}

/**
 * Asks for a few pages, and then for enough to show the period twice or else the wanted heap.
 * @param {Context} context
 * @param {number} heap
 */
async function fetchTable(context, heap) {
  // A whole page may reach past the last heap that the server will work out.
  const upTo = (/** @type {number} */ pages, /** @type {number} */ needed) =>
    fetchUpTo(context, pages * PAGE - 1).catch((error) => {
      if (asProblem(error).code !== 'out_of_range') throw error;
      return fetchUpTo(context, needed);
    });

  const table = await upTo(isWinOrLoss(context.position) ? 1 : FIRST_PAGES, PAGE / 3);
  const {nim_values: {length}, preperiod = 0, period} = table;
  const needed = period ? preperiod + 2 * period - 1 : heap;
  return needed < length ? table : upTo(Math.floor(needed / PAGE) + 1, needed);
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

/**
 * @param {Position} position
 * @param {Table} table
 */
function summarize(position, {preperiod = 0, period}) {
  if (period) {
    return drawSummary(`A period of ${grouped(period)}`, `Heaps ${grouped(preperiod)} to ` +
      `${grouped(preperiod + period - 1)} repeat for ever. ` +
      `The preperiod is ${grouped(preperiod)}.`);
  }
  if (position.rules) {
    return drawSummary(isWinOrLoss(position) ? 'Who wins' : 'Nim values', 'For each heap alone.');
  }
  return drawSummary('No period is proven',
    'The values may still repeat, further out than the solver looks.');
}

/**
 * @param {HTMLElement} box Shows why the work failed, if it does.
 * @param {() => Promise<void>} work
 */
async function runBeside(box, work) {
  const ending = await runWork(work);
  box.replaceChildren(...ending instanceof Problem ? drawProblem(ending) : []);
}

/**
 * @param {Context} context
 * @returns {Promise<View>}
 */
async function openList(context) {
  const {position, progress: {step = 0}, remember} = context;
  let table = await fetchTable(context, step * PAGE);
  const cells = html('ol', {class: 'cells', 'aria-label': 'Nim values by heap'});
  const field = html('input', {inputmode: 'numeric', autocomplete: 'off', enterkeyhint: 'go'});
  const problem = html('div', {class: 'problem', role: 'alert'});
  const finder = html('form', {class: 'finder'},
    html('label', {}, 'Go to heap', field), html('button', {}, 'Go'), problem);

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
      remember({progress: {step: page || undefined}});
    });
  }

  let stepper = createPages(step);

  async function findHeap() {
    const heap = Number(readInteger(field.value));
    if (!Number.isSafeInteger(heap) || heap < 0) {
      throw new Problem('No such heap', 'Type a whole number from 0 to 2^53 − 1.');
    }
    if (heap > lastHeapOf(table)) table = await fetchTable(context, heap);
    if (heap > lastHeapOf(table)) {
      throw new Problem('Beyond the table', `It ends at heap ${grouped(lastHeapOf(table))}.`);
    }
    const {element} = stepper;
    stepper = createPages((heap - heap % PAGE) / PAGE, heap);
    element.replaceWith(stepper.element);
    cells.querySelector('.sought')?.scrollIntoView({block: 'nearest'});
  }

  finder.addEventListener('submit', (event) => {
    event.preventDefault();
    runBeside(problem, findHeap);
  });
  const marks = table.period ? ' The period is filled, and a bar opens each repeat.' : '';
  return {
    element: html('div', {class: 'view'}, summarize(position, table), stepper.element, finder,
      cells, html('p', {class: 'note'}, meaningOf(position) + marks)),
    onKey: (key) => stepper.onKey(key),
    onType(text) {
      field.focus();
      field.value = text;
    },
  };
}

/**
 * @param {number[]} values Row by row.
 * @param {number} side
 */
function drawGrid(values, side) {
  const isSmall = side <= GRID_SIZES[1] + 1;
  const stride = (side - 1) / GRID_SIZES[0];
  const numbers = Array.from({length: side}, (_, number) => number);
  const head = (/** @type {number} */ number, /** @type {string} */ scope) => html('th', {scope},
    html('span', number % stride === 0 ? {} : {class: 'unseen'}, `${number}`));
  const grid = html('table', {class: 'grid', 'aria-label': 'Values by pair'},
    html('tr', {}, html('td'), ...numbers.map((column) => head(column, 'col'))),
    ...numbers.map((row) => html('tr', {}, head(row, 'row'), ...numbers.map((column) => {
      const value = values[row * side + column];
      return html('td', {class: value === 0 ? 'lost' : '', title: `(${row}, ${column}): ${value}`},
        isSmall ? String(value) : '');
    }))));
  grid.style.setProperty('--side', String(side));
  return grid;
}

/**
 * @param {Context} context
 * @returns {Promise<View>}
 */
async function openGrid(context) {
  const {position, progress, remember} = context;
  const holder = html('div', {class: 'picture grid-holder'});
  const problem = html('div', {class: 'problem', role: 'alert'});
  const sizes = html('div', {class: 'segments', role: 'group', 'aria-label': 'Size'},
    ...GRID_SIZES.map((size, step) =>
      button(`Up to ${size}`, () => runBeside(problem, () => resize(step)), {value: step})));

  /** @param {number} step */
  async function resize(step) {
    const {nim_values: values} = await fetchUpTo(context, GRID_SIZES[step]);
    holder.replaceChildren(drawGrid(values, GRID_SIZES[step] + 1));
    showPressed(sizes, String(step));
    remember({progress: {step: step || undefined}});
  }

  await resize(Math.min(progress.step ?? 0, GRID_SIZES.length - 1));
  return {element: html('div', {class: 'view'},
    drawSummary('The losing pairs', "A heap's first number is the row, and its second the column."),
    html('div', {class: 'toolbar'}, sizes), problem, holder,
    html('p', {class: 'note'}, meaningOf(position)))};
}

/** @param {Context} context */
export function openTable(context) {
  return widthOf(context.position.rules) === 2 ? openGrid(context) : openList(context);
}
