// Buttons with pictures on them, and the badge of a side.
import { button, el, svg } from "./dom.js";
import { icon } from "./icons.js";
import { colourOf } from "./store.js";

/** @import { Attributes } from "./dom.js" */
/** @import { IconName } from "./icons.js" */
/** @typedef {(name: IconName, label: string, press: () => void, attributes?: Attributes<HTMLButtonElement>) => HTMLElement} Pictured */

/** @type {Pictured} */
export const pictured = (name, label, press, attributes) => button([icon(name), el("span", null, label)], press, attributes);

/** @type {Pictured} */
export const iconButton = (name, label, press, attributes) =>
  button(icon(name), press, { class: "round", "aria-label": label, title: label, ...attributes });

// Each side has a shape, so that colour is not the only cue. They are drawn round a circle of radius 1.
const SHAPES = [
  "M-1 0a1 1 0 1 0 2 0a1 1 0 1 0-2 0",
  "M-.9-.9h1.8v1.8h-1.8z",
  "M0-1.25L1.25 0 0 1.25-1.25 0z",
  "M-.95-.9h1.9V.3L0 1.15-.95.3z",
  "M-1.1 0l.55-.95h1.1L1.1 0 .55.95h-1.1z",
  "M-.95.9h1.9V-.3L0-1.15-.95-.3z",
];

/** @param {number} side */
export const shapeOf = (side) => svg("path", { class: "shape", d: SHAPES[side % SHAPES.length] });

/**
 * Its colour, and white or dark, whichever can be read on that.
 * @param {number | null} side
 */
export function coloursOf(side) {
  const colour = colourOf(side);
  const [red, green, blue] = [1, 3, 5].map((start) => (parseInt(colour.slice(start, start + 2), 16) / 255) ** 2.2);
  return { side: colour, "on-side": 0.2126 * red + 0.7152 * green + 0.0722 * blue > 0.19 ? "#0b1020" : "#fff" };
}

/** @type {(side: number, text: string) => HTMLElement} */
export const crest = (side, text) =>
  el("span", { class: "crest", vars: coloursOf(side), "aria-hidden": true }, svg("svg", { viewBox: "-1.3 -1.3 2.6 2.6" }, shapeOf(side)), el("b", null, text));
