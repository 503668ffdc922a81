// The editor's special rules, each as a sentence: when, if, then. A draft's rule holds only the keys that are on show.
import { iconButton } from "../page/controls.js";
import { t } from "../page/language.js";
import { limits } from "../page/limits.js";
import { h } from "../vendor/preact.js";
import { adder, choice, edited, isWrong, listOf, menu, number } from "./fields.js";
import { forget, freeName, nameField, troopField, usesOf } from "./names.js";

/** @import { Ability, Condition, Design, Effect } from "contract" */
/** @import { ComponentChildren as Children } from "../vendor/preact.js" */

const ONLY_WITH_UNITS = ["morale", "blast", "led"];
/** @type {Record<string, unknown>} What each begins as. Other conditions begin as true, and other effects as 1. */
const FIRST = { kind: "shoot", within: 6, beyond: 12, reroll: true, ignore_cover: true, ignore_terrain: true, ward: 6 };

/** @type {<Part extends object>(part: Part, unsaid: unknown[]) => Part} */
const without = (part, unsaid) => /** @type {typeof part} */ (Object.fromEntries(Object.entries(part).filter(([, value]) => !unsaid.includes(value))));
/** @type {(condition: Condition) => Condition} */
const asked = ({ any, ...rest }) => without({ ...rest, any: any.length ? any.map(asked) : /** @type {never} */ (null) }, [null]);

/**
 * The server sends every key of a rule, and most say nothing.
 * @type {(design: Design) => Design}
 */
export const withBareRules = (design) => ({ ...design, rules: design.rules.map((rule) => ({ ...rule, if: asked(rule.if), then: without(rule.then, [null, 0, false]) })) });

/** @type {(design: Design, keys: string[], part: object) => string[]} */
const unused = ({ units }, keys, part) => keys.filter((key) => !(key in part) && (units.length > 0 || !ONLY_WITH_UNITS.includes(key)));

/** @type {(key: string, value?: unknown) => string} */
const conditionWords = (key, value = FIRST[key] ?? true) => t(`editor-if-${key}`, { value: /** @type {string | boolean} */ (value) });

/** @type {(part: object, key: string, fits: boolean, name: string, ...children: Children[]) => object} */
const clause = (part, key, fits, name, ...children) =>
  h("div", { key, class: `clause about-${key}` }, h("div", { class: "grow" }, ...children, !fits && h("p", { class: "refusal" }, t("editor-unfitting"))), iconButton("cross", t("editor-take-away", { name }), () => edited(Reflect.deleteProperty(part, key))));

/** @type {(part: object, key: string, label: string) => object} */
const amount = (part, key, label) => number(/** @type {Record<string, number>} */ (part), key, label, { empty: "" });

/** @type {(design: Design, rule: Ability, condition: Condition, depth: number, wrong?: boolean) => Children} */
function conditionFields(design, rule, condition, depth, wrong) {
  const fitting = limits.conditions[rule.when];
  /** @type {(key: string, value: unknown) => Children} */
  function control(key, value) {
    if (key === "any") {
      /** @param {Condition} each */
      const fields = (each) => h("div", { class: "clauses" }, conditionFields(design, rule, each, depth + 1, isWrong(condition.any, condition.any.indexOf(each))));
      return [h("p", null, conditionWords(key)), h("div", { class: "row" }, listOf(condition.any, { kind: "choice", most: limits.choices, fresh: () => /** @type {Condition} */ ({}), fields }))];
    }
    if (key === "enemy" || key === "near") return troopField(design, condition, key, conditionWords(key));
    if (key === "within" || key === "beyond") return amount(condition, key, conditionWords(key));
    /** @type {unknown[]} */
    const values = key === "kind" ? ["shoot", "fight"] : [true, false];
    const props = { "aria-label": t("editor-condition"), "aria-invalid": isWrong(condition, key) };
    return menu(values.map((each) => [each, conditionWords(key, each)]), value, (chosen) => Reflect.set(condition, key, chosen), props);
  }
  /** @param {string} key */
  const add = (key) => Reflect.set(condition, key, key === "any" ? [{}, {}] : key === "enemy" || key === "near" ? design.troops[0]?.name : (FIRST[key] ?? true));
  const others = unused(design, depth < limits.deepest_any ? [...fitting, "any"] : fitting, condition);
  return [
    Object.entries(condition).map(([key, value]) => clause(condition, key, key === "any" || fitting.includes(key), conditionWords(key), control(key, value))),
    adder(t("editor-add-condition"), others.map((key) => [key, conditionWords(key)]), add, wrong),
  ];
}

