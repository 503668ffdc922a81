// The card that leads into teaching from the table, and asks before a tap takes a ring away.

import { act } from "../page/changes.js";
import { pictured } from "../page/controls.js";
import { button, byId, el, row, show } from "../page/dom.js";
import { crop } from "../table/picture.js";
import { useTool } from "../table/pointing.js";
import { figureOf, redraw, store } from "../page/store.js";
import { doubt, findingTool, mayTap, ringed, tapWrong } from "./taps.js";
import { openToys } from "./toys.js";

/** @import { Figure } from "contract" */
/** @import { Child } from "../page/dom.js" */

// With fewer rings than this, the tool is pressed on the players.
const FEW_RINGS = 4;

/** @type {(kind: string, ...content: Child[]) => HTMLElement} */
const card = (kind, ...content) => el("div", { class: `card alert ${kind}` }, row(content));
/** @type {(...words: Child[]) => HTMLElement} */
const saying = (...words) => el("p", { class: "grow" }, words);

export function drawFinding() {
  const figure = doubt.figure === null ? undefined : figureOf(doubt.figure);
  const suggested = mayTap() && !(store.tool || store.chosen.length || store.camera.practice);
  const few = ringed().length < FEW_RINGS && !store.camera.surveying;
  const weak = store.role !== "host" && store.backbone.lacking;
  const damaged = Boolean(store.teaching?.warning) && !store.view.started && !store.tool;
  show(byId("finding"), [suggested, figure?.id, figure?.in_view, few, weak, damaged], () => [
    damaged && card("warning", saying("Part of what it was taught is damaged."), button("See what", openToys)),
    figure ? question(figure) : suggested && suggestion(few, weak),
  ]);
}

/** @param {Figure} figure */
function question(figure) {
  /** @type {(label: string, answer?: () => unknown) => HTMLElement} */
  const choice = (label, answer) => button(label, () => ((doubt.figure = null), answer?.(), redraw()));
  return card(
    "question",
    crop(figure.id),
    saying("This has a ring already. Take it away?"),
    row(
      choice("Keep it"),
      choice("This one only", () => act({ do: "remove", figures: [figure.id] })),
      figure.in_view && choice("All like it", () => tapWrong([figure])),
    ),
  );
}

/** @type {(few: boolean, weak: boolean) => HTMLElement} */
function suggestion(few, weak) {
  const words = few ? "Do your toys have no rings? Tap one of each kind, and it finds the rest." : "A toy with no ring, or a ring on no toy?";
  return card(
    few ? "question" : "advice",
    saying(words, weak && " It finds far more after one download, under Toys on the laptop."),
    pictured("target", "Find toys", () => useTool(findingTool), { class: few && "go" }),
  );
}
