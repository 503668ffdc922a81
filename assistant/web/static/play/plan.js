// The attacks that the big button would roll.
import { act, choose } from "../page/changes.js";
import { iconButton } from "../page/controls.js";
import { button, byId, el, show } from "../page/dom.js";
import { previewOf } from "./offers.js";
import { crop } from "../table/picture.js";
import { moment } from "./results.js";
import { store, tasks } from "../page/store.js";

/** @import { Plan, PlanRow } from "contract" */

export function drawPlan() {
  const { plan, sides, waiting } = store.view;
  const wanted = !(waiting || tasks().length || moment() || store.chosen.length || store.spotlight.poll || store.view.hint) && (plan.rows.length > 0 || plan.reset);
  show(byId("plan"), [wanted && plan, sides], () => wanted && planCard(plan));
}

/**
 * The first is shown, and the rest are a tap away.
 * @param {Plan} plan
 */
function planCard({ rows, reset }) {
  /** @param {number} index */
  function leaveOut(index) {
    const attacks = rows.filter((_, other) => other !== index).map(({ preview, ...attack }) => attack);
    return act({ do: "declare", attacks }).then(() => choose([]));
  }
  /** @type {(attack: PlanRow, index: number) => HTMLElement} */
  const line = (attack, index) =>
    el(
      "div",
      { class: "offer" },
      el("span", { class: "crops" }, crop(attack.attacker), crop(attack.target)),
      el("div", { class: "grow" }, previewOf(attack.preview)),
      iconButton("cross", "Leave this attack out", () => leaveOut(index)),
    );
  const [first, ...rest] = rows.map(line);
  return el(
    "div",
    { class: "card" },
    first,
    rest.length > 0 && el("details", null, el("summary", null, `and ${rest.length} more`), rest),
    reset && button("Propose again", () => act(reset)),
  );
}
