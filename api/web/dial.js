// Controls that turn one button into any move of a menu, however many it has.

import {createControl} from './control.js';
import {enable, html} from './dom.js';
import {holds} from './scales.js';

/** @import {Menu, Move} from './types.js' */

/**
 * Any numbers can be played: if they make no move, the API says which rule they break.
 * @param {Menu} menu
 * @param {(move: Move) => (Node | string)[]} drawFace Its name, and then what is known of it.
 * @param {{onPlay: (move: Move) => void, onChoose: (move: Move | undefined) => void}} handlers
 */
export function createDial({places, amounts, extras, move}, drawFace, {onPlay, onChoose}) {
  const play = html('button', {class: 'option'});
  const where = places && places.size > 1 ? createControl(places, followPlace) : undefined;
  const place = () => (where ? where.read() : places?.at(0) ?? 0);
  const amount = createControl(amounts(place() ?? 0), followAmount);
  const extraScale = () => extras?.(amount.read() ?? 0, place() ?? 0);
  const firstExtras = extraScale();
  const extra = firstExtras && createControl(firstExtras, () => onChoose(show()));

  function read() {
    const [count, at, third] = [amount.read(), place(), extra ? extra.read() : 0];
    if (count === undefined || at === undefined || third === undefined) return undefined;
    const isOnMenu = (!places || holds(places, at)) && holds(amounts(at), count) &&
      (!extras || holds(extras(count, at), third));
    return {move: move(count, at, third), isOnMenu};
  }

  /** @returns {Move | undefined} The chosen move, if the menu has it. */
  function show() {
    const choice = read();
    const face = choice ? drawFace(choice.move) : ['Type a whole number'];
    enable(play, choice !== undefined);
    play.replaceChildren(...choice?.isOnMenu ? face : [face[0]]);
    return choice?.isOnMenu ? choice.move : undefined;
  }

  function followPlace() {
    const at = place();
    if (at !== undefined) amount.set(amounts(at));
    followAmount();
  }

  function followAmount() {
    const scale = extraScale();
    if (scale) extra?.set(scale);
    onChoose(show());
  }

  amount.element.classList.add('amount');
  const controls = [where, amount, extra].flatMap((control) => control?.element ?? []);
  const element = html('form', {class: 'dial'}, html('div', {}, ...controls), play);
  element.addEventListener('submit', (event) => {
    event.preventDefault();
    const choice = read();
    if (choice) onPlay(choice.move);
  });
  show();
  return {
    element,
    /** @param {number} at */
    choosePlace(at) {
      if (!places || !holds(places, at)) return;
      where?.set(places, at);
      followPlace();
    },
  };
}
