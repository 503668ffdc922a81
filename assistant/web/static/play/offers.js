// Things that the rules offer to do, with their odds.

import { act, choose } from "../page/changes.js";
import { askTheClass } from "../screens/classroom.js";
import { pictured } from "../page/controls.js";
import { blankDice } from "../dice/dice.js";
import { el, form } from "../page/dom.js";
import { icon } from "../page/icons.js";
import { limits } from "../page/limits.js";
import { crop } from "../table/picture.js";
import { askForPoint } from "../table/pointing.js";
import { store } from "../page/store.js";
import { askHeightOfQuery } from "../table/terrain.js";

/** @import { Chance, Offer, Preview } from "contract" */

/** @param {string} text */
export const ruling = (text) => text && el("p", { class: "ruling" }, `Our ruling, not the author's: ${text}.`);

/** @param {Preview} preview */
export function previewOf({ text, detail, odds, ruling: rests, dice }) {
  /** @param {Chance} part */
  const chance = (part) => el("span", { title: part.exact === null ? "estimated" : `exactly ${part.exact}` }, el("b", null, part.percent), ` ${part.label}`);
  return [
    dice.length > 0 && el("div", { class: "pools" }, blankDice(dice[0]), icon("sword"), blankDice(dice[1])),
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
export async function take(offer, words = null, forced = false) {
  const { action, ask } = offer;
  /** @param {object | null} done */
  const finish = (done) => (done && !offer.at_once ? choose([]) : undefined);
  if (ask?.kind === "height") return askHeightOfQuery();
  if (ask?.kind === "point") return askForPoint(ask.prompt, (point) => act({ ...action, [ask.field]: point }).then(finish));
  return finish(await act(ask && words ? { ...action, [ask.field]: words.value } : action, forced));
}

/** @param {Offer} offer */
export const offerButton = (offer) => pictured(offer.icon, offer.label, () => take(offer), { class: offer.primary && "go" });

/** @param {Offer} offer */
export function offerCard(offer) {
  const { ask, refusal } = offer;
  const words = ask?.kind === "words" ? el("input", { class: "grow", placeholder: ask.prompt, "aria-label": ask.prompt, maxlength: limits.words }) : null;
  const press = () => take(offer, words, Boolean(refusal));
  const verb = refusal
    ? refusal.allowable && pictured(offer.icon, `${offer.label} anyway`, press)
    : !offer.at_once && pictured(offer.icon, offer.label, press, { class: offer.primary && "go" });
  const poll = store.spotlight.predicting && offer.predictable && !refusal && pictured("ask", "Ask the class", () => askTheClass(offer));
  /** @param {boolean} on */
  const point = (on) => () =>
    offer.figures.forEach((id) => document.querySelector(`.figure[data-figure="${id}"]`)?.classList.toggle("meant", on));
  const why = refusal && el("p", { class: "refusal" }, refusal.reason);
  return el(
    "div",
    { class: refusal ? "offer refused" : "offer", onpointerenter: point(true), onpointerleave: point(false), onfocusin: point(true), onfocusout: point(false) },
    offer.figures.map((id) => crop(id)),
    // Enter in the box takes the offer, but never against the rules.
    el("div", { class: "grow" }, previewOf(offer.preview), why, form(() => refusal || press(), words, verb, poll)),
  );
}
