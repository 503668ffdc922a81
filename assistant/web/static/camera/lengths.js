// Typing a length, in whichever unit is to hand.
import { field, form } from "../page/controls.js";
import { metric, t } from "../page/language.js";
import { h } from "../vendor/preact.js";

/** @type {Record<string, number>} */
export const MM = { cm: 10, mm: 1, inches: 25.4 };

/** @type {(label: string, name: string) => object} */
export const lengthField = (label, name) => field(label, h("input", { name, type: "number", min: 0.1, step: "any", required: true }));

export function unitField() {
  const units = metric ? ["cm", "mm", "inches"] : ["inches", "cm", "mm"];
  return field(t("lengths-in"), h("select", { name: "unit" }, units.map((unit) => h("option", { value: unit }, t("lengths-unit", { unit })))));
}

/** @type {(label: string, verb: string, use: (mm: number) => unknown) => object} */
export const lengthForm = (label, verb, use) =>
  form((typed) => use(Number(typed("length")) * MM[typed("unit")]), lengthField(label, "length"), unitField(), h("button", null, verb));
