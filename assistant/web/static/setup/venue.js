// Choosing between the practice table and a real one. The page loads again when it hears of another table.
import { whileBusy } from "../page/changes.js";
import { button, pictured } from "../page/controls.js";
import { closeDialog } from "../page/dialog.js";
import { t } from "../page/language.js";
import { post } from "../page/server.js";
import { store } from "../page/store.js";
import { h } from "../vendor/preact.js";

/** @import { Step } from "../page/store.js" */

/**
 * @param {"practice" | "real"} table
 * @param {boolean} [afresh] with a new game, if one has been begun there
 */
export async function switchTable(table, afresh = false) {
  if (await whileBusy(() => post("/api/venue/table", { table, afresh }))) closeDialog();
}

/**
 * For those who have played on their own table, the likeliest first. A child seldom goes back to an old game.
 * @returns {Step[]}
 */
export function waysBack() {
  const last = store.setUp.last_evening;
  /** @type {Step} */
  const again = { label: t("setup-play-again"), icon: "again", press: () => switchTable("real", true) };
  /** @type {Step} */
  const carryOn = { label: t("setup-carry-on"), icon: "next", press: () => switchTable("real") };
  if (!last?.unfinished) return last ? [again] : [];
  return last.audience === "child" ? [again, carryOn] : [carryOn, again];
}

/** @type {(table: "practice" | "real", picture: string) => object} */
const choice = (table, picture) =>
  button([h("img", { src: `/static/${picture}.svg`, alt: "" }), h("b", null, t(`setup-on-${table}`)), h("span", null, t(`setup-about-${table}`))], () => switchTable(table), { key: table });

export function Venue() {
  const [first, ...others] = waysBack();
  if (!first) return h("div", { class: "choices" }, choice("real", "camera/webcam"), choice("practice", "setup/practice"));
  return [
    h("div", { class: "shown" }, h("img", { src: "/static/camera/webcam.svg", alt: "" }), h("p", null, t("setup-as-last-time"))),
    others.map(({ icon, label, press }) => pictured(icon, label, press)),
    pictured("pawn", t("setup-on-practice"), () => switchTable("practice")),
  ];
}
