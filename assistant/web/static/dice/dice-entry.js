// Typing in real dice, and correcting them.
import { change } from "../page/changes.js";
import { button, form, iconButton, pictured, row } from "../page/controls.js";
import { t } from "../page/language.js";
import { coloursOf } from "../page/sides.js";
import { mayAct, redraw, store } from "../page/store.js";
import { stopCount } from "../play/countdown.js";
import { dismissResult } from "../play/moment.js";
import { useMemo, useState } from "../vendor/hooks.js";
import { h } from "../vendor/preact.js";
import { blankDice, die, handfuls, keypad, sumOf } from "./dice.js";

/** @import { Amending as Amendment, Dice, Handful, RealRoll } from "contract" */

// More than this are only counted.
const MOST_DRAWN = 24;

/** @type {(label: string, submit: (value: number) => void, ref?: (box: HTMLInputElement | null) => void) => object} */
const sumForm = (label, submit, ref) =>
  form((typed) => submit(Number(typed("sum"))), label, h("input", { key: store.view.revision, name: "sum", type: "number", min: 0, required: true, "aria-label": label, ref }), h("button", null, t("dice-enter")));

/** @param {{ waiting: Handful }} props */
export function DiceEntry({ waiting: { number, sides, hit_on, side, purpose, order, needs, summable, so_far } }) {
  // Each revision has its own, so that nothing typed here can answer a later roll.
  const { revision } = store.view;
  const entry = useMemo(() => ({ faces: /** @type {number[]} */ ([]), sending: false }), [revision]);
  const { faces } = entry;

  /** @param {Omit<Dice, "revision">} dice */
  async function give(dice) {
    if (entry.sending) return;
    entry.sending = true;
    await change("/api/dice", { revision, ...dice });
    entry.sending = false;
  }

  const back = () => !entry.sending && faces.pop() && redraw();

  /** @param {number} face */
  async function press(face) {
    if (entry.sending) return;
    faces.push(face);
    redraw();
    if (faces.length < number) return;
    await give({ faces });
    back(); // if this card is still on show the request failed, and the last die can be pressed again
  }

  const given = h("div", { class: "roll given" }, faces.map((face) => die(face, sides, side)), blankDice(Math.min(MOST_DRAWN, number - faces.length)));
  return h(
    "div",
    { id: "entry", class: "card entry", style: coloursOf(side) },
    h("h3", null, order),
    h("p", null, h("span", { class: "purpose" }, `${purpose}: `), h("b", null, `${needs}.`)),
    so_far.length > 0 && h("div", { class: "so-far" }, t("dice-so-far"), handfuls(so_far)),
    h("div", { class: "bar" }, given, mayAct() && number > 1 && iconButton("erase", t("dice-take-back"), back)),
    mayAct() && [
      keypad(sides, side, press, hit_on),
      number > 1 && summable && sumForm(hit_on === null ? t("dice-or-total") : t("dice-or-hits", { face: hit_on }), (value) => give({ value })),
      pictured("dice", t("dice-let-app-roll"), () => give({})),
    ],
  );
}

/** @param {HTMLInputElement | null} box */
const focus = (box) => box?.focus();

// Or it would go by itself, and the keys would move up under a finger.
const clearBanner = () => (dismissResult(), redraw());

/** Real dice that were misread or mistyped: tap one, or a total, and then give what it should be. */
export function Amending() {
  const [asked, ask] = useState(/** @type {{ key: string, place: number } | null} */ (null));

  /** @param {Omit<Amendment, "revision">} right */
  const amend = async (right) => (await change("/api/dice/amend", right)) && ask(null);

  /** @type {(roll: RealRoll, place: number) => object} */
  const correction = ({ key, faces, sides, side, hit_on }, place) =>
    faces.length
      ? [t("dice-really-shows"), keypad(sides, side, (right) => amend({ key, faces: faces.with(place, right) }))]
      : sumForm(hit_on === null ? t("dice-real-total") : t("dice-real-hits", { face: hit_on }), (value) => amend({ key, value }), focus);

  /** @param {RealRoll} roll */
  function line(roll) {
    const { key, faces, sides, side, hit_on, value, purpose } = roll;
    const dice = faces.map((face, place) => button(die(face, sides, side), () => ask({ key, place }), { class: "key" }));
    const total = button(hit_on === null ? t("dice-total", { total: value }) : sumOf(roll), () => ask({ key, place: 0 }));
    return h("div", { key, role: "group", "aria-label": purpose }, h("small", null, purpose), row(faces.length ? dice : total), asked?.key === key && correction(roll, asked.place));
  }

  const rolls = store.view.real_rolls;
  return rolls.length > 0 && h("details", { id: "amend", class: "card", onToggle: stopCount }, h("summary", { onClick: clearBanner }, t("dice-correct")), rolls.map(line));
}
