// Stepping through what has happened. It changes nothing.

import { choose } from "../page/changes.js";
import { iconButton } from "../page/controls.js";
import { button, byId, el, one, show } from "../page/dom.js";
import { clamp } from "../table/geometry.js";
import { store } from "../page/store.js";

/** @param {number | null} step */
export function goToStep(step) {
  store.step = step;
  return choose([]);
}

export function drawReplay() {
  const { replay } = store.view;
  document.body.classList.toggle("replaying", Boolean(replay));
  show(byId("replay"), replay?.last, () => {
    if (!replay) return null;
    /** @param {number} steps */
    const by = (steps) => () => goToStep(clamp((store.step ?? 0) + steps, 0, replay.last));
    return [
      iconButton("back", "Back", by(-1)),
      el("input", { type: "range", class: "grow", min: 0, max: replay.last, "aria-label": "Step", oninput: ({ target }) => goToStep(target.valueAsNumber) }),
      iconButton("next", "Next", by(1)),
      el("output"),
      button("Back to the game", () => goToStep(null), { class: "go" }),
    ];
  });
  if (!replay) return;
  one("#replay input", HTMLInputElement).value = `${store.step ?? replay.step}`;
  one("#replay output", HTMLOutputElement).value = `Step ${replay.step} of ${replay.last}`;
}
