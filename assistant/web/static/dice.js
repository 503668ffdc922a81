// Pictures of dice, and typing in real ones.

import { button, el, row, svg } from "./dom.js";
import { change, colourOf, store } from "./store.js";

// Places on a three-by-three grid.
const PIPS = [[], [4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

export function die(face, sides, side, dim = false) {
  const pip = (place) => svg("circle", { cx: 11 + (place % 3) * 9, cy: 11 + Math.floor(place / 3) * 9, r: 3.4 });
  const drawing =
    sides === 6
      ? [svg("rect", { x: 2, y: 2, width: 36, height: 36, rx: 8 }), PIPS[face].map(pip)]
      : [svg("polygon", { points: "20,1.5 38,15 35,29 20,38.5 5,29 2,15" }), svg("text", { x: 20, y: 27.5 }, `${face}`)];
  const look = { viewBox: "0 0 40 40", role: "img", "aria-label": `${face}`, vars: { side: colourOf(side) } };
  return svg("svg", { class: dim ? "die dim" : "die", ...look }, drawing);
}

export function rolled({ faces, value, sides, side, hit_on }) {
  const dice = faces.map((face) => die(face, sides, side, hit_on !== null && face < hit_on));
  const sum = el("b", { class: "sum" }, hit_on === null ? `${value}` : `${value} hit${value === 1 ? "" : "s"}`);
  return el("span", { class: faces.length > 6 ? "roll many" : "roll" }, faces.length ? dice : sum);
}

export const keypad = (sides, side, press) =>
  row(Array.from({ length: sides }, (_, index) => button(die(index + 1, sides, side), () => press(index + 1), { class: "key" })));

// Real dice that were misread or mistyped: tap one, and then what it shows.
export function amending(rolls) {
  const keys = el("div");
  const face = ({ faces, sides, side, index }) => (value, place) => {
    const amend = (right) => change("/api/dice/amend", { index, faces: faces.with(place, right) });
    return button(die(value, sides, side), () => keys.replaceChildren("It really shows:", keypad(sides, side, amend)), { class: "key" });
  };
  const dice = row(rolls.map((roll) => roll.faces.map(face(roll))));
  return rolls.length > 0 && el("details", null, el("summary", null, "Correct a die"), dice, keys);
}

export function diceEntry({ number, sides, hit_on, side, purpose }) {
  const faces = [];
  const sofar = el("div", { class: "roll" });
  const press = (face) => {
    faces.push(face);
    sofar.append(die(face, sides, side));
    if (faces.length === number) change("/api/dice", { faces });
  };
  const back = () => faces.pop() && sofar.lastChild.remove();
  const what = hit_on === null ? "Or the total" : `Or how many show ${hit_on} or more`;
  const value = el("input", { type: "number", min: 0, required: true, "aria-label": what });
  const onsubmit = (event) => {
    event.preventDefault();
    change("/api/dice", { value: value.valueAsNumber });
  };
  return el(
    "div",
    { class: "card entry" },
    el("h3", null, `${store.view.sides[side].name}, roll ${number} d${sides}`),
    el("p", null, `${purpose}. Tap what came up.`),
    keypad(sides, side, press),
    number > 1 && [
      row(sofar, button("⌫", back, { "aria-label": "Take back the last die" })),
      el("form", { class: "row", onsubmit }, what, value, el("button", null, "Enter")),
    ],
    button("Let the app roll this one", () => change("/api/dice")),
  );
}
