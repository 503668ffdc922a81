// Things that the rules offer to do, with their odds.
import { blankDice } from "../dice/dice.js";
import { act, choose } from "../page/changes.js";
import { button, folded, form, pictured } from "../page/controls.js";
import { icon } from "../page/icons.js";
import { t } from "../page/language.js";
import { limits } from "../page/limits.js";
import { crest } from "../page/sides.js";
import { redraw, store } from "../page/store.js";
import { askTheClass } from "../screens/classroom.js";
import { crop } from "../table/picture.js";
import { askForPoint } from "../table/pointing.js";
import { askHeightOfQuery } from "../table/terrain.js";
import { useEffect, useRef } from "../vendor/hooks.js";
import { h } from "../vendor/preact.js";

/** @import { Chance, Offer, Preview } from "contract" */

/** @param {string} text */
export const ruling = (text) => text && h("p", { class: "ruling" }, t("offer-ruling", { ruling: text }));

/** @param {Preview} preview */
export function previewOf({ text, detail, odds, ruling: rests, dice }) {
  /** @param {Chance} part */
  const chance = (part) => h("span", { title: part.exact === null ? t("offer-estimated") : t("offer-exactly", { fraction: part.exact }) }, h("b", null, part.percent), ` ${part.label}`);
  return [
    dice.length > 0 && h("div", { class: "pools" }, blankDice(dice[0]), icon("sword"), blankDice(dice[1])),
    text && h("p", { class: "terms" }, text),
    detail && h("p", { class: "detail" }, detail),
    odds.length > 0 && [h("div", { class: "odds-bar" }, odds.map((part) => h("i", { style: { "--share": part.share } }))), h("p", { class: "odds" }, odds.map(chance))],
    ruling(rests),
  ];
}

/**
 * @param {Offer} offer
 * @param {string} [words]
 * @param {boolean} [forced]
 */
export async function take(offer, words, forced = false) {
  const { action, ask } = offer;
  /** @param {object | null} done */
  const finish = (done) => (done && !offer.at_once ? choose([]) : undefined);
  if (ask?.kind === "height") return askHeightOfQuery();
  if (ask?.kind === "point") return askForPoint(ask.prompt, (point) => act({ ...action, [ask.field]: point }).then(finish));
  return finish(await act(ask && words !== undefined ? { ...action, [ask.field]: words } : action, forced));
}

/** @param {Offer} offer */
const pictureOf = ({ icon: name, side }) => [side !== null && crest(side), icon(name)];

/** @param {Offer} offer */
export const offerButton = (offer) => button([pictureOf(offer), h("span", null, offer.label)], () => take(offer), { key: offer.label, class: offer.primary ? "go" : undefined });

/** @param {{ offer: Offer }} props */
export function OfferCard({ offer }) {
  const { ask, refusal } = offer;
  const box = useRef(/** @type {HTMLInputElement | null} */ (null));
  useEffect(() => () => void (store.meant = []), []);
  const words = ask?.kind === "words" && h("input", { ref: box, class: "grow", placeholder: ask.prompt, "aria-label": ask.prompt, maxlength: limits.words });
  const press = () => take(offer, box.current?.value, Boolean(refusal));
  const verb = refusal
    ? refusal.allowable && pictured(offer.icon, t("offer-anyway", { action: offer.label }), press)
    : !offer.at_once && pictured(offer.icon, offer.label, press, { class: offer.primary ? "go" : undefined });
  const poll = store.spotlight.predicting && offer.predictable && !refusal && pictured("ask", t("class-ask"), () => askTheClass(offer));
  // Enter in the box takes the offer, but never against the rules.
  const terms = [previewOf(offer.preview), form(() => refusal || press(), words, verb, poll)];
  /** @param {number[]} figures */
  const point = (figures) => () => ((store.meant = figures), redraw());
  return h(
    "div",
    { class: refusal ? "offer refused" : "offer", onPointerEnter: point(offer.figures), onPointerLeave: point([]), onFocusIn: point(offer.figures), onFocusOut: point([]) },
    offer.figures.map((id) => crop(id)),
    h("div", { class: "grow" }, refusal ? [h("p", { class: "refusal" }, refusal.reason), folded(t("offer-what-if"), terms)] : terms),
  );
}
