// The strip under the table: whose go it is, the armies' strength, and the big button.
import { toggleHint } from "./alerts.js";
import { change } from "../page/changes.js";
import { coloursOf, crest, iconButton, pictured } from "../page/controls.js";
import { stopCount } from "./countdown.js";
import { button, byId, el, show } from "../page/dom.js";
import { openGames } from "../games/games.js";
import { icon } from "../page/icons.js";
import { nextStep } from "./next-step.js";
import { take } from "./offers.js";
import { crop } from "../table/picture.js";
import { store, tasks } from "../page/store.js";

/** @import { Side } from "contract" */

export function drawDock() {
  const { prompt, offers, waiting, ending, sides, table, started, game, can_undo, redo, can_hint, hint } = store.view;
  const side = waiting ? waiting.side : ending ? (ending.winners[0] ?? null) : prompt.side;
  show(byId("prompt"), [prompt.headline, prompt.stage, prompt.tokens, side, sides, game.title], () =>
    el(
      "div",
      { class: "ribbon", vars: side === null ? {} : coloursOf(side) },
      el("div", null, el("small", null, prompt.stage || game.title), el("h2", null, prompt.headline)),
      prompt.tokens !== null && el("span", { class: "tokens", "aria-hidden": true }, Array.from({ length: prompt.tokens }, () => el("i"))),
    ),
  );
  show(byId("score"), [started, sides, table.figures.map(({ side, down }) => [side, down])], () => started && sides.map(strength));

  show(byId("undoing"), [can_undo, redo, can_hint, !hint, !tasks().length], () => [
    can_hint && !tasks().length && iconButton("bulb", "Hint", toggleHint, { "aria-pressed": Boolean(hint) }),
    iconButton("undo", "Undo", () => change("/api/undo", {}), { disabled: !can_undo }),
    redo && iconButton("redo", "Redo", () => change("/api/redo", {})),
    redo?.has_dice && iconButton("dice", "Redo with new dice", () => change("/api/redo", { new_dice: true })),
  ]);

  const step = nextStep();
  const others = waiting ? [] : offers.filter((offer) => offer !== step?.offer);
  const counting = prompt.countdown > 0 && store.spotlight.count === "running";
  // The step is looked up afresh at the press, so the button need not be rebuilt under a finger.
  show(byId("actions"), [step?.label, step?.icon, step?.offer?.figures, others, ending, counting && store.view.revision], () => [
    ending && pictured("book", "Report", openGames),
    counting
      ? pictured("pause", "Wait", stopCount)
      : others.map((offer) => pictured(offer.icon, offer.label, () => take(offer), { class: offer.primary && !step && "primary" })),
    step &&
      button([step.offer?.figures.slice(0, 1).map((id) => crop(id)), icon(step.icon), el("span", null, step.label)], () => nextStep()?.press(), {
        class: counting ? "primary counting" : "primary",
        id: "big",
        vars: { seconds: `${prompt.countdown}s` },
      }),
  ]);
}

/** @type {(side: Side, index: number) => HTMLElement} */
function strength(side, index) {
  const army = store.view.table.figures.filter((figure) => figure.side === index);
  const left = army.filter((figure) => !figure.down).length;
  const words = `${side.name}: ${left} standing, ${army.length - left} fallen`;
  return el("span", { class: "army", title: words }, crest(index, `${left}`), el("span", { class: "unseen" }, words));
}
