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
export function createDial({places, amounts, move}, drawFace, {onPlay, onChoose}) {
  const play = html('button', {class: 'option'});
  const where = places && places.size > 1 ? createControl(places, followPlace) : undefined;
  const place = () => (where ? where.read() : places?.at(0) ?? 0);
  const amount = createControl(amounts(place() ?? 0), () => onChoose(show()));

  function read() {
    const [count, at] = [amount.read(), place()];
    if (count === undefined || at === undefined) return undefined;
    const isOnMenu = (!places || holds(places, at)) && holds(amounts(at), count);
    return {move: move(count, at), isOnMenu};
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
    onChoose(show());
  }

  const controls = where ? [where.element, amount.element] : [amount.element];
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
