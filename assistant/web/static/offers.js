// Things that the rules offer to do, with their odds.

import { act, choose } from "./changes.js";
import { button, el, row } from "./dom.js";
import { limits } from "./limits.js";
import { crop } from "./picture.js";
import { askForPoint } from "./pointing.js";

/** @import { Chance, Offer, Preview } from "contract" */

/** @param {string} text */
export const ruling = (text) => text && el("p", { class: "ruling" }, `Our ruling, not the author's: ${text}.`);

/** @param {Preview} preview */
export function previewOf({ text, detail, odds, ruling: rests }) {
  /** @param {Chance} part */
  const chance = (part) => el("span", { title: part.exact === null ? "estimated" : `exactly ${part.exact}` }, el("b", null, part.percent), ` ${part.label}`);
  return [
    text && el("p", { class: "terms" }, text),
    detail && el("p", { class: "detail" }, detail),
    odds.length > 0 && [
      el("div", { class: "odds-bar" }, odds.map((part) => el("i", { vars: { share: part.share } }))),
      el("p", { class: "odds" }, odds.map(chance)),
    ],
    ruling(rests),
  ];
}

/**
 * @param {Offer} offer
 * @param {HTMLInputElement | null} words
 * @param {boolean} forced
 */
async function take(offer, words, forced) {
  const { action, ask } = offer;
  if (ask?.kind === "point") return askForPoint(ask.prompt, (point) => act({ ...action, [ask.field]: point }));
  const done = await act(ask && words ? { ...action, [ask.field]: words.value } : action, forced);
  if (done && !offer.at_once) choose([]);
}

/** @type {(loud: string) => (offer: Offer) => HTMLElement} */
const offered = (loud) => (offer) => button(offer.label, () => take(offer, null, false), { class: offer.primary && loud });
export const mainButton = offered("primary");
export const offerButton = offered("go");

/** @param {Offer} offer */
export function offerCard(offer) {
  const { ask, refusal } = offer;
  const words = ask?.kind === "words" ? el("input", { placeholder: ask.prompt, "aria-label": ask.prompt, maxlength: limits.words }) : null;
  const verb = refusal
    ? refusal.allowable && button(`${offer.label} anyway`, () => take(offer, words, true))
    : !offer.at_once && button(offer.label, () => take(offer, words, false), { class: offer.primary ? "go" : null });
  /** @param {boolean} on */
  const point = (on) => () =>
    offer.figures.forEach((id) => document.querySelector(`.figure[data-figure="${id}"]`)?.classList.toggle("meant", on));
  const why = refusal && el("p", { class: "refusal" }, refusal.reason);
  return el(
    "div",
    { class: "offer", onpointerenter: point(true), onpointerleave: point(false), onfocusin: point(true), onfocusout: point(false) },
    offer.figures.map(crop),
    el("div", { class: "grow" }, previewOf(offer.preview), why, row(words, verb)),
  );
}
