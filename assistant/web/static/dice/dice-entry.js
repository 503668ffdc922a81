// Typing in real dice, and correcting them.

import { change } from "../page/changes.js";
import { iconButton, pictured } from "../page/controls.js";
import { stopCount } from "../play/countdown.js";
import { blankDice, die, handfuls, keypad, sumOf } from "./dice.js";
import { button, byId, el, form, row, show } from "../page/dom.js";
import { mayAct, store } from "../page/store.js";

/** @import { Amending, Dice, Handful, RealRoll } from "contract" */

// More than this are only counted.
const MOST_DRAWN = 24;

export function drawDiceEntry() {
  const { waiting, revision, real_rolls, sides } = store.view;
  show(byId("entry"), [waiting, revision, mayAct()], () => waiting && diceEntry(waiting, revision));
  show(byId("amend"), [real_rolls, sides], () => amending(real_rolls));
}

/** @type {(label: string, submit: (value: number) => void) => HTMLElement} */
function sumForm(label, submit) {
  const value = el("input", { type: "number", min: 0, required: true, "aria-label": label });
  return form(() => submit(value.valueAsNumber), label, value, el("button", null, "Enter"));
}

/**
 * @param {Handful} handful
 * @param {number} revision of this roll, so that nothing typed here can answer a later one
 */
function diceEntry({ number, sides, hit_on, side, purpose, order, needs, summable, so_far }, revision) {
  /** @type {number[]} */
  const faces = [];
  const sofar = el("div", { class: "roll given" });
  const drawFaces = () => sofar.replaceChildren(...faces.map((face) => die(face, sides, side)), blankDice(Math.min(MOST_DRAWN, number - faces.length)));
  drawFaces();
  let sending = false;

  /** @param {Omit<Dice, "revision">} dice */
  async function give(dice) {
    if (sending) return;
    sending = true;
    await change("/api/dice", { revision, ...dice });
    sending = false;
  }

  function back() {
    if (!sending && faces.pop()) drawFaces();
  }

  /** @param {number} face */
  async function press(face) {
    if (sending) return;
    faces.push(face);
    drawFaces();
    if (faces.length < number) return;
    await give({ faces });
    back(); // if this card is still on show the request failed, and the last die can be pressed again
  }

  return el(
    "div",
    { class: "card entry" },
    el("h3", null, order),
    el("p", null, el("span", { class: "purpose" }, `${purpose}: `), el("b", null, `${needs}.`)),
    so_far.length > 0 && el("div", { class: "so-far" }, "So far", handfuls(so_far)),
    el("div", { class: "bar" }, sofar, mayAct() && number > 1 && iconButton("back", "Take back the last die", back)),
    mayAct() && [
      keypad(sides, side, press, hit_on),
      number > 1 && summable && sumForm(hit_on === null ? "Or the total" : `Or how many show ${hit_on} or more`, (value) => give({ value })),
      pictured("dice", "Let the app roll this one", () => give({})),
    ],
  );
}

/**
 * Real dice that were misread or mistyped: tap one, or a total, and then give what it should be.
 * @param {RealRoll[]} rolls
 */
function amending(rolls) {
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
  return rolls.length > 0 && el("details", { class: "card", ontoggle: stopCount }, el("summary", null, "Correct a die"), given, asking);
}
