// The tape and a free pool of dice, for playing by any rulebook.
import { act } from "../page/changes.js";
import { field, folded, form, pictured, select } from "../page/controls.js";
import { icon } from "../page/icons.js";
import { t } from "../page/language.js";
import { limits } from "../page/limits.js";
import { redraw, store } from "../page/store.js";
import { useTool } from "../table/pointing.js";
import { tapeTool } from "../table/tape.js";
import { h } from "../vendor/preact.js";

const last = { side: 0, number: "2", sides: 6, needs: "" };

/** @param {(name: string) => string} typed */
function roll(typed) {
  Object.assign(last, { number: typed("number"), needs: typed("needs") });
  act({ do: "roll_pool", side: last.side, number: Number(last.number), sides: last.sides, hit_on: Number(last.needs) || null });
}

export function Pool() {
  const number = h("input", { name: "number", type: "number", required: true, min: 1, max: limits.pool, defaultValue: last.number });
  const needs = h("input", { name: "needs", type: "number", min: 2, max: last.sides, defaultValue: last.needs, placeholder: t("pool-total") });
  const kinds = select(limits.pool_sides.map((sides) => [sides, t("dice-kind", { sides })]), last.sides, (sides) => ((last.sides = sides), redraw()));
  const who = select(store.view.sides.map(({ label }, side) => [side, label]), last.side, (side) => ((last.side = side), redraw()));
  const fields = [field(t("pool-dice"), number), field(t("pool-kind"), kinds), field(t("pool-needing"), needs), field(t("pool-for"), who)];
  return h(
    "div",
    { id: "pool", class: "card" },
    pictured("tape", t("tools-tape"), () => useTool(tapeTool())),
    folded(t("pool-title"), form(roll, fields, h("button", { class: "go" }, icon("dice"), t("pool-roll")))),
  );
}
