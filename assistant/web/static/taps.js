// Tapping a toy to find all like it, or a wrong ring to be rid of all like it.

import { offerBackbone } from "./backbone.js";
import { act, change, choose } from "./changes.js";
import { pictured } from "./controls.js";
import { byId, el, row, show, svg } from "./dom.js";
import { inside } from "./geometry.js";
import { useTool } from "./pointing.js";
import { mayAct, redraw, store } from "./store.js";
import { zoom } from "./viewport.js";

/** @import { Figure, Tapped } from "contract" */
/** @import { Point } from "./geometry.js" */
/** @import { Tool } from "./store.js" */

/** @typedef {{ pixel: Point, missed: string, before: number, answered?: boolean, did?: Tapped["did"], timer?: number }} Tap */

// With fewer rings than this, the tool is pressed on the players.
const FEW_RINGS = 4;
const NEWS_MS = 8000;

/** @type {Tap | null} */
let last = null;

export const mayTap = () => mayAct() && !store.view.started && store.view.table.live && store.camera.status !== "lost";
const ringed = () => store.view.table.figures.filter((figure) => figure.in_view);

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
export const tapToy = (pixel, toggle = false) =>
  send(() => change("/api/taps/at", { pixel, toggle }), pixel, "No toy there. Tap the middle of one.");

/** @param {Figure[]} figures */
export function tapWrong(figures) {
  choose([]);
  return send(() => change("/api/taps/wrong", { figures: figures.map(({ id }) => id) }), figures[0].at, "The camera has nothing there.");
}

/** @type {Tool} */
export const findingTool = {
  name: "find",
  hint: "Tap a toy that has no ring, or a ring that is wrong. Tap again to undo. A small picture of each tap is kept on the laptop.",
  tap(pixel) {
    const figure = store.view.table.figures.find(({ ring }) => inside(pixel, ring));
    if (!figure) return tapToy(pixel, true);
    return figure.in_view ? tapWrong([figure]) : act({ do: "remove", figures: [figure.id] });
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
  if (!mayTap() && store.tool === findingTool) return useTool(null);
  const tap = last;
  if (tap && !looking()) tap.timer ??= setTimeout(() => last === tap && ((last = null), redraw()), NEWS_MS);
  const spot = looking() && tap?.pixel;
  show(byId("tapped"), [spot, zoom()], () => spot && svg("circle", { cx: spot[0], cy: spot[1], r: 16 * zoom() }));
  const suggested = mayTap() && !store.chosen.length && !store.camera.practice;
  const few = ringed().length < FEW_RINGS && !store.camera.surveying;
  const weak = store.role !== "host" && store.backbone.lacking;
  return show(byId("finding"), [suggested, few, weak], () => suggested && suggestion(few, weak));
}

/** @type {(few: boolean, weak: boolean) => HTMLElement} */
function suggestion(few, weak) {
  const words = few ? "Do your toys have no rings? Tap one of each kind, and it finds the rest." : "A toy with no ring, or a ring on no toy?";
  return el(
    "div",
    { class: `card alert ${few ? "question" : "advice"}` },
    row(
      el("p", { class: "grow" }, words, weak && " It finds far more after one download, under Toys on the laptop."),
      pictured("target", "Find toys", () => useTool(findingTool), { class: few && "go" }),
    ),
  );
}
