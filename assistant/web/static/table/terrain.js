// Outlining terrain, and finding how high it is.

import { askCameraHeight, cameraHeightCard } from "../camera/calibrate.js";
import { act, change } from "../page/changes.js";
import { pictured } from "../page/controls.js";
import { closeDialog, openDialog } from "../page/dialog.js";
import { button, el, row } from "../page/dom.js";
import { inside } from "./geometry.js";
import { lengthForm } from "../camera/lengths.js";
import { locate, useTool } from "./pointing.js";
import { post } from "../page/server.js";
import { store } from "../page/store.js";

/** @import { Piece } from "contract" */
/** @import { Point } from "./geometry.js" */
/** @import { Tool } from "../page/store.js" */

/** @type {(kind: Piece["kind"]) => Tool} */
export function outlining(kind) {
  const { live } = store.view.table;
  /** @param {Point[]} pixels */
  async function add(pixels) {
    if (live && kind === "hill") return useTool(null), askHeight(kind, pixels);
    const outline = await locate(pixels);
    if (outline && (await act({ do: "add_terrain", terrain: { kind, outline } }))) useTool(null);
  }
  /** @param {Point} pixel */
  async function tap(pixel) {
    const found = await post("/api/terrain/outline", { kind, pixel });
    if (found) add(found.pixels);
  }
  const how = kind === "hill" ? "the top of the hill" : `the ${kind}`;
  return { name: kind, hint: live ? `Tap ${how}, or draw round it in one stroke.` : `Draw round the ${kind} in one stroke.`, ...(live && { tap }), stroke: add };
}

/** @type {(name: string, hint: string, use: (index: number, piece: Piece) => void) => Tool} */
const onPiece = (name, hint, use) => ({
  name,
  hint,
  tap(pixel) {
    const { terrain } = store.view.table;
    const index = terrain.findLastIndex((piece) => inside(pixel, piece.points));
    if (index >= 0) use(index, terrain[index]);
  },
});

export const erasing = onPiece("erase", "Tap the terrain to take away.", (index) => act({ do: "remove_terrain", index }).then(() => useTool(null)));

export const raising = onPiece("raise", "Tap the terrain whose height you want to give.", (index, { kind, points }) => (useTool(null), askHeight(kind, points, index)));

/** The thing that the camera is asking about. */
export function askHeightOfQuery() {
  const query = store.view.table.marks.find((mark) => mark.kind === "query");
  if (query) askHeight("hill", query.points);
}

/**
 * @param {Piece["kind"]} kind
 * @param {Point[]} pixels round its top
 * @param {number | null} replaces
 */
function askHeight(kind, pixels, replaces = null) {
  const seen = store.view.table.live && (kind === "hill" || kind === "fort");
  /** @param {number | null} height_mm */
  const give = async (height_mm) => (await change("/api/terrain/raise", { kind, pixels, height_mm, replaces })) && closeDialog();
  const measuring = () =>
    el(
      "div",
      { class: "card" },
      el("h3", null, "With no ruler"),
      el("p", null, "Take the toys off it. Lay a marker flat on its top, and put it back afterwards. A sheet of paper, folded in half if it overhangs, may do."),
      row(pictured("eye", "Measure it", () => give(null), { class: "go" })),
    );
  openDialog(`How high is the ${kind}?`, () => store.camera.height_known, () => [
    seen && !store.camera.height_known
      ? cameraHeightCard(() => {})
      : [seen && !store.camera.practice && measuring(), el("div", { class: "card" }, el("h3", null, "Type it"), lengthForm("Height above the table", "Use this height", give))],
    row(button("It is flat, but counts as one", () => give(0))),
  ]);
}

/** Hills have heights, and where a toy on one stands cannot be worked out without the camera's. */
export const cameraHeightButton = () =>
  !store.camera.height_known && store.view.table.live && store.view.table.terrain.some((piece) => piece.raised) && button("How high is the camera?", askCameraHeight, { class: "go" });
