// Building elements. Text only ever goes in as text, never as markup.

export const byId = (id) => document.getElementById(id);

const present = (children) => children.flat(Infinity).filter((child) => child || child === "");

function fill(node, attributes, children) {
  for (const [name, value] of Object.entries(attributes ?? {})) {
    if (name.startsWith("on")) node.addEventListener(name.slice(2), value);
    else if (name === "vars") Object.entries(value).forEach(([key, v]) => node.style.setProperty(`--${key}`, v));
    else if (name.startsWith("aria-")) node.setAttribute(name, value);
    else if (value !== false && value != null) node.setAttribute(name, value === true ? "" : value);
  }
  node.append(...present(children));
  return node;
}

export const el = (tag, attributes, ...children) => fill(document.createElement(tag), attributes, children);
export const svg = (tag, attributes, ...children) =>
  fill(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
export const button = (label, onclick, attributes) => el("button", { type: "button", onclick, ...attributes }, label);
export const row = (...children) => el("div", { class: "row" }, children);
export const field = (label, input) => el("label", { class: "field" }, el("span", null, label), input);

export function fileButton(label, attributes, use) {
  function onchange({ target }) {
    const [file] = target.files;
    if (file) Promise.resolve(use(file)).finally(() => (target.value = ""));
  }
  return el("label", { class: "upload" }, label, el("input", { type: "file", onchange, ...attributes }));
}

export function select(choices, value, change, attributes) {
  const options = choices.map(([key, label]) => el("option", { value: `${key}`, selected: `${key}` === `${value}` }, label));
  return el("select", { onchange: (event) => change(event.target.value), ...attributes }, options);
}

const shownWith = new WeakMap();
const FOCUSABLE = "button, input, select, summary, [tabindex]";

// Rebuilds a part only when what it shows has changed, so that typing and half-made taps survive the camera.
export function show(node, data, build) {
  const key = JSON.stringify(data);
  if (shownWith.get(node) === key) return;
  shownWith.set(node, key);
  const focused = [...node.querySelectorAll(FOCUSABLE)].indexOf(document.activeElement);
  const open = [...node.querySelectorAll("details")].map((details) => details.open);
  node.replaceChildren(...present([build()]));
  node.querySelectorAll("details").forEach((details, index) => (details.open = open[index] ?? details.open));
  const focusable = node.querySelectorAll(FOCUSABLE);
  if (focused >= 0) (focusable[focused] ?? focusable[0] ?? document.querySelector("#actions button"))?.focus({ preventScroll: true });
}

export const form = (submit, ...children) =>
  el("form", { class: "row", onsubmit: (event) => (event.preventDefault(), submit()) }, children);
