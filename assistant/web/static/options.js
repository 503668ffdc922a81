// Units and house rules.

import { openDialog } from "./dialog.js";
import { el, field, fileButton, row, select } from "./dom.js";
import { act, change, complain, store } from "./store.js";

const UNITS = [["inches", "Inches"], ["cm", "Centimetres"], ["hands", "Hands"]];

function optionField({ key, label, choices, value, least, most, whole }) {
  const set = (chosen) => act({ do: "set_options", options: { [key]: chosen } });
  if (choices) return field(label, select(Object.entries(choices), value, set));
  const onchange = ({ target }) => target.reportValidity() && set(target.valueAsNumber);
  return field(label, el("input", { type: "number", required: true, min: least, max: most, step: whole ? 1 : "any", value, onchange }));
}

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
