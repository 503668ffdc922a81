// The strip under the table, with whose go it is and the armies' strength; and the big button.
import { change } from "../page/changes.js";
import { button, iconButton, pictured } from "../page/controls.js";
import { icon } from "../page/icons.js";
import { t } from "../page/language.js";
import { pressActed } from "../page/presses.js";
import { coloursOf, crest } from "../page/sides.js";
import { mayAct, store, tasks } from "../page/store.js";
import { setUpHeadline } from "../setup/guide.js";
import { openStory } from "../story/story.js";
import { crop } from "../table/picture.js";
import { h } from "../vendor/preact.js";
import { toggleHint } from "./alerts.js";
import { stopCount } from "./countdown.js";
import { nextStep } from "./next-step.js";
import { offerButton } from "./offers.js";
import { replayControls } from "./replay.js";
import { lastResult } from "./results.js";

/** @import { Side } from "contract" */

function ribbon() {
  const { prompt, ending, game } = store.view;
  // Its colour is of the side that its words name, even while another side's dice are waited for.
  const side = ending ? (ending.winners[0] ?? null) : prompt.side;
  const headline = setUpHeadline() ?? prompt.headline;
  return h(
    "div",
    { key: side ?? "nobody", class: headline.length > 22 ? "ribbon long" : "ribbon", style: side === null ? undefined : coloursOf(side) },
    h("div", null, h("small", null, setUpHeadline() ? document.title : prompt.stage || game.title), h("h2", null, headline)),
    prompt.tokens !== null && h("span", { class: "tokens", "aria-hidden": true }, Array.from({ length: prompt.tokens }, () => h("i", null))),
  );
}

/** @type {(side: Side, index: number) => object} */
function strength({ label, points }, index) {
  const army = store.view.table.figures.filter((figure) => figure.side === index);
  const standing = army.filter((figure) => !figure.down).length;
  const words = t("dock-strength", { side: label, standing, fallen: army.length - standing });
  const scored = points !== null && h("span", { class: "points", role: "img", "aria-label": t("dock-points", { points }) }, icon("objective"), points);
  return h("span", { class: "army", title: words }, crest(index, `${standing}`), h("span", { class: "unseen" }, words), scored);
}

function undoing() {
  const { can_undo, redo, can_hint, hint } = store.view;
  return h(
    "div",
    { id: "undoing" },
    can_hint && !tasks().length && iconButton("bulb", t("dock-hint"), toggleHint, { "aria-pressed": Boolean(hint) }),
    iconButton("undo", t("dock-undo"), () => change("/api/undo", {}), { disabled: !can_undo }),
    redo && iconButton("redo", t("dock-redo"), () => change("/api/redo", {})),
    redo?.has_dice && iconButton("reroll", t("dock-redo-new-dice"), () => change("/api/redo", { new_dice: true })),
  );
}

export function Dock() {
  const { started, sides } = store.view;
  return h(
    "section",
    { id: "dock", "aria-label": t("dock-the-turn") },
    h("div", { id: "prompt", "aria-live": "polite" }, ribbon()),
    started && h("div", { id: "score" }, sides.map(strength)),
    lastResult(),
    mayAct() && undoing(),
  );
}

export function Actions() {
  const { prompt, offers, waiting, ending, revision, replay } = store.view;
  if (replay) return replayControls(replay);
  if (!mayAct()) return null;
  const step = nextStep();
  const others = waiting || setUpHeadline() ? [] : offers.filter((offer) => offer !== step?.offer);
  const counting = prompt.countdown > 0 && store.spotlight.count === "running";
  // The big button is one element for the whole game, so the focus stays on it.
  const big =
    step &&
    button(
      [counting && h("i", { key: revision, class: "count", style: { "--seconds": `${prompt.countdown}s` } }), step.offer?.figures.slice(0, 1).map((id) => crop(id)), typeof step.offer?.side === "number" && crest(step.offer.side), icon(step.icon), h("span", null, step.label)],
      () => (pressActed(), step.press()),
      { key: "big", id: "big", class: counting ? "primary counting" : "primary" },
    );
  const lesser = [ending && pictured("scroll", t("dock-report"), openStory), counting ? pictured("pause", t("dock-wait"), stopCount) : others.map(offerButton)];
  return h("div", { id: "actions" }, lesser, big);
}
