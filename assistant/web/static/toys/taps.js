// Tapping a toy to find all like it, or a wrong ring to be rid of all like it.

import { offerBackbone } from "./backbone.js";
import { change, choose } from "../page/changes.js";
import { byId, show, svg } from "../page/dom.js";
import { inside } from "../table/geometry.js";
import { useTool } from "../table/pointing.js";
import { mayAct, redraw, store } from "../page/store.js";
import { zoom } from "../table/viewport.js";

/** @import { Figure, Tapped } from "contract" */
/** @import { Point } from "../table/geometry.js" */
/** @import { Tool } from "../page/store.js" */

/** @typedef {{ pixel: Point, missed: string, before: number, answered?: boolean, did?: Tapped["did"], timer?: number }} Tap */

const NEWS_MS = 8000;

/** @type {Tap | null} */
let last = null;

export const mayTap = () => mayAct() && !store.view.started && store.view.table.live && store.camera.status !== "lost";
export const ringed = () => store.view.table.figures.filter((figure) => figure.in_view);

/** The ringed figure that was tapped with the tool. Nothing happens to it until the players say what. */
export const doubt = { figure: /** @type {number | null} */ (null) };

/**
 * @param {() => Promise<Tapped | null>} request
 * @param {Point} pixel
 * @param {string} missed what to say if nothing is there
 */
async function send(request, pixel, missed) {
  if (!(await offerBackbone())) return;
  /** @type {Tap} */
  const tap = { pixel, missed, before: ringed().length };
  last = tap;
  redraw();
  const answer = await request();
  if (answer) store.camera.surveying = answer.surveying; // the last poll may be older than the tap
  Object.assign(tap, { answered: true, did: answer?.did });
  if (!answer && last === tap) last = null;
  redraw();
}

/** @param {Point} pixel */
export const tapToy = (pixel) => send(() => change("/api/taps/at", { pixel }), pixel, "No toy there. Tap the middle of one.");

/** @param {Figure[]} figures */
export function tapWrong(figures) {
  choose([]);
  return send(() => change("/api/taps/wrong", { figures: figures.map(({ id }) => id) }), figures[0].at, "The camera has nothing there.");
}

/** @type {Tool} */
export const findingTool = {
  name: "find",
  hint: "Tap a toy that has no ring, or a ring that is wrong. A small picture of each tap is kept on the laptop.",
  tap(pixel) {
    doubt.figure = store.view.table.figures.find(({ ring }) => inside(pixel, ring))?.id ?? null;
    if (doubt.figure === null) return tapToy(pixel);
    last = null;
    return redraw();
  },
};

const looking = () => last && (!last.answered || (last.did === "added" && store.camera.surveying));

// Rings arrive over a few seconds, so they are counted afresh each time.
export function tapNews() {
  if (!last) return "";
  const more = ringed().length - last.before;
  if (looking()) return more > 0 ? `Found ${more} so far. Looking for more…` : "Looking…";
  if (!last.did) return last.missed;
  if (last.did === "removed") return more < 0 ? `Took away ${-more} ring${more < -1 ? "s" : ""}. Tap it again if it is a toy.` : "It is not a toy.";
  return more > 0 ? `Found ${more} more.` : "That toy has its ring, and no more like it were found.";
}

export function drawTaps() {
  if (!mayTap() || (store.tool && store.tool !== findingTool)) last = null;
  if (!mayTap() || store.tool !== findingTool) doubt.figure = null;
  if (!mayTap() && store.tool === findingTool) return useTool(null);
  const tap = last;
  if (tap && !looking()) tap.timer ??= setTimeout(() => last === tap && ((last = null), redraw()), NEWS_MS);
  const spot = looking() && tap?.pixel;
  return show(byId("tapped"), [spot, zoom()], () => spot && svg("circle", { cx: spot[0], cy: spot[1], r: 16 * zoom() }));
}
