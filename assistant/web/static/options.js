// Units and house rules.

import { act, change } from "./changes.js";
import { openDialog } from "./dialog.js";
import { el, field, fileButton, row, select } from "./dom.js";
import { store } from "./store.js";
import { complain } from "./toast.js";

/** @import { ChoiceOption, NumberOption, View } from "contract" */

/** @type {[View["units"], string][]} */
const UNITS = [["inches", "Inches"], ["cm", "Centimetres"], ["hands", "Hands"]];

/** @param {ChoiceOption | NumberOption} option */
function optionField(option) {
  const { key, label, value } = option;
  /** @param {string | number} chosen */
  const set = (chosen) => act({ do: "set_options", options: { [key]: chosen } });
  if ("choices" in option) return field(label, select(Object.entries(option.choices), option.value, set));
  const { least, most, whole } = option;
  /** @param {{ target: HTMLInputElement }} event */
  const onchange = ({ target }) => target.reportValidity() && set(target.valueAsNumber);
  return field(label, el("input", { type: "number", required: true, min: least, max: most, step: whole ? 1 : "any", value, onchange }));
}

/** @param {File} file */
async function loadRules(file) {
  const bytes = await file.arrayBuffer();
  try {
    change("/api/house-rules", { name: file.name, text: new TextDecoder("utf-8", { fatal: true }).decode(bytes) });
  } catch {
    complain(`${file.name}: is not UTF-8 text; save it with the UTF-8 encoding`);
  }
}

export function openOptions() {
  openDialog("Options", () => [store.view.game, store.view.units], () => {
    const { game, units } = store.view;
    return el(
      "div",
      { class: "options" },
      field("Show distances in", select(UNITS, units, (chosen) => act({ do: "set_units", units: chosen }))),
      el("h3", null, `House rules for ${game.title}`),
      game.options.map(optionField),
      el("h3", null, "Share your house rules"),
      row(
        fileButton("Load a file", { accept: ".toml,.txt" }, loadRules),
        el("a", { href: "/api/house-rules.toml", download: "house-rules.toml" }, "Save them as a file"),
      ),
    );
  });
}
