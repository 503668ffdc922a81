// The camera's state, and the tools that change what is on the table.

import { photoButton } from "../camera/calibrate.js";
import { openCamera } from "../camera/camera.js";
import { act, change } from "../page/changes.js";
import { coloursOf, pictured } from "../page/controls.js";
import { button, byId, el, show } from "../page/dom.js";
import { locate, useTool } from "./pointing.js";
import { movingToys, tipToy } from "./practice.js";
import { mayAct, redraw, store, tasks } from "../page/store.js";
import { tapeTool } from "./tape.js";
import { findingTool, mayTap, tapNews } from "../toys/taps.js";
import { cameraHeightButton, erasing, outlining, raising } from "./terrain.js";
import { openToys } from "../toys/toys.js";
import { explaining, toggleExplaining } from "./tracking.js";
import { openTrial } from "../games/trial.js";

/** @import { Side } from "contract" */
/** @import { Attributes } from "../page/dom.js" */
/** @import { IconName } from "../page/icons.js" */
/** @import { Tool } from "../page/store.js" */

const STATES = { settled: "Settled", looking: "Looking…", hand: "Hand in view", lost: "Lost" };

const TIPPING = "Right-click a toy, or hold a finger on it, to tip it.";

let open = false;

// With no camera there is nothing to set up without them.
export const showsTools = () => open || !(store.view.started || store.view.table.live || store.chosen.length);

export function toggleTools() {
  open = !open;
  redraw();
}

export function drawTools() {
  const { camera, view, tool, offline } = store;
  show(byId("status"), [camera, tool?.hint, tapNews(), offline, view.notice, view.prompt.hint, view.ending, Boolean(cameraHeightButton()), tasks().length, !view.waiting, mayAct()], status);
  const shown = [showsTools(), camera.practice, view.game.terrain, view.game.tape, view.game.opponent, view.sides, view.table.terrain.length, mayTap(), view.table.live, explaining()];
  const how = camera.practice ? `Drag a toy to move it. ${TIPPING}` : !view.table.live && "Add figures, and drag them to move.";
  show(byId("tools"), shown, () => showsTools() && el("div", { class: "card" }, el("div", { class: "tiles" }, tools()), how && el("p", { class: "detail" }, how)));
}

function status() {
  const { camera, tool, offline, view } = store;
  if (offline) return el("span", { class: "pill lost" }, offline);
  const state = camera.status ?? (camera.starting ? "looking" : "none");
  const words = state !== "none" ? STATES[state] : camera.name ? "Not calibrated" : "No camera";
  const usual = mayAct() && (tasks().length ? camera.practice && TIPPING : !view.ending && !view.waiting && view.prompt.hint);
  const troubles = [camera.problem, ...camera.notes, view.notice].filter(Boolean).join(" ");
  const loud = tapNews() || tool?.hint || troubles;
  return [
    el("span", { class: `pill ${state}`, "data-status": state }, words),
    (loud || usual) && el("span", { class: loud ? "hint loud" : "hint" }, loud || usual),
    tool && pictured("tick", "Done", () => useTool(null), { class: "go" }),
    tool === findingTool && store.role === "host" && button("Still wrong?", () => (useTool(null), openToys())),
    !tool && mayAct() && camera.name && (state === "none" || (state === "lost" && !camera.calibrated)) && button("Calibrate", openCamera),
    !tool && mayAct() && camera.in_doubt && button("It has not moved", () => change("/api/calibrate/unmoved", {})),
    !tool && mayAct() && cameraHeightButton(),
    !tool && mayAct() && camera.photos && photoButton(),
  ];
}

/** @type {(name: IconName, label: string, tool: Tool | (() => Tool), attributes?: Attributes<HTMLButtonElement>) => HTMLElement} */
const toolButton = (name, label, tool, attributes) => pictured(name, label, () => ((open = false), useTool(typeof tool === "function" ? tool() : tool)), attributes);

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
  return [
    view.sides.map((side, index) => toolButton("pawn", `+ ${side.name} figure`, adding(side, index), { class: "sided", vars: coloursOf(index) })),
    view.game.tape && toolButton("ruler", "Tape", tapeTool),
    view.game.terrain.map((kind) => toolButton(kind, `+ ${kind}`, () => outlining(kind))),
    view.table.terrain.length > 0 && [toolButton("hill", "Terrain height", raising), toolButton("cross", "Erase terrain", erasing)],
    mayTap() && toolButton("target", "Find toys", findingTool),
    camera.practice && toolButton("hand", "Move toys", movingToys()),
    camera.practice && toolButton("fallen", "Tip toys", { name: "tip", hint: "Tap a toy to tip it or stand it up.", tap: tipToy }),
    view.game.opponent && pictured("scales", "A fair fight?", () => ((open = false), redraw(), openTrial())),
    view.table.live && pictured("eye", "What it sees", toggleExplaining, { "aria-pressed": explaining() }),
  ];
}
