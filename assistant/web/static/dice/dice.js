// Pictures of dice.
import { button } from "../page/controls.js";
import { icon } from "../page/icons.js";
import { t } from "../page/language.js";
import { colourOf } from "../page/store.js";
import { h } from "../vendor/preact.js";

/** @import { RealRoll, Rolled } from "contract" */
/** @import { VNode } from "../vendor/preact.js" */

// Places on a three-by-three grid.
const PIPS = [[], [4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

/** @type {Record<number, string>} each kind of die as it looks from above; an odd kind is a barrel */
const OUTLINES = {
  4: "20,1.5 39,36 1,36",
  8: "20,1 39,20 20,39 1,20",
  10: "20,1.5 38,15 35,29 20,38.5 5,29 2,15",
  12: "20,1.5 38.5,15 31.5,37.5 8.5,37.5 1.5,15",
  20: "20,1 37,10.5 37,29.5 20,39 3,29.5 3,10.5",
};
const BARREL = "11,4 29,4 38,13 38,27 29,36 11,36 2,27 2,13";

/** @param {number} place */
const pip = (place) => h("circle", { cx: 11 + (place % 3) * 9, cy: 11 + Math.floor(place / 3) * 9, r: 3.4 });

/**
 * `nth` is how far along its row it is, from 0 to 1, which is when it lands.
 * @type {(face: number, sides: number, side: number | null, look?: { dim: boolean, nth: number }) => VNode}
 */
export function die(face, sides, side, look) {
  const drawing =
    sides === 6
      ? [h("rect", { x: 2, y: 2, width: 36, height: 36, rx: 8 }), PIPS[face].map(pip)]
      : [h("polygon", { points: OUTLINES[sides] ?? BARREL }), h("text", { x: 20, y: sides === 4 ? 31.5 : 27.5 }, face)];
  const style = { "--side": colourOf(side), "--nth": look?.nth ?? 0 };
  return h("svg", { class: look?.dim ? "die dim" : "die", viewBox: "0 0 40 40", role: "img", "aria-label": `${face}`, style }, drawing);
}

/** @param {Rolled | RealRoll} roll */
export const sumOf = ({ value, hit_on }) => (hit_on === null ? `${value}` : t("dice-hits", { count: value }));

/** @param {Rolled} roll */
export function rolled(roll) {
  const { faces, sides, side, hit_on } = roll;
  const dice = faces.map((face, index) => die(face, sides, side, { dim: hit_on !== null && face < hit_on, nth: index / faces.length }));
  return h("span", { class: "roll" }, faces.length ? dice : h("b", { class: "sum" }, sumOf(roll)));
}

/**
 * All of a result's dice, hits first. The more there are, the smaller.
 * @param {Rolled[]} rolls
 */
export function handfuls(rolls) {
  const count = rolls.reduce((sum, roll) => sum + roll.faces.length, 0);
  const sorted = rolls.map((roll) => (roll.hit_on ? { ...roll, faces: roll.faces.toSorted((a, b) => b - a) } : roll));
  return h("div", { class: "rolls", style: { "--size": Math.min(1, Math.sqrt(5 / count)) } }, sorted.map(rolled));
}

/**
 * Dice that have yet to be thrown.
 * @param {number} count
 */
export const blankDice = (count) => h("span", { class: "roll blank", role: "img", "aria-label": t("dice-count", { count }) }, Array.from({ length: count }, () => icon("dice")));

/** @type {(sides: number, side: number | null, press: (face: number) => void, hitOn?: number | null) => VNode} */
export const keypad = (sides, side, press, hitOn) =>
  h(
    "div",
    { key: sides, class: "keypad", style: { "--across": Math.max(5, Math.ceil(sides / Math.ceil(sides / 7))) } },
    Array.from({ length: sides }, (_, index) => button(die(index + 1, sides, side), () => press(index + 1), { class: hitOn && index + 1 >= hitOn ? "key hits" : "key" })),
  );
