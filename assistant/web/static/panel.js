// Whose go it is, what to do next, and what needs seeing to.

import { act, change, choose } from "./changes.js";
import { amending, diceEntry } from "./dice-entry.js";
import { button, byId, el, row, show } from "./dom.js";
import { keepsakes } from "./games.js";
import { middleOf } from "./geometry.js";
import { mainButton, offerButton, previewOf } from "./offers.js";
import { crop } from "./picture.js";
import { fellToy } from "./practice.js";
import { colourOf, figuresOf, store } from "./store.js";

/** @import { Alert, Plan, PlanRow } from "contract" */

const MOST_CROPS = 8;

export function drawPanel() {
  const { prompt, offers, alerts, plan, waiting, ending, game, sides, revision } = store.view;
  const side = waiting ? waiting.side : ending ? ending.winners[0] : prompt.side;
  show(byId("prompt"), [prompt, side, sides], () =>
    el(
      "div",
      { class: ending ? "headline won" : "headline", vars: side == null ? {} : { side: colourOf(side) } },
      el("small", null, prompt.stage),
      el("h2", null, ending ? `🏆 ${prompt.headline}` : prompt.headline),
      el("p", null, prompt.hint),
    ),
  );
  show(byId("actions"), waiting ? [waiting, revision] : [offers, ending, game.key], () => {
    if (waiting) return diceEntry(waiting, revision);
    if (ending) return row(button("Play again", () => change("/api/games/new", { name: game.key }), { class: "primary" }), keepsakes());
    return row(offers.map(mainButton));
  });
  show(byId("amend"), [store.view.real_rolls, sides], () => amending(store.view.real_rolls));
  const ticked = tickedOff();
  // Advice makes room for the figures that have been tapped.
  const shown = alerts.filter((alert) => alert.kind !== "advice" || !store.chosen.length);
  show(byId("alerts"), [shown, sides, ticked], () => [
    ticked && el("div", { class: "card done" }, "✓ Seen, thank you."),
    shown.map(alertCard),
  ]);
  show(byId("plan"), [plan, sides, waiting], () => !waiting && planCard(plan));
  show(byId("credit"), game.key, () => [el("cite", null, game.title), `, ${game.credit}`]);
}

/** @type {{ figures: number[], revision: number | null, doneAt: number | null }} */
let tasks = { figures: [], revision: null, doneAt: null };

// A task that goes with no tap from anyone was seen by the camera. The tick stays until the next action.
function tickedOff() {
  const { alerts, revision } = store.view;
  const figures = alerts.filter((alert) => alert.kind === "task").flatMap((alert) => alert.figures);
  const seen = tasks.revision === revision && tasks.figures.some((id) => !figures.includes(id));
  tasks = { figures, revision, doneAt: seen ? revision : tasks.doneAt };
  return tasks.doneAt === revision && !figures.length;
}

/** @param {Alert} alert */
function alertCard(alert) {
  const toTip = () => (alert.kind === "task" ? figuresOf(alert.figures).filter((figure) => figure.down) : []);
  const tipAll = () => toTip().forEach((figure) => fellToy(middleOf(figure.ring)));
  return el(
    "div",
    { class: `card alert ${alert.kind}` },
    row(alert.figures.slice(0, MOST_CROPS).map(crop), el("p", { class: "grow" }, alert.text)),
    previewOf(alert.preview),
    row(store.camera.practice && toTip().length > 0 && button("Tip for me", tipAll), alert.offers.map(offerButton)),
  );
}

/** @param {Plan} plan */
function planCard({ rows, reset }) {
  /** @param {number} index */
  function leaveOut(index) {
    const attacks = rows.filter((_, other) => other !== index).map(({ preview, ...attack }) => attack);
    return act({ do: "declare", attacks }).then(() => choose([]));
  }
  /** @type {(attack: PlanRow, index: number) => HTMLElement} */
  const line = (attack, index) =>
    el(
      "li",
      { class: "offer" },
      crop(attack.attacker),
      crop(attack.target),
      el("div", { class: "grow" }, previewOf(attack.preview)),
      button("✕", () => leaveOut(index), { "aria-label": "Leave this attack out" }),
    );
  const back = reset && button("Propose again", () => act(reset));
  return (rows.length > 0 || back) && el("div", { class: "card" }, el("ul", null, rows.map(line)), back);
}
