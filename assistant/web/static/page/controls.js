// The parts that cards and dialogs are made of.
import { useState } from "../vendor/hooks.js";
import { h } from "../vendor/preact.js";
import { icon } from "./icons.js";

/** @import { ComponentChildren as Children, VNode } from "../vendor/preact.js" */
/** @import { IconName } from "./icons.js" */
/** @typedef {Record<string, unknown>} Props */
/** @typedef {(name: IconName, label: string, press: () => unknown, props?: Props) => VNode} Pictured */

/** @type {(...children: Children[]) => VNode} */
export const row = (...children) => h("div", { class: "row" }, ...children);

/** @type {(kind: string, ...children: Children[]) => VNode} */
export const card = (kind, ...children) => h("div", { class: `card ${kind}` }, ...children);

/** @type {(summary: string, ...children: Children[]) => VNode} */
export const folded = (summary, ...children) => h("details", null, h("summary", null, summary), ...children);

/**
 * Its label is its key. So a button never changes its meaning under the focus: it goes, and Enter is the big button's again.
 * @type {(label: Children, press: () => unknown, props?: Props) => VNode}
 */
export const button = (label, press, props) => h("button", { type: "button", key: typeof label === "string" ? label : undefined, onClick: () => press(), ...props }, label);

/** @type {Pictured} */
export const pictured = (name, label, press, props) => button([icon(name), h("span", null, label)], press, { key: label, ...props });

/** @type {Pictured} */
export const iconButton = (name, label, press, props) => button(icon(name), press, { key: label, class: "round", "aria-label": label, title: label, ...props });

/** @type {(label: string, input: Children) => VNode} */
export const field = (label, input) => h("label", { class: "field" }, h("span", null, label), input);

/**
 * `submit` can ask for the text in any field, by the field's name.
 * @type {(submit: (typed: (name: string) => string, form: HTMLFormElement) => unknown, ...children: Children[]) => VNode}
 */
export function form(submit, ...children) {
  /** @param {SubmitEvent & { currentTarget: HTMLFormElement }} event */
  function onSubmit(event) {
    event.preventDefault();
    const data = new FormData(event.currentTarget);
    submit((name) => `${data.get(name) ?? ""}`, event.currentTarget);
  }
  return h("form", { class: "row", onSubmit }, ...children);
}

/** @type {(label: Children, props: Props, use: (file: File) => Promise<unknown>) => VNode} */
export function fileButton(label, props, use) {
  /** @param {{ currentTarget: HTMLInputElement }} event */
  function onChange({ currentTarget: input }) {
    const file = input.files?.[0];
    if (file) use(file).finally(() => (input.value = ""));
  }
  return h("label", { class: "upload" }, label, h("input", { type: "file", onChange, ...props }));
}

/**
 * It shows `value`, but for while it is being typed in and the change is on its way. So a refusal puts the value back.
 * @param {{ value: string | number, commit: (input: HTMLInputElement) => unknown, props?: Props }} props
 */
function Input({ value, commit, props }) {
  const [draft, setDraft] = useState(/** @type {string | null} */ (null));
  /** @param {{ currentTarget: HTMLInputElement }} event */
  const onInput = ({ currentTarget }) => setDraft(currentTarget.value);
  /** @param {{ currentTarget: HTMLInputElement }} event */
  async function onChange({ currentTarget: input }) {
    const sent = input.value;
    if (!input.reportValidity()) return;
    await commit(input);
    setDraft((now) => (now === sent ? null : now));
  }
  return h("input", { ...props, value: draft ?? `${value}`, onInput, onChange });
}

/** @type {(value: string | number, commit: (input: HTMLInputElement) => unknown, props?: Props) => VNode} */
export const input = (value, commit, props) => h(Input, { value, commit, props });

/** @param {{ choices: [unknown, string][], chosen: number, commit: (index: number) => unknown }} props */
function Select({ choices, chosen, commit }) {
  const [draft, setDraft] = useState(/** @type {number | null} */ (null));
  /** @param {{ currentTarget: HTMLSelectElement }} event */
  async function onChange({ currentTarget: { selectedIndex } }) {
    setDraft(selectedIndex);
    await commit(selectedIndex);
    setDraft((now) => (now === selectedIndex ? null : now));
  }
  return h("select", { value: `${choices[draft ?? chosen]?.[0]}`, onChange }, choices.map(([key, label]) => h("option", { value: `${key}` }, label)));
}

/**
 * As with `input`, a refusal puts the choice back.
 * @template Key
 * @param {[Key, string][]} choices
 * @param {Key} value
 * @param {(key: Key) => unknown} commit
 * @returns {VNode}
 */
export const select = (choices, value, commit) =>
  h(Select, { choices, chosen: choices.findIndex(([key]) => key === value), commit: (index) => commit(choices[index][0]) });
