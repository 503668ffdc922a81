// What an army comes to, against its limit and against the toys on the table.
import { t } from "../page/language.js";
import { store } from "../page/store.js";
import { armyOf } from "../setup/armies.js";
import { h } from "../vendor/preact.js";

/** @type {(points: number, limit: number | null) => object} */
export function pointsOf(points, limit) {
  if (!limit) return h("b", null, t("editor-brief-points", { count: points }));
  return points > limit ? h("b", { class: "refusal" }, t("lists-over", { points, limit, over: points - limit })) : h("b", null, t("lists-points-of", { points, limit }));
}

/**
 * With no camera, the figures that are lacking are added.
 * @type {(figures: number, side: number) => object}
 */
export function toysNeeded(figures, side) {
  const toys = armyOf(side).length;
  const words = t("lists-figures", { count: figures });
  if (!store.view.table.live) return h("small", null, words);
  return h("small", { class: figures > toys ? "refusal" : undefined }, `${words} · ${t("lists-toys", { side: store.view.sides[side].label, count: toys })}`);
}
