// The parts of a game name each other. These fields keep those names right as a troop or a rule is renamed or taken away.
import { button, field } from "../page/controls.js";
import { icon } from "../page/icons.js";
import { t } from "../page/language.js";
import { limits } from "../page/limits.js";
import { h } from "../vendor/preact.js";
import { adder, box, edited, isWrong, menu } from "./fields.js";

/** @import { Condition, Design } from "contract" */
/** @typedef {[holder: object, key: string | number][]} Uses */

/** @param {unknown} name */
const plain = (name) => `${name}`.trim().replace(/\s+/g, " ").toLowerCase();
/** @type {(one: unknown, other: unknown) => boolean} */
export const same = (one, other) => plain(one) === plain(other);

/** @param {Design} design */
const ruleLists = ({ troops, units }) => [...troops, ...troops.flatMap(({ attacks }) => attacks), ...units].map(({ rules }) => rules);
/** @type {(condition: Condition) => Condition[]} */
const withChoices = (condition) => [condition, ...(condition.any ?? []).flatMap(withChoices)];

/** @type {(design: Design, table: "troops" | "rules", name: string) => Uses} */
export function usesOf(design, table, name) {
  /** @type {Uses} */
  const places = [];
  if (table === "rules") ruleLists(design).forEach((list) => list.forEach((_, index) => places.push([list, index])));
  else {
    design.units.forEach(({ troops }) => troops.forEach((member) => places.push([member, "name"])));
    design.rules.flatMap((rule) => withChoices(rule.if)).forEach((each) => places.push([each, "enemy"], [each, "near"]));
  }
  return places.filter(([holder, key]) => key in holder && same(Reflect.get(holder, key), name));
}

/** @type {Uses} They are found before the typing begins, since on its way a name may pass through another's. */
let following = [];

/** @type {(design: Design, table: "troops" | "rules", part: { name: string }, label: string) => object} */
export function nameField(design, table, part, label) {
  const isShared = () => design[table].some((other) => other !== part && same(other.name, part.name));
  const onFocus = () => (following = isShared() ? [] : usesOf(design, table, part.name));
  return box(part, "name", label, { class: "grow", defaultValue: part.name, onFocus }, ({ value }) => {
    following.forEach(([holder, key]) => Reflect.set(holder, key, value));
    return value;
  });
}

/** @type {(design: Design, table: "troops" | "rules", part: { name: string }) => void} */
export function forget(design, table, part) {
  if (design[table].some((other) => other !== part && same(other.name, part.name))) return;
  if (table === "troops") design.units.forEach((unit) => (unit.troops = unit.troops.filter(({ name }) => !same(name, part.name))));
  else usesOf(design, table, part.name).reverse().forEach(([list, index]) => /** @type {string[]} */ (list).splice(Number(index), 1));
}

/** @type {(parts: { name: string }[], numbered: (number: number) => string) => string} */
export function freeName(parts, numbered) {
  let number = parts.length + 1;
  while (parts.some(({ name }) => same(name, numbered(number)))) number++;
  return numbered(number);
}

/**
 * A troop that has been taken away is still shown, until another is chosen.
 * @type {(design: Design, part: object, key: string, label: string) => object}
 */
export function troopField(design, part, key, label) {
  const names = design.troops.map(({ name }) => name);
  const chosen = names.find((name) => same(name, Reflect.get(part, key))) ?? Reflect.get(part, key);
  const choices = [...new Set([...names, chosen])].map(/** @returns {[string, string]} */ (name) => [name, name]);
  return field(label, menu(choices, chosen, (name) => Reflect.set(part, key, name), { "aria-invalid": isWrong(part, key) }));
}

/**
 * The special rules that a troop, an attack or a unit has.
 * @type {(design: Design, part: { rules: string[] }, when?: string) => object | false}
 */
export function rulesField(design, part, when) {
  const others = design.rules.filter((rule) => rule.name && (!when || rule.when === when) && !part.rules.some((name) => same(name, rule.name)));
  /** @type {(name: string, index: number) => object} */
  const chip = (name, index) => button([name, icon("cross")], () => edited(part.rules.splice(index, 1)), { key: index, class: "chip", "aria-label": t("editor-take-away", { name }) });
  const more = part.rules.length < limits.own_rules && adder(t("editor-give-rule"), others.map(({ name }) => [name, name]), (name) => part.rules.push(name));
  const props = { class: "chips", role: "group", "aria-label": t("editor-own-rules"), tabIndex: -1, "aria-invalid": isWrong(part, "rules") };
  return part.rules.length + others.length > 0 && h("div", props, part.rules.map(chip), more);
}