/** @type {(design: Design, rule: Ability) => Children} */
function effectFields(design, rule) {
  const [{ then }, fitting] = [rule, limits.effects[rule.when]];
  /** @param {[string, unknown]} effect */
  function effectClause([key, value]) {
    const words = t(`editor-then-${key}`);
    return clause(then, key, fitting.includes(key), words, value === true ? h("p", { tabIndex: -1, "aria-invalid": isWrong(then, key) }, words) : amount(then, key, words));
  }
  const others = unused(design, fitting, then).map(/** @returns {[string, string]} */ (key) => [key, t(`editor-then-${key}`)]);
  return h(
    "div",
    { class: "clauses effects", tabIndex: -1, "aria-invalid": isWrong(rule, "then") },
    Object.entries(then).map(effectClause),
    adder(t("editor-add-effect"), others, (key) => Reflect.set(then, key, FIRST[key] ?? 1)),
  );
}

/** @type {(label: string, children: Children) => object} */
const line = (label, children) => h("div", { class: "line", role: "group", "aria-label": label }, h("b", null, label), children);

/** @type {(design: Design, rule: Ability) => Children} */
function ruleFields(design, rule) {
  const moments = /** @type {Ability["when"][]} */ (Object.keys(limits.effects)).filter((when) => when === rule.when || design.units.length > 0 || !ONLY_WITH_UNITS.includes(when));
  return [
    nameField(design, "rules", rule, t("editor-rule")),
    h("div", { class: "line when" }, choice(rule, "when", t("editor-when"), moments.map((when) => [when, t(`editor-when-${when}`)]))),
    line(t("editor-if"), h("div", { class: "clauses" }, conditionFields(design, rule, rule.if, 0))),
    line(t("editor-then"), effectFields(design, rule)),
    !usesOf(design, "rules", rule.name).length && h("p", { class: "detail" }, t("editor-rule-unused")),
  ];
}

/** @type {(condition: Condition, words: string) => string} */
const bracketed = (condition, words) => (Object.keys(condition).length > 1 ? `(${words})` : words);

/** @type {(condition: Condition) => string} */
function conditionSaid(condition) {
  /** @param {[string, unknown]} entry */
  function said([key, value]) {
    if (key !== "any") return key === "kind" || typeof value === "boolean" ? conditionWords(key, value) : `${conditionWords(key)} ${value}`;
    return bracketed(condition, condition.any.map((each) => bracketed(each, conditionSaid(each))).join(` ${t("editor-or")} `));
  }
  return Object.entries(condition).map(said).join(` ${t("editor-and")} `);
}

/** @param {[string, unknown]} effect */
function effectSaid([key, value]) {
  const words = t(`editor-then-${key}`);
  return value === true ? words : key === "ward" ? `${words} ${value}` : `${Number(value) > 0 ? "+" : ""}${value} ${words}`;
}

/** @param {Ability} rule */
function sentence(rule) {
  const effects = Object.entries(rule.then).map(effectSaid);
  const condition = conditionSaid(rule.if);
  return t("editor-sentence", { when: t(`editor-when-${rule.when}`), asks: Boolean(condition), condition, effects: effects.join(", ") || "…" });
}

/** @param {Design} design */
export const ruleList = (design) =>
  listOf(design.rules, {
    kind: "rule",
    most: limits.rules,
    /** @returns {Ability} */
    fresh: () => ({ name: freeName(design.rules, (number) => t("editor-new-rule", { number })), when: "attack", if: /** @type {Condition} */ ({}), then: /** @type {Effect} */ ({}) }),
    fields: (rule) => ruleFields(design, rule),
    brief: (rule) => ["sparkle", rule.name, sentence(rule)],
    removing: (rule) => forget(design, "rules", rule),
  });
