// The attacks that the big button would roll. The first is shown, and the rest are a tap away.
import { act, choose } from "../page/changes.js";
import { button, folded, iconButton } from "../page/controls.js";
import { t } from "../page/language.js";
import { store } from "../page/store.js";
import { crop } from "../table/picture.js";
import { h } from "../vendor/preact.js";
import { previewOf } from "./offers.js";

/** @import { PlanRow } from "contract" */

export function Plan() {
  const { rows, reset } = store.view.plan;
  /** @param {number} index */
  function leaveOut(index) {
    const attacks = rows.filter((_, other) => other !== index).map(({ preview, ...attack }) => attack);
    return act({ do: "declare", attacks }).then(() => choose([]));
  }
  /** @type {(attack: PlanRow, index: number) => object} */
  const line = ({ attacker, target, preview }, index) =>
    h(
      "div",
      { class: "offer", key: `${attacker}/${target}` },
      h("span", { class: "crops" }, crop(attacker), crop(target)),
      h("div", { class: "grow" }, previewOf(preview)),
      iconButton("minus", t("plan-leave-out"), () => leaveOut(index)),
    );
  const [first, ...rest] = rows.map(line);
  if (!first && !reset) return null;
  return h("div", { id: "plan" }, h("div", { class: "card" }, first, rest.length > 0 && folded(t("plan-more", { count: rest.length }), rest), reset && button(t("plan-again"), () => act(reset))));
}
