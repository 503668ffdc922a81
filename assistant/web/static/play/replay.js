// Stepping through what has happened. It changes nothing.
import { choose } from "../page/changes.js";
import { button, iconButton } from "../page/controls.js";
import { t } from "../page/language.js";
import { store } from "../page/store.js";
import { clamp } from "../table/geometry.js";
import { h } from "../vendor/preact.js";

/** @import { Replay } from "contract" */

/** @param {number | null} step */
export function goToStep(step) {
  store.step = step;
  return choose([]);
}

/** @param {Replay} replay */
export function replayControls({ step, last }) {
  /** @param {number} steps */
  const by = (steps) => () => goToStep(clamp((store.step ?? 0) + steps, 0, last));
  /** @param {{ currentTarget: HTMLInputElement }} event */
  const onInput = ({ currentTarget }) => goToStep(currentTarget.valueAsNumber);
  return h(
    "div",
    { id: "replay" },
    iconButton("back", t("replay-back"), by(-1)),
    h("input", { type: "range", class: "grow", min: 0, max: last, value: store.step ?? step, "aria-label": t("replay-step"), onInput }),
    iconButton("next", t("replay-next"), by(1)),
    h("output", null, t("replay-step-of", { step, last })),
    button(t("replay-leave"), () => goToStep(null), { class: "go" }),
  );
}
