// What has been typed for each game. It outlasts a change of game and a reload, but not the tab.

import {fieldsOf, textsOf} from './position.js';
import {load, save} from './storage.js';

/** @import {Game, Texts} from './types.js' */

/** @type {Texts | undefined} */
const loaded = load('drafts');
/** Where there is none, the example stands. */
const drafts = loaded ?? {};

export const hasOldDrafts = loaded !== undefined;

/**
 * The games on one row share it, so that a row can be tried under each set of rules.
 * @param {Game} game
 * @param {string} member
 */
function keyOf(game, member) {
  const isOneRow = game.picture !== 'heaps' &&
    fieldsOf(game).filter(({required}) => required).length === 1;
  return isOneRow && member === 'values' ? 'row' : `${game.id}/${member}`;
}

/**
 * @param {Game} game
 * @returns {Texts}
 */
export function draftOf(game) {
  return Object.fromEntries(Object.entries(textsOf(game, game.example))
    .map(([member, example]) => [member, drafts[keyOf(game, member)] ?? example]));
}

/**
 * @param {Game} game
 * @param {Texts} texts
 * @param {boolean} isTyped What was typed is a draft even where it equals an example.
 */
export function saveDraft(game, texts, isTyped = false) {
  const example = textsOf(game, game.example);
  for (const [member, text] of Object.entries(texts)) {
    const key = keyOf(game, member);
    if (isTyped || text !== example[member]) drafts[key] = text;
    else if (text !== drafts[key]) delete drafts[key];
  }
  save('drafts', drafts);
}
