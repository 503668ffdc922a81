// Why the camera thinks what it does, drawn over the picture. Nothing is asked for while it is off.
import { t } from "../page/language.js";
import { get } from "../page/server.js";
import { redraw, store } from "../page/store.js";
import { h } from "../vendor/preact.js";
import { label } from "./overlay.js";

/** @import { Thing, Tracking } from "contract" */
/** @import { Point } from "./geometry.js" */

const KINDS = ["changed", "covered", "waiting", "doubtful", "candidate", "hidden"];

let wanted = false;
/** @type {Tracking | null} */
let seen = null;

export const explaining = () => wanted && store.view.table.live;

export function toggleExplaining() {
  [wanted, seen] = [!wanted, null];
  redraw();
}

export async function loadTracking() {
  if (!explaining()) return;
  seen = await get("/api/tracking");
  redraw();
}

export const legend = () => explaining() && h("ul", { id: "legend", "aria-label": t("table-legend") }, KINDS.map((kind) => h("li", { class: kind }, t(`legend-${kind}`))));

/** @param {[string, Point[][]]} region */
const region = ([kind, outlines]) => outlines.map((outline) => h("polygon", { class: kind, points: outline.join(" ") }));

/** @param {Thing} thing */
const thing = ({ kind, box: [left, top, right, bottom], text }) => [
  h("rect", { class: kind, x: left, y: top, width: right - left, height: bottom - top }),
  label(text, [(left + right) / 2, top]),
];

export const Tracked = () => h("g", { id: "tracking" }, explaining() && seen && [Object.entries(seen.regions).map(region), seen.things.map(thing)]);
