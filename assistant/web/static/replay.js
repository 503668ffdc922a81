// Stepping through what has happened. It changes nothing.

import { choose } from "./changes.js";
import { button, byId, el, one, show } from "./dom.js";
import { clamp } from "./geometry.js";
import { store } from "./store.js";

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
      button("◀ Back", by(-1)),
      el("input", { type: "range", class: "grow", min: 0, max: replay.last, "aria-label": "Step", oninput: ({ target }) => goToStep(target.valueAsNumber) }),
      button("Next ▶", by(1)),
      button("Back to the game", () => goToStep(null), { class: "go" }),
    ];
  });
  if (replay) one("#replay input", HTMLInputElement).value = `${store.step ?? replay.step}`;
}
