// Outlining terrain, and finding how high it is.
import { cameraHeightCard } from "../camera/calibrate.js";
import { lengthForm } from "../camera/lengths.js";
import { act, change } from "../page/changes.js";
import { button, card, pictured, row } from "../page/controls.js";
import { closeDialog, openDialog } from "../page/dialog.js";
import { t } from "../page/language.js";
import { post } from "../page/server.js";
import { store } from "../page/store.js";
import { h } from "../vendor/preact.js";
import { inside } from "./geometry.js";
import { locate, useTool } from "./pointing.js";

/** @import { Piece } from "contract" */
/** @import { Tool } from "../page/store.js" */
/** @import { Point } from "./geometry.js" */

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
  return { name: kind, hint: live ? t("tools-tap-terrain", { kind }) : t("tools-draw-terrain", { kind }), ...(live && { tap }), stroke: add };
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

export const erasing = () => onPiece("erase", t("tools-erase-hint"), (index) => act({ do: "remove_terrain", index }).then(() => useTool(null)));

export const raising = () => onPiece("raise", t("tools-height-hint"), (index, { kind, points }) => (useTool(null), askHeight(kind, points, index)));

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
  const measuring = () => card("", h("h3", null, t("height-no-ruler")), h("p", null, t("height-by-marker")), row(pictured("eye", t("height-measure"), () => give(null), { class: "go" })));
  const typing = () => card("", h("h3", null, t("height-type")), lengthForm(t("height-above-table"), t("height-use"), give));
  openDialog(t("height-title", { kind }), () => [
    seen && !store.camera.height_known ? cameraHeightCard(() => {}) : [seen && !store.camera.practice && measuring(), typing()],
    row(button(t("height-flat"), () => give(0))),
  ]);
}
