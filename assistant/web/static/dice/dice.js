// Pictures of dice.

import { button, el, svg } from "../page/dom.js";
import { icon } from "../page/icons.js";
import { colourOf } from "../page/store.js";

/** @import { RealRoll, Rolled } from "contract" */

// Places on a three-by-three grid.
const PIPS = [[], [4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

/** @param {number} place */
const pip = (place) => svg("circle", { cx: 11 + (place % 3) * 9, cy: 11 + Math.floor(place / 3) * 9, r: 3.4 });

/** @type {(face: number, sides: number, side: number | null, dim?: boolean) => SVGElement} */
export function die(face, sides, side, dim = false) {
  const drawing =
    sides === 6
      ? [svg("rect", { x: 2, y: 2, width: 36, height: 36, rx: 8 }), PIPS[face].map(pip)]
      : [svg("polygon", { points: "20,1.5 38,15 35,29 20,38.5 5,29 2,15" }), svg("text", { x: 20, y: 27.5 }, `${face}`)];
  const look = { viewBox: "0 0 40 40", role: "img", "aria-label": `${face}`, vars: { side: colourOf(side) } };
  return svg("svg", { class: dim ? "die dim" : "die", ...look }, drawing);
}

/** @param {Rolled | RealRoll} roll */
export const sumOf = ({ value, hit_on }) => (hit_on === null ? `${value}` : `${value} hit${value === 1 ? "" : "s"}`);

/** @param {Rolled} roll */
export function rolled(roll) {
  const { faces, sides, side, hit_on } = roll;
  const dice = faces.map((face) => die(face, sides, side, hit_on !== null && face < hit_on));
  dice.forEach((drawn, index) => drawn.style.setProperty("--nth", `${index / dice.length}`));
  return el("span", { class: "roll" }, faces.length ? dice : el("b", { class: "sum" }, sumOf(roll)));
}

/**
 * All of a result's dice, hits first. The more there are, the smaller.
 * @param {Rolled[]} rolls
 */
export function handfuls(rolls) {
  const count = rolls.reduce((sum, roll) => sum + roll.faces.length, 0);
  const sorted = rolls.map((roll) => (roll.hit_on ? { ...roll, faces: roll.faces.toSorted((a, b) => b - a) } : roll));
  return el("div", { class: "rolls", vars: { size: Math.min(1, Math.sqrt(7 / count)) } }, sorted.map(rolled));
}

/**
 * Dice that have yet to be thrown.
 * @param {number} count
 */
export const blankDice = (count) => el("span", { class: "roll blank", role: "img", "aria-label": `${count} dice` }, Array.from({ length: count }, () => icon("dice")));

/** @type {(sides: number, side: number | null, press: (face: number) => void, hitOn?: number | null) => HTMLElement} */
export const keypad = (sides, side, press, hitOn) =>
  el(
    "div",
    { class: "keypad", vars: { across: sides > 6 ? 5 : 6 } },
    Array.from({ length: sides }, (_, index) => button(die(index + 1, sides, side), () => press(index + 1), { class: hitOn && index + 1 >= hitOn ? "key hits" : "key" })),
  );
