// The fields of a form that edits a draft. They write straight into it, and the server says what is wrong with it.
import { complain } from "../page/complaint.js";
import { field, iconButton, pictured, row } from "../page/controls.js";
import { icon } from "../page/icons.js";
import { t } from "../page/language.js";
import { redraw } from "../page/store.js";
import { useState } from "../vendor/hooks.js";
import { h } from "../vendor/preact.js";

/** @import { Failure } from "contract" */
/** @import { ComponentChildren as Children } from "../vendor/preact.js" */
/** @import { Props } from "../page/controls.js" */
/** @import { IconName } from "../page/icons.js" */

let keep = () => {};
/** @type {{ part: unknown, key: unknown } | null} */
let mistake = null;

/** @type {(change?: unknown) => void} */
export const edited = () => (keep(), redraw());

/** @type {(part: object, key: string | number) => boolean} */
export const isWrong = (part, key) => mistake?.part === part && mistake.key === key;

/**
 * The browser keeps a draft until it is saved, or until what it depends on changes, so that it hides no later change to a file.
 * @template Document
 * @param {string} slot
 * @param {Document} original
 * @param {unknown} dependsOn never the words of a new one, which change with the language
 */
export function draftOf(slot, original, dependsOn) {
  const basis = JSON.stringify(dependsOn);
  const kept = JSON.parse(localStorage.getItem(slot) ?? "null");
  /** @type {Document} */
  const draft = kept?.basis === basis ? kept.design : structuredClone(original);
  keep = () => localStorage.setItem(slot, JSON.stringify({ basis, design: draft }));
  mistake = null;

  /** @param {Failure} failure */
  function mark({ field: path }) {
    const part = path.slice(0, -1).reduce(/** @type {(outer: unknown, key: string | number) => unknown} */ (outer, key) => Reflect.get(Object(outer), key), draft);
    mistake = { part, key: path.at(-1) };
    redraw();
    /** @type {HTMLElement | null} */
    const wrong = document.querySelector('.editor [aria-invalid="true"]');
    for (let fold = wrong?.closest("details"); fold; fold = fold.parentElement?.closest("details")) fold.open = true;
    wrong?.focus({ preventScroll: true });
    wrong?.scrollIntoView({ block: "center" });
  }

  return {
    draft,
    /** Whether the players went through with it. */
    discard: () => confirm(t("editor-discard-question")) && (localStorage.removeItem(slot), true),
    /** @type {<Answer>(send: (manner: { onFailure: typeof mark }) => Promise<Answer>) => Promise<Answer>} */
    async save(send) {
      mistake = null;
      complain("");
      const answer = await send({ onFailure: mark });
      if (answer) localStorage.removeItem(slot);
      return answer;
    },
  };
}

/** @type {(part: object, key: string, label: string, props: Props, read: (box: HTMLInputElement) => unknown) => object} */
export function box(part, key, label, props, read) {
  /** @param {{ currentTarget: HTMLInputElement }} event */
  const onInput = ({ currentTarget }) => edited(Reflect.set(part, key, read(currentTarget)));
  return h(Keyed, { key }, field(label, h("input", { ...props, onInput, "aria-invalid": isWrong(part, key) })));
}

/** An input keeps what was typed in it, so it must never be reused for another key. */
const Keyed = (/** @type {{ children?: Children }} */ { children }) => children;

/** @type {<Key extends string>(part: Record<Key, string>, key: Key, label: string, props?: Props) => object} */
export const text = (part, key, label, props) => box(part, key, label, { class: "grow", defaultValue: part[key], ...props }, ({ value }) => value);

/**
 * Left empty, it has its default, unless `empty` is something that the server refuses.
 * @type {<Key extends string>(part: Record<Key, number | null>, key: Key, label: string, props?: Props & { empty?: "" }) => object}
 */
export const number = (part, key, label, { empty, ...props } = {}) =>
  box(part, key, label, { type: "number", step: "any", defaultValue: `${part[key] ?? ""}`, ...props }, ({ value }) => (value === "" ? (empty ?? null) : Number(value)));

/** @type {<Key extends string>(part: Record<Key, boolean>, key: Key, label: string) => object} */
export const tick = (part, key, label) => box(part, key, label, { type: "checkbox", checked: part[key] }, ({ checked }) => checked);

/** @type {<Value>(choices: [Value, string][], value: Value, commit: (value: Value) => unknown, props?: Props) => object} */
export function menu(choices, value, commit, props) {
  /** @param {{ currentTarget: HTMLSelectElement }} event */
  const onChange = ({ currentTarget }) => edited(commit(choices[currentTarget.selectedIndex][0]));
  return h("select", { value: `${value}`, onChange, ...props }, choices.map(([key, label]) => h("option", { value: `${key}` }, label)));
}

/** @type {<Part extends object, Key extends keyof Part & string>(part: Part, key: Key, label: string, choices: [Part[Key], string][]) => object} */
export const choice = (part, key, label, choices) => field(label, menu(choices, part[key], (chosen) => (part[key] = chosen), { "aria-invalid": isWrong(part, key) }));

/**
 * A menu of things to add, which goes back to its label.
 * @type {(label: string, choices: [string, string][], add: (key: string) => unknown, wrong?: boolean) => Children}
 */
export const adder = (label, choices, add, wrong = false) =>
  choices.length > 0 && menu([["", label], ...choices], "", add, { class: "adder", "aria-label": label, "aria-invalid": wrong });

/**
 * It is the players' to open and shut once it has been drawn.
 * @param {{ open: boolean, summary: Children, kind?: string, children?: Children }} props
 */
export function Fold({ open, summary, kind, children }) {
  const [first] = useState(open);
  return h("details", { open: first, class: kind }, h("summary", null, summary), children);
}

/** @type {WeakSet<object>} */
const added = new WeakSet();

/**
 * @template {object} Item
 * @typedef {object} Listed
 * @property {"troop" | "attack" | "band" | "unit" | "member" | "rule" | "choice"} kind
 * @property {number} most
 * @property {() => Item} fresh
 * @property {(item: Item) => Children} fields
 * @property {(item: Item) => [IconName, string, string]} [brief] its sign, name and gist, if it can be folded to those
 * @property {(item: Item) => void} [removing]
 */

/**
 * Each item is its own key, so that its fields go with it.
 * @template {object} Item
 * @param {Item[]} list
 * @param {Listed<Item>} how
 */
export function listOf(list, { kind, most, fresh, fields, brief, removing }) {
  /** @type {(item: Item, index: number) => object} */
  function part(item, index) {
    const remove = iconButton("cross", t(`editor-remove-${kind}`), () => edited((removing?.(item), list.splice(index, 1))));
    const body = [h("div", { class: "row grow" }, fields(item)), remove];
    if (!brief) return h("div", { key: item, class: `part ${kind}` }, body);
    const [sign, name, gist] = brief(item);
    const summary = [icon(sign), h("b", null, name), h("small", null, gist)];
    return h(Fold, { key: item, kind: `part ${kind}`, open: list.length < 3 || added.has(item), summary }, h("div", { class: "unfolded" }, body));
  }
  function add() {
    const item = fresh();
    added.add(item);
    edited(list.push(item));
  }
  return [list.map(part), list.length < most && row(pictured("plus", t(`editor-another-${kind}`), add))];
}
