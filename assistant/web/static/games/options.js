// Who is playing, units and house rules.
import { act, change } from "../page/changes.js";
import { complain } from "../page/complaint.js";
import { field, fileButton, input, pictured, row, select } from "../page/controls.js";
import { openDialog } from "../page/dialog.js";
import { metric, t } from "../page/language.js";
import { store } from "../page/store.js";
import { h } from "../vendor/preact.js";

/** @import { ChoiceOption, NumberOption, View } from "contract" */
/** @import { IconName } from "../page/icons.js" */

/** @type {View["units"][]} */
const UNITS = ["local", "inches", "cm", "hands"];
/** @type {[View["audience"], IconName][]} */
const AUDIENCES = [["adults", "people"], ["child", "child"], ["class", "chart"]];
const CM_AN_INCH = 2.54;

/** @param {Partial<Pick<View, "audience" | "moves_on">>} changes */
const prefer = (changes) => change("/api/preferences", { audience: store.view.audience, moves_on: store.view.moves_on, ...changes });

export const audienceChoice = () =>
  h(
    "div",
    { class: "segments", role: "group", "aria-label": t("options-who") },
    AUDIENCES.map(([audience, name]) => pictured(name, t(`audience-${audience}`), () => prefer({ audience }), { "aria-pressed": audience === store.view.audience, "data-audience-choice": audience })),
  );

/** @param {ChoiceOption | NumberOption} option */
function optionField(option) {
  const { key, label } = option;
  /** @param {string | number} chosen */
  const set = (chosen) => act({ do: "set_options", options: { [key]: chosen } });
  if ("choices" in option) {
    // They are sentences, which a drop-down list would cut.
    /** @param {[string, string]} choice */
    const radio = ([value, words]) => h("label", null, h("input", { type: "radio", name: key, checked: value === option.value, onChange: () => set(value) }), words);
    return h("fieldset", null, h("legend", null, label), Object.entries(option.choices).map(radio));
  }
  const inCm = option.inches && (store.view.units === "cm" || (store.view.units !== "inches" && metric));
  const scale = inCm ? CM_AN_INCH : 1;
  /** @param {number} value */
  const typed = (value) => Number((value * scale).toFixed(2));
  const limits = { type: "number", required: true, min: typed(option.least), max: typed(option.most), step: option.whole ? 1 : "any" };
  const words = !option.inches ? label : inCm ? t("options-in-cm", { label }) : t("options-in-inches", { label });
  return field(words, input(typed(option.value), (box) => set(box.valueAsNumber / scale), limits));
}

/** @param {File} file */
async function loadRules(file) {
  const bytes = await file.arrayBuffer();
  try {
    change("/api/house-rules", { name: file.name, text: new TextDecoder("utf-8", { fatal: true }).decode(bytes) });
  } catch {
    complain(t("options-not-utf8", { name: file.name }));
  }
}

function Options() {
  const { game, units, moves_on } = store.view;
  return h(
    "div",
    { class: "options" },
    audienceChoice(),
    field(t("options-pace"), select([[true, t("options-go-on")], [false, t("options-wait")]], moves_on, (chosen) => prefer({ moves_on: chosen }))),
    field(t("options-units"), select(UNITS.map((key) => [key, t(`units-choice-${key}`)]), units, (chosen) => act({ do: "set_units", units: chosen }))),
    h("h3", null, t("options-house-rules", { game: game.title })),
    game.options.map(optionField),
    h("h3", null, t("options-share")),
    row(fileButton(t("options-load"), { accept: ".toml,.txt" }, loadRules), h("a", { href: "/api/house-rules.toml", download: "house-rules.toml" }, t("options-save"))),
  );
}

export const openOptions = () => openDialog(t("menu-options"), Options);
