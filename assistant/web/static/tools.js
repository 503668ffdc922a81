// The camera's state above the table, and the tools under it.

import { photoButton } from "./calibrate.js";
import { openCamera } from "./camera.js";
import { act, change } from "./changes.js";
import { button, byId, el, row, show } from "./dom.js";
import { inside } from "./geometry.js";
import { locate, useTool } from "./pointing.js";
import { movingToys, tipToy } from "./practice.js";
import { colourOf, mayAct, store } from "./store.js";
import { findingTool, mayTap, tapNews } from "./taps.js";
import { explaining, toggleExplaining } from "./tracking.js";

/** @import { Side } from "contract" */
/** @import { Terrain } from "contract/actions" */
/** @import { Attributes } from "./dom.js" */
/** @import { Tool } from "./store.js" */

const STATES = { settled: "Settled", looking: "Looking…", hand: "Hand in view", lost: "Lost" };
/** @type {Terrain["kind"][]} */
const TERRAIN = ["hill", "fort", "obstacle"];

export function drawTools() {
  const { camera, view, tool, offline } = store;
  show(byId("status"), [camera, tool?.hint, tapNews(), offline, view.notice, mayAct()], status);
  const shown = [camera.practice, tool?.name, view.sides, view.table.terrain.length, view.can_undo, view.redo, mayTap(), view.table.live, explaining()];
  show(byId("tools"), shown, () => [row(undoing()), row(tools())]);
}

function status() {
  const { camera, tool, offline, view } = store;
  if (offline) return el("span", { class: "pill lost" }, offline);
  const state = camera.status ?? (camera.starting ? "looking" : "none");
  const words = state !== "none" ? STATES[state] : camera.name ? "Not calibrated" : "No camera";
  const usual = !mayAct() ? "" : camera.practice
    ? "Drag a toy to move it. Right-click it, or hold a finger on it, to tip it."
    : !camera.calibrated && "Playing by hand: add figures, and drag them to move.";
  const troubles = [camera.problem, ...camera.notes, view.notice].filter(Boolean).join(" ");
  const loud = tapNews() || tool?.hint || troubles;
  return [
    el("span", { class: `pill ${state}`, "data-status": state }, words),
    el("span", { class: loud ? "hint loud" : "hint" }, loud || usual || ""),
    tool && button("Done", () => useTool(null)),
    !tool && mayAct() && camera.name && state === "none" && button("Calibrate", openCamera),
    !tool && mayAct() && camera.photos && photoButton(),
  ];
}

function undoing() {
  const { can_undo, redo } = store.view;
  return [
    button("↶ Undo", () => change("/api/undo", {}), { disabled: !can_undo }),
    redo?.has_dice !== undefined && button("↷ Redo", () => change("/api/redo", {})),
    redo?.has_dice && button("Redo with new dice", () => change("/api/redo", { new_dice: true })),
  ];
}

/**
 * @param {string} label
 * @param {Tool} tool
 * @param {Attributes<HTMLButtonElement>} [attributes]
 */
function toolButton(label, tool, attributes) {
  const on = store.tool?.name === tool.name;
  return button(label, () => useTool(on ? null : tool), { "aria-pressed": on, ...attributes });
}

function tools() {
  const { view, camera } = store;
  /** @type {(side: Side, index: number) => Tool} */
  const adding = (side, index) => ({
    name: `add-${index}`,
    hint: `Tap the table wherever ${side.name} has a figure.`,
    async tap(pixel) {
      const at = await locate([pixel]);
      if (at) act({ do: "add", side: index, at });
    },
  });
  /** @type {(kind: Terrain["kind"]) => Tool} */
  const drawing = (kind) => ({
    name: kind,
    hint: `Draw round the ${kind} in one stroke.`,
    async stroke(pixels) {
      const outline = await locate(pixels);
      if (outline && (await act({ do: "add_terrain", terrain: { kind, outline } }))) useTool(null);
    },
  });
  /** @type {Tool} */
  const erasing = {
    name: "erase",
    hint: "Tap the terrain to take away.",
    tap(pixel) {
      const index = store.view.table.terrain.findLastIndex((piece) => inside(pixel, piece.points));
      if (index >= 0) act({ do: "remove_terrain", index }).then(() => useTool(null));
    },
  };
  return [
    mayTap() && toolButton("Find toys", findingTool),
    camera.practice && toolButton("Move toys", movingToys()),
    camera.practice && toolButton("Tip toys", { name: "tip", hint: "Tap a toy to tip it or stand it up.", tap: tipToy }),
    view.sides.map((side, index) =>
      toolButton(`+ ${side.name} figure`, adding(side, index), { class: "sided", vars: { side: colourOf(index) } }),
    ),
    TERRAIN.map((kind) => toolButton(`+ ${kind}`, drawing(kind))),
    view.table.terrain.length > 0 && toolButton("Erase terrain", erasing),
    view.table.live && button("What it sees", toggleExplaining, { "aria-pressed": explaining() }),
  ];
}
