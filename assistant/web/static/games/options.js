// Who is playing, units and house rules.
import { act, change } from "../page/changes.js";
import { pictured } from "../page/controls.js";
import { dialog, openDialog } from "../page/dialog.js";
import { el, field, fileButton, row, select, show } from "../page/dom.js";
import { onChange, store } from "../page/store.js";
import { complain } from "../page/complaint.js";

/** @import { ChoiceOption, NumberOption, View } from "contract" */
/** @import { IconName } from "../page/icons.js" */

/** @type {[View["units"], string][]} */
const UNITS = [["inches", "Inches"], ["cm", "Centimetres"], ["hands", "Hands"]];
/** @type {[View["audience"], IconName, string][]} */
const AUDIENCES = [["adults", "people", "Grown-ups"], ["child", "child", "A child"], ["class", "chart", "A class"]];
const CM_AN_INCH = 2.54;

// The dialog is never rebuilt for a change of value, which would spoil the typing in the next field.
/** @type {(() => void)[]} */
let updates = [];
onChange(() => dialog.open && updates.forEach((update) => update()));

/** @param {Partial<Pick<View, "audience" | "moves_on">>} changes */
const prefer = (changes) => change("/api/preferences", { audience: store.view.audience, moves_on: store.view.moves_on, ...changes });

export const audienceChoice = () =>
  el(
    "div",
    { class: "segments", role: "group", "aria-label": "Who is playing" },
    AUDIENCES.map(([audience, name, label]) => pictured(name, label, () => prefer({ audience }), { "aria-pressed": audience === store.view.audience })),
  );

/**
 * The field shows what the game has, unless it is being typed in.
 * @type {(input: HTMLInputElement | HTMLSelectElement, value: () => unknown) => () => void}
 */
function follow(input, value) {
  let shown = `${value()}`;
  const reset = () => void (input.value = shown = `${value()}`);
  updates.push(() => shown !== `${value()}` && reset());
  reset();
  return reset;
}

/** @param {ChoiceOption | NumberOption} option */
function optionField(option) {
  const { key, label } = option;
  const now = () => store.view.game.options.find((other) => other.key === key)?.value;
  /** @param {string | number} chosen */
  const set = (chosen) => act({ do: "set_options", options: { [key]: chosen } });
  if ("choices" in option) {
    const choices = select(Object.entries(option.choices), option.value, set);
    follow(choices, now);
    return field(label, choices);
  }
  const metric = option.inches && store.view.units === "cm";
  /** @param {number} value */
  const typed = (value) => Number((value * (metric ? CM_AN_INCH : 1)).toFixed(2));
  /** @param {{ target: HTMLInputElement }} event */
  async function onchange({ target }) {
    if (target.reportValidity() && !(await set(target.valueAsNumber / (metric ? CM_AN_INCH : 1)))) reset();
  }
  const input = el("input", { type: "number", required: true, min: typed(option.least), max: typed(option.most), step: option.whole ? 1 : "any", onchange });
  const reset = follow(input, () => typed(Number(now())));
  return field(option.inches ? `${label}, in ${metric ? "centimetres" : "inches"}` : label, input);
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
  openDialog("Options", () => [store.view.game.key, store.view.game.options.length, store.view.units], () => {
    const { game, units, moves_on } = store.view;
    const audience = el("div");
    updates = [() => show(audience, store.view.audience, audienceChoice)];
    updates[0]();
    const pace = select([[true, "Go on by itself"], [false, "Wait for the button"]], moves_on, (chosen) => prefer({ moves_on: chosen }));
    follow(pace, () => store.view.moves_on);
    return el(
      "div",
      { class: "options" },
      audience,
      field("When nothing is left to decide", pace),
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
