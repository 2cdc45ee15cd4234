// The view of a solved chain: how each length is split. Its numbers are BigInt throughout.

import {html} from '../base/dom.js';
import {counted, grouped} from '../base/wording.js';
import {drawSummary} from './head.js';

/** @import {ChainSolution, Context, Split, View} from '../base/types.js' */

const MOST_BLOCKS_DRAWN = 48n;

/**
 * @param {bigint} length
 * @param {boolean} asBlocks
 */
function drawPart(length, asBlocks) {
  if (!asBlocks) return html('span', {class: 'part solid'}, grouped(length));
  const blocks = Array.from({length: Number(length)}, () => html('i', {class: 'block'}));
  const part = html('span', {class: 'part'}, ...blocks, html('small', {}, grouped(length)));
  part.style.setProperty('--blocks', String(length));
  return part;
}

/** @param {Split} split */
function drawSplit({length, count, remove}) {
  const chain = html('div', {class: 'chain'});
  const asBlocks = BigInt(length) <= MOST_BLOCKS_DRAWN;
  let previous = 0n;
  for (const position of remove.map(BigInt)) {
    const label = `Block ${grouped(position)} is removed`;
    chain.append(drawPart(position - previous - 1n, asBlocks),
      html('i', {class: 'block removed', role: 'img', 'aria-label': label, title: label}));
    previous = position;
  }
  chain.append(drawPart(BigInt(length) - previous, asBlocks));
  chain.classList.toggle('long', !asBlocks);

  return html('li', {},
    html('p', {},
      html('span', {}, `${counted(BigInt(count), 'chain')} of `,
        html('strong', {}, grouped(BigInt(length)))),
      html('span', {class: 'note'}, `${grouped(BigInt(count) * BigInt(remove.length))} removed`)),
    chain);
}

/**
 * @param {Context} context
 * @returns {Promise<View>}
 */
export async function openSplits(context) {
  /** @type {ChainSolution} */
  const {score, moves} = await context.ask('solve', {...context.position, moves: true});
  const note = moves.length === 0
    ? 'The chain is too short to split.'
    : `From a chain of ${grouped(BigInt(moves[0].length))}, ` +
      `in ${counted(moves.length, 'kind')} of split.`;
  const element =
    html('div', {class: 'view'}, drawSummary(`${counted(BigInt(score), 'block')} removed`, note));
  if (moves.length > 0) {
    element.append(
      html('ol', {class: 'splits', tabindex: 0, 'aria-label': 'Splits'}, ...moves.map(drawSplit)));
  }
  return {element};
}
