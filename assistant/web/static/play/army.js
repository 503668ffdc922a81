// Toys to choose by their pictures.
import { button } from "../page/controls.js";
import { t } from "../page/language.js";
import { mayAct, store } from "../page/store.js";
import { tapFigure } from "../table/choosing.js";
import { crop } from "../table/picture.js";
import { h } from "../vendor/preact.js";

/** @import { Figure } from "contract" */

const MOST_PICTURES = 20;

/** @param {Figure[]} figures */
const pictures = (figures) =>
  h("div", { class: "portraits" }, figures.map(({ id }) => button(crop(id), () => tapFigure(id), { key: id, class: "bare", "aria-pressed": store.chosen.includes(id) })));

/** Toys that are not in view can be chosen only here. */
export function reserve() {
  const { table, prompt, started, scenario } = store.view;
  const waiting = table.figures.filter((figure) => started && figure.side === prompt.side && !(figure.placed || figure.drawn || figure.down || scenario?.waiting.includes(figure.id)));
  return mayAct() && waiting.length > 0 && h("div", { id: "reserve", class: "card" }, t("panel-to-place", { count: waiting.length }), pictures(waiting));
}

/** A child sees whose go it is, or who has won, by the toys themselves. */
export function army() {
  const { table, prompt, ending, audience } = store.view;
  const sides = ending?.winners ?? [prompt.side];
  const figures = table.figures.filter((figure) => sides.includes(figure.side) && figure.drawn && !figure.down);
  return audience === "child" && mayAct() && figures.length > 0 && h("div", { id: "army" }, pictures(figures.slice(0, MOST_PICTURES)));
}
