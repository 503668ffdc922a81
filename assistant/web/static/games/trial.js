// Is this a fair fight? The chart fills as the computer plays.
import { pictured, row } from "../page/controls.js";
import { openDialog } from "../page/dialog.js";
import { t } from "../page/language.js";
import { post } from "../page/server.js";
import { colourOf, store } from "../page/store.js";
import { useLayoutEffect } from "../vendor/hooks.js";
import { h } from "../vendor/preact.js";

/** @import { Trial } from "contract" */

const stop = () => post("/api/trial/stop", {});

/** @param {Trial} trial */
const chart = ({ shares, played, planned, running, verdict }) => [
  h("h3", { id: "verdict" }, verdict),
  shares.map(({ label, side, games }) =>
    h("div", { class: "share wins", style: { "--share": games / (played || 1), "--side": side === null ? "#9aa0b8" : colourOf(side) } }, h("b", null, label), h("i", null), h("span", null, games)),
  ),
  row(h("p", { class: "grow detail" }, t("trial-played", { played, planned })), running && pictured("pause", t("trial-enough"), stop)),
];

function Trying() {
  useLayoutEffect(() => () => void stop(), []);
  return [h("p", null, t("trial-about")), store.trial && chart(store.trial)];
}

export const openTrial = async () => (await post("/api/trial/start", {})) && openDialog(t("trial-title"), Trying);
