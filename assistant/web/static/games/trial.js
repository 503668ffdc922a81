// Is this a fair fight? The chart fills as the computer plays.
import { pictured } from "../page/controls.js";
import { dialog, openDialog } from "../page/dialog.js";
import { el, row } from "../page/dom.js";
import { post } from "../page/server.js";
import { colourOf, store } from "../page/store.js";

/** @import { Trial } from "contract" */

export async function openTrial() {
  if (!(await post("/api/trial/start", {}))) return;
  dialog.addEventListener("close", () => post("/api/trial/stop", {}), { once: true });
  openDialog("Is this a fair fight?", () => store.trial, () => [
    el("p", null, "The computer plays both armies as they stand, as well as it can, again and again."),
    store.trial && chart(store.trial),
  ]);
}

/** @param {Trial} trial */
const chart = ({ shares, played, planned, running, verdict }) => [
  el("h3", { id: "verdict" }, verdict),
  shares.map(({ label, side, games }) =>
    el("div", { class: "share wins", vars: { share: games / (played || 1), side: side === null ? "#9aa0b8" : colourOf(side) } }, el("b", null, label), el("i"), el("span", null, `${games}`)),
  ),
  row(el("p", { class: "grow detail" }, `${played} of ${planned} games`), running && pictured("pause", "That will do", () => post("/api/trial/stop", {}))),
];
