// How a side is shown: by a colour, and by a shape so that colour is not the only cue.
import { h } from "../vendor/preact.js";
import { colourOf } from "./store.js";

// They are drawn round a circle of radius 1.
const SHAPES = [
  "M-1 0a1 1 0 1 0 2 0a1 1 0 1 0-2 0",
  "M-.9-.9h1.8v1.8h-1.8z",
  "M0-1.25L1.25 0 0 1.25-1.25 0z",
  "M-.95-.9h1.9V.3L0 1.15-.95.3z",
  "M-1.1 0l.55-.95h1.1L1.1 0 .55.95h-1.1z",
  "M-.95.9h1.9V-.3L0-1.15-.95-.3z",
];

/** @param {number} side */
export const shapeOf = (side) => h("path", { class: "shape", d: SHAPES[side % SHAPES.length] });

/**
 * A style with its colour, and white or dark, whichever can be read on that.
 * @param {number | null} side
 */
export function coloursOf(side) {
  const colour = colourOf(side);
  const [red, green, blue] = [1, 3, 5].map((start) => (parseInt(colour.slice(start, start + 2), 16) / 255) ** 2.2);
  return { "--side": colour, "--on-side": 0.2126 * red + 0.7152 * green + 0.0722 * blue > 0.19 ? "#0b1020" : "#fff" };
}

/**
 * @param {number} side
 * @param {string} [text]
 */
export const crest = (side, text) =>
  h("span", { class: "crest", style: coloursOf(side), "aria-hidden": true, "data-side": side }, h("svg", { viewBox: "-1.3 -1.3 2.6 2.6" }, shapeOf(side)), text && h("b", null, text));
