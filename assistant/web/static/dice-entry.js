// Typing in real dice, and correcting them.

import { change } from "./changes.js";
import { die, keypad, sumOf } from "./dice.js";
import { button, el, form, row } from "./dom.js";
import { store } from "./store.js";

/** @import { Amending, Dice, RealRoll, Roll } from "contract" */

/** @type {(label: string, submit: (value: number) => void) => HTMLElement} */
function sumForm(label, submit) {
  const value = el("input", { type: "number", min: 0, required: true, "aria-label": label });
  return form(() => submit(value.valueAsNumber), label, value, el("button", null, "Enter"));
}

/**
 * @param {Roll} roll
 * @param {number} revision of this roll, so that nothing typed here can answer a later one
 */
export function diceEntry({ number, sides, hit_on, side, purpose }, revision) {
  /** @type {number[]} */
  const faces = [];
  const sofar = el("div", { class: "roll" });
  let sending = false;

  /** @param {Omit<Dice, "revision">} dice */
  async function give(dice) {
    if (sending) return;
    sending = true;
    await change("/api/dice", { revision, ...dice });
    sending = false;
  }

  function back() {
    if (!sending && faces.pop()) sofar.lastChild?.remove();
  }

  /** @param {number} face */
  async function press(face) {
    if (sending) return;
    faces.push(face);
    sofar.append(die(face, sides, side));
    if (faces.length < number) return;
    await give({ faces });
    back(); // if this card is still on show the request failed, and the last die can be pressed again
  }

  return el(
    "div",
    { class: "card entry" },
    el("h3", null, `${side === null ? "Anyone" : store.view.sides[side].name}, roll ${number} d${sides}`),
    el("p", null, `${purpose}. Tap what came up.`),
    keypad(sides, side, press),
    number > 1 && [
      row(sofar, button("⌫", back, { "aria-label": "Take back the last die" })),
      sumForm(hit_on === null ? "Or the total" : `Or how many show ${hit_on} or more`, (value) => give({ value })),
    ],
    button("Let the app roll this one", () => give({})),
  );
}

/**
 * Real dice that were misread or mistyped: tap one, or a total, and then give what it should be.
 * @param {RealRoll[]} rolls
 */
export function amending(rolls) {
  const asking = el("div");

  /** @param {Omit<Amending, "revision">} right */
  async function amend(right) {
    if (await change("/api/dice/amend", right)) asking.replaceChildren();
  }

  /** @param {RealRoll} roll */
  const dice = ({ faces, sides, side, key }) =>
    faces.map((face, place) => {
      const keys = () => keypad(sides, side, (right) => amend({ key, faces: faces.with(place, right) }));
      return button(die(face, sides, side), () => asking.replaceChildren("It really shows:", keys()), { class: "key" });
    });

  /** @param {RealRoll} roll */
  function total(roll) {
    const { hit_on, key, purpose } = roll;
    const label = hit_on === null ? "The total really was" : `How many really show ${hit_on} or more`;
    function ask() {
      asking.replaceChildren(sumForm(label, (value) => amend({ key, value })));
      asking.querySelector("input")?.focus();
    }
    return button(hit_on === null ? `Total ${sumOf(roll)}` : sumOf(roll), ask, { title: purpose });
  }

  const given = row(rolls.map((roll) => (roll.faces.length ? dice(roll) : total(roll))));
  return rolls.length > 0 && el("details", null, el("summary", null, "Correct a die"), given, asking);
}
