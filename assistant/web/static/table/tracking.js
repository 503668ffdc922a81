// Why the camera thinks what it does, drawn over the picture. Nothing is asked for while it is off.

import { byId, el, show, svg } from "../page/dom.js";
import { label } from "./overlay.js";
import { get } from "../page/server.js";
import { redraw, store } from "../page/store.js";

/** @import { Thing, Tracking } from "contract" */
/** @import { Point } from "./geometry.js" */

const LEGEND = {
  changed: "Changed, and not read yet",
  covered: "Covered by a hand or something large",
  waiting: "Waiting until it is still",
  doubtful: "A doubtful figure, and its chance",
  candidate: "Not taken for a figure, and its chance",
  hidden: "A figure under something",
};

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
  drawTracking();
}

export function drawTracking() {
  const shown = explaining() && seen;
  show(byId("legend"), explaining(), () => explaining() && Object.entries(LEGEND).map(([kind, words]) => el("li", { class: kind }, words)));
  show(byId("tracking"), shown, () => shown && [Object.entries(shown.regions).map(region), shown.things.map(thing)]);
}

/** @param {[string, Point[][]]} region */
const region = ([kind, outlines]) => outlines.map((outline) => svg("polygon", { class: kind, points: outline.join(" ") }));

/** @param {Thing} thing */
function thing({ kind, box: [left, top, right, bottom], text }) {
  return [
    svg("rect", { class: kind, x: left, y: top, width: right - left, height: bottom - top }),
    label(text, [(left + right) / 2, top]),
  ];
}
