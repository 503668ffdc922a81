// Building elements. Text only ever goes in as text, never as markup.

/** @typedef {Node | string | false | null | undefined | Children} Child */
/** @typedef {Child[]} Children */
/** @typedef {Record<string, string | number>} Vars */
/**
 * @template {Element} E
 * @typedef {{
 *   vars?: Vars,
 *   onchange?: (event: { target: E }) => void,
 *   oninput?: (event: { target: E }) => void,
 *   onkeydown?: (event: KeyboardEvent) => void,
 *   onsubmit?: (event: SubmitEvent) => void,
 *   [name: string]: string | number | boolean | null | undefined | Vars | ((event: never) => void),
 * }} Attributes
 */

/**
 * @template {Element} E
 * @param {string} selector
 * @param {new () => E} kind
 */
export const all = (selector, kind) => [...document.querySelectorAll(selector)].flatMap((node) => (node instanceof kind ? [node] : []));

/**
 * @template {Element} E
 * @param {string} selector
 * @param {new () => E} kind
 */
export function one(selector, kind) {
  const node = document.querySelector(selector);
  if (!(node instanceof kind)) throw new Error(`The page has no ${selector}.`);
  return node;
}

/** @param {string} id */
export function byId(id) {
  const node = document.getElementById(id);
  if (!node) throw new Error(`The page has no #${id}.`);
  return node;
}

/** @type {(child: Child) => (Node | string)[]} */
const present = (child) => (Array.isArray(child) ? child.flatMap(present) : child || child === "" ? [child] : []);

/**
 * @template {HTMLElement | SVGElement} E
 * @param {E} node
 * @param {Attributes<E> | null | undefined} attributes
 * @param {Child} children
 */
function fill(node, attributes, children) {
  const { vars = {}, ...rest } = attributes ?? {};
  for (const [name, value] of Object.entries(vars)) node.style.setProperty(`--${name}`, `${value}`);
  for (const [name, value] of Object.entries(rest)) {
    if (name.startsWith("on")) node.addEventListener(name.slice(2), /** @type {EventListener} */ (value));
    else if (name.startsWith("aria-")) node.setAttribute(name, `${value}`);
    else if (value !== false && value != null) node.setAttribute(name, value === true ? "" : `${value}`);
  }
  node.append(...present(children));
  return node;
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes<HTMLElementTagNameMap[Tag]> | null} [attributes]
 * @param {Child[]} children
 */
export const el = (tag, attributes, ...children) => fill(document.createElement(tag), attributes, children);

/** @type {(tag: keyof SVGElementTagNameMap, attributes: Attributes<SVGElement>, ...children: Child[]) => SVGElement} */
export const svg = (tag, attributes, ...children) =>
  fill(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);

/** @type {(label: Child, onclick: () => void, attributes?: Attributes<HTMLButtonElement>) => HTMLElement} */
export const button = (label, onclick, attributes) => el("button", { type: "button", onclick, ...attributes }, label);

/** @param {Child[]} children */
export const row = (...children) => el("div", { class: "row" }, children);

/** @type {(label: string, input: Element) => HTMLElement} */
export const field = (label, input) => el("label", { class: "field" }, el("span", null, label), input);

/** @type {(submit: () => void, ...children: Child[]) => HTMLElement} */
export const form = (submit, ...children) =>
  el("form", { class: "row", onsubmit: (event) => (event.preventDefault(), submit()) }, children);

/**
 * @param {Child} label
 * @param {Attributes<HTMLInputElement>} attributes
 * @param {(file: File) => Promise<void>} use
 */
export function fileButton(label, attributes, use) {
  /** @param {{ target: HTMLInputElement }} event */
  function onchange({ target }) {
    const file = target.files?.[0];
    if (file) use(file).finally(() => (target.value = ""));
  }
  return el("label", { class: "upload" }, label, el("input", { type: "file", onchange, ...attributes }));
}

/**
 * @template {string | number | boolean} Key
 * @param {[Key, string][]} choices
 * @param {Key} value
 * @param {(key: Key) => unknown} change a promise of null is a refusal, which puts the choice back
 */
export function select(choices, value, change) {
  const options = choices.map(([key, label]) => el("option", { value: `${key}`, selected: key === value }, label));
  let accepted = `${value}`;
  /** @param {{ target: HTMLSelectElement }} event */
  async function onchange({ target }) {
    const chosen = target.value;
    if ((await change(choices[target.selectedIndex][0])) === null) target.value = accepted;
    else accepted = chosen;
  }
  return el("select", { onchange }, options);
}

/** @type {WeakMap<Element, string>} */
const shownWith = new WeakMap();

/** @type {(node: Element) => (HTMLElement | SVGElement)[]} */
const focusable = (node) =>
  [...node.querySelectorAll("button, input, select, summary, [tabindex]")].filter((part) => part instanceof HTMLElement || part instanceof SVGElement);

/**
 * Rebuilds a part only when what it shows has changed, so that typing and half-made taps survive the camera.
 * @param {Element} node
 * @param {unknown} data
 * @param {() => Child} build
 */
export function show(node, data, build) {
  const key = JSON.stringify(data);
  if (shownWith.get(node) === key) return;
  shownWith.set(node, key);
  const focused = focusable(node).findIndex((part) => part === document.activeElement);
  const open = [...node.querySelectorAll("details")].map((details) => details.open);
  node.replaceChildren(...present(build()));
  node.querySelectorAll("details").forEach((details, index) => (details.open = open[index] ?? details.open));
  if (focused < 0) return;
  const parts = focusable(node);
  (parts[focused] ?? parts[0] ?? document.getElementById("big"))?.focus({ preventScroll: true });
}
