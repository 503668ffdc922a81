// Typing a length, in whichever unit is to hand.

import { el, field, form, select } from "../page/dom.js";

/** @type {Record<string, number>} */
export const MM = { cm: 10, mm: 1, inches: 25.4 };

export const lengthInput = () => el("input", { type: "number", min: 0.1, step: "any", required: true });
export const unitSelect = () => select(Object.keys(MM).map((name) => [name, name]), "cm", () => {});

/** @type {(label: string, verb: string, use: (mm: number) => unknown) => HTMLElement} */
export function lengthForm(label, verb, use) {
  const [length, units] = [lengthInput(), unitSelect()];
  return form(() => use(length.valueAsNumber * MM[units.value]), field(label, length), field("In", units), el("button", null, verb));
}
