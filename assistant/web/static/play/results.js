// What has just happened: a banner in the panel, a line in the dock, and the details behind it.
import { handfuls, rolled } from "../dice/dice.js";
import { button, folded, iconButton } from "../page/controls.js";
import { icon } from "../page/icons.js";
import { t } from "../page/language.js";
import { coloursOf } from "../page/sides.js";
import { redraw, store } from "../page/store.js";
import { FLIGHT_MS } from "../table/effects.js";
import { crop } from "../table/picture.js";
import { useMemo } from "../vendor/hooks.js";
import { h } from "../vendor/preact.js";
import { isWon, onShow } from "./moment.js";
import { ruling } from "./offers.js";

/** @import { Event as GameEvent, Result, Shortfall, Total } from "contract" */

let detailed = false;

export const showsDetails = () => detailed;

export function toggleDetails() {
  detailed = !detailed;
  redraw();
}

/** @type {(total: Total, _: number, both: Total[]) => object} */
const totalRow = ({ figure, dice, total, won }, _, both) =>
  h(
    "div",
    { class: won ? "total won" : both.some((other) => other.won) ? "total lost" : "total" },
    crop(figure),
    handfuls([dice]),
    h("b", null, total),
    h("span", { class: "prize", role: won ? "img" : undefined, "aria-label": won ? t("result-winner") : undefined }, won && icon("trophy")),
  );

/**
 * The charger runs its share of the way, and is stuck there with a gap ahead of it.
 * @param {Shortfall} shortfall
 */
const fallingShort = ({ figure, target, share }) =>
  h(
    "div",
    { class: "shortfall", style: { "--share": Math.min(share, 0.85) } },
    h("i", { class: "run" }),
    h("span", { class: "charger" }, crop(figure), icon("stuck")),
    h("i", { class: "gap" }),
    crop(target),
  );

/** @param {Result} result */
const announcement = ({ key, headline, losses, tone, dice, flights, totals, shortfall }) =>
  h(
    "div",
    { key, class: `announcement ${tone}`, style: { "--lead": `${flights.length ? FLIGHT_MS * 0.8 : dice.length ? FLIGHT_MS * 0.4 : 0}ms` } },
    h("p", { class: headline.length > 16 ? "big long" : "big" }, headline, losses && h("small", null, losses)),
    totals.length ? totals.map(totalRow) : dice.length > 0 && handfuls(dice),
    shortfall && fallingShort(shortfall),
  );

function victory() {
  const { ending, prompt } = store.view;
  return h(
    "div",
    { key: "victory", class: "announcement victory", style: coloursOf(ending?.winners[0] ?? null) },
    icon("trophy"),
    h("p", { class: "big" }, prompt.headline, h("small", null, prompt.hint)),
  );
}

export function Banner() {
  const result = onShow();
  return h("div", { id: "banner", role: "status" }, isWon() ? victory() : result && announcement(result));
}

export function lastResult() {
  const { result, log, waiting } = store.view;
  const told = result?.headline ?? (log.length && !waiting ? t("result-details") : "");
  const words = h("span", null, h("b", null, told), " ", h("small", null, result?.losses));
  return h("div", { id: "result" }, told && button([words, icon("list")], toggleDetails, { "aria-expanded": detailed, title: t("result-details") }));
}

/** @type {(event: GameEvent, pictured: boolean) => object} */
const eventCard = (event, pictured) =>
  h(
    "div",
    { class: `event ${event.tone}` },
    pictured && h("span", { class: "crops" }, event.figures.slice(0, 2).map((id) => crop(id))),
    h("div", { class: "grow" }, h("small", null, event.title), h("p", { class: "result" }, event.text), ruling(event.ruling)),
    h("span", { class: "rolls" }, event.dice.map(rolled)),
  );

/** @param {{ idle: boolean }} props a panel with nothing to ask shows them unasked */
export function Details({ idle }) {
  const { latest, log, version, replay } = store.view;
  // A long log has hundreds of dice.
  const events = useMemo(
    () => [
      h("div", { id: "latest", role: "log", "aria-label": t("result-last") }, latest.map((event) => eventCard(event, true))),
      folded(t("result-earlier"), h("div", { id: "log" }, log.map((event) => eventCard(event, false)))),
    ],
    [version, replay?.step],
  );
  const title = h("div", { class: "bar" }, h("h3", null, t("result-details")), detailed && iconButton("cross", t("result-close"), toggleDetails));
  return h("div", { id: "details", class: "card", hidden: !(detailed || (idle && latest.length)) }, title, events);
}
