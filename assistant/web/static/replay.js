// Stepping through what has happened. It changes nothing.

import { button, byId, el, show } from "./dom.js";
import { choose, store } from "./store.js";

export function goToStep(step) {
  store.step = step;
  return choose([]);
}

export function drawReplay() {
  const { replay } = store.view;
  document.body.classList.toggle("replaying", Boolean(replay));
  show(byId("replay"), replay?.last, () => {
    if (!replay) return null;
    const by = (steps) => () => goToStep(Math.min(replay.last, Math.max(0, store.step + steps)));
    const oninput = ({ target }) => goToStep(target.valueAsNumber);
    return [
      button("◀ Back", by(-1)),
      el("input", { type: "range", class: "grow", min: 0, max: replay.last, "aria-label": "Step", oninput }),
      button("Next ▶", by(1)),
      button("Back to the game", () => goToStep(null), { class: "go" }),
    ];
  });
  if (replay) byId("replay").querySelector("input").value = store.step;
}
