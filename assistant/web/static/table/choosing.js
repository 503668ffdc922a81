// What a tap on a figure chooses.

import { act, choose } from "../page/changes.js";
import { stopCount } from "../play/countdown.js";
import { aimFrom } from "./keyboard.js";
import { figureOf, store } from "../page/store.js";

let described = "";

/** The chosen figures have been told what they are, so the next tap begins a new choice. */
export const finishChoice = () => (described = `${store.chosen}`);

/**
 * In set-up any number can be chosen. In play it is one figure and then its target.
 * @param {number} id
 */
export async function tapFigure(id) {
  const { chosen, view } = store;
  const figure = figureOf(id);
  if (figure) aimFrom(figure.at);
  stopCount();
  // A toy in reserve has no target, and is nobody's.
  const reserve = [id, ...chosen].some((other) => figureOf(other)?.placed === false) && !chosen.includes(id);
  const pairDone = view.started ? chosen.length >= 2 || reserve : described === `${chosen}` && chosen.length > 0;
  described = "";
  if (pairDone) await choose([id]);
  else await choose(chosen.includes(id) ? chosen.filter((other) => other !== id) : [...chosen, id]);
  const ready = store.view.chosen.offers.find((offer) => offer.at_once && !offer.refusal);
  if (ready && !pairDone && !store.view.waiting) act(ready.action);
}
