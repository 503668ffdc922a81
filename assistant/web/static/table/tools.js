// The tools that change what is on the table.
import { openTrial } from "../games/trial.js";
import { act } from "../page/changes.js";
import { button, card, pictured } from "../page/controls.js";
import { t } from "../page/language.js";
import { crest } from "../page/sides.js";
import { redraw, store } from "../page/store.js";
import { openScenarios } from "../scenarios/choosing.js";
import { findingTool, mayTap } from "../toys/taps.js";
import { h } from "../vendor/preact.js";
import { locate, useTool } from "./pointing.js";
import { movingToys, tipToy } from "./practice.js";
import { tapeTool } from "./tape.js";
import { erasing, outlining, raising } from "./terrain.js";
import { explaining, toggleExplaining } from "./tracking.js";

/** @import { Side } from "contract" */
/** @import { IconName } from "../page/icons.js" */
/** @import { Tool } from "../page/store.js" */

let open = false;

export const showsTools = () => open;

export function toggleTools() {
  open = !open;
  redraw();
}

/** @param {() => Tool} tool */
const taking = (tool) => () => ((open = false), useTool(tool()));

/** @type {(name: IconName, label: string, tool: () => Tool) => object} */
const toolButton = (name, label, tool) => pictured(name, label, taking(tool));

/** @type {(side: Side, index: number) => Tool} */
const adding = (side, index) => ({
  name: `add-${index}`,
  hint: t("tools-add-hint", { side: side.label }),
  async tap(pixel) {
    const at = await locate([pixel]);
    if (at) act({ do: "add", side: index, at });
  },
});

export const addButtons = () =>
  store.view.sides.map((side, index) => button([crest(index), h("span", null, t("tools-add", { side: side.label }))], taking(() => adding(side, index)), { key: index }));

export const terrainButtons = () => [
  store.view.game.terrain.map((kind) => toolButton(kind, t("tools-add-terrain", { kind }), () => outlining(kind))),
  store.view.table.terrain.length > 0 && [toolButton("ruler", t("tools-height"), raising), toolButton("erase", t("tools-erase"), erasing)],
];

export function Tools() {
  const { view, camera } = store;
  const how = camera.practice ? t("tools-practice-how") : !view.table.live && t("tools-by-hand-how");
  const tiles = [
    addButtons(),
    view.game.tape && toolButton("tape", t("tools-tape"), tapeTool),
    terrainButtons(),
    mayTap() && toolButton("target", t("tools-find-toys"), () => findingTool),
    camera.practice && toolButton("hand", t("tools-move-toys"), movingToys),
    camera.practice && toolButton("fallen", t("tools-tip-toys"), () => ({ name: "tip", hint: t("tools-tip-hint"), tap: tipToy })),
    view.game.opponent && pictured("scales", t("tools-fair-fight"), () => ((open = false), redraw(), openTrial())),
    view.game.opponent && pictured("crown", t("scenarios"), () => ((open = false), openScenarios())),
    view.table.live && pictured("eye", t("tools-what-it-sees"), toggleExplaining, { "aria-pressed": explaining() }),
  ];
  return h("div", { id: "tools" }, card("", h("div", { class: "tiles" }, tiles), how && h("p", { class: "detail" }, how)));
}
