// Real dice for the waiting roll, by the tower and the camera; and the practice table's own tower and strip.

import { change } from "../page/changes.js";
import { die, keypad } from "./dice.js";
import { all, button, byId, el, row, show } from "../page/dom.js";
import { icon } from "../page/icons.js";
import { store } from "../page/store.js";

/** @import { Handful, Rolling } from "contract" */

/** @param {"use" | "again"} name */
const step = (name) => () => change(`/api/dice/${name}`, {});
/** @type {(count: number, sides: number) => string} */
const dice = (count, sides) => `${count} d${sides}`;

/**
 * @param {Rolling} rolling
 * @param {Handful} waiting
 */
function doubts({ doubted, load, missing, throw: number }, { sides, side }) {
  /**
   * @param {number} index
   * @param {number | null} value
   */
  const settle = (index, value) => change("/api/dice/settle", { throw: number, index, value });
  const miscounted = doubted.length !== load && doubted.length !== missing;
  /** @type {(value: number | null, index: number) => HTMLElement} */
  const line = (value, index) =>
    el(
      "div",
      { class: "row doubted" },
      el("img", { class: "crop", src: `/api/dice/doubted/${index}.jpg?throw=${number}`, alt: `Die ${index + 1}` }),
      value ? el("details", null, el("summary", null, die(value, sides, side)), keypad(sides, side, (face) => settle(index, face))) : ["What is it?", keypad(sides, side, (face) => settle(index, face))],
      miscounted && button("Leave it out", () => settle(index, null)),
    );
  return [
    miscounted && el("p", { class: "refusal" }, `There ${doubted.length === 1 ? "is 1 new die" : `are ${doubted.length} new dice`}, not ${load}.`),
    doubted.map(line),
    row(miscounted && doubted.length < missing && doubted.every(Boolean) && button("Count these", step("use")), button("Throw again", step("again"))),
  ];
}

/**
 * @param {Rolling} rolling
 * @param {Handful} waiting
 */
function card(rolling, waiting) {
  const { gate, tray, load, missing, gathered, doubted, note } = rolling;
  const { sides, side } = waiting;
  const asked = gate ? `Load ${dice(load, sides)} into the tower.` : `Throw ${dice(load, sides)} into the tray.`;
  return el(
    "div",
    { class: "card tray" },
    doubted.length ? doubts(rolling, waiting) : el("h3", null, asked, " ", load < missing && el("small", null, `${missing} to go`)),
    gathered.length > 0 && row("So far:", gathered.map((face) => die(face, sides, side)), !doubted.length && button("Start over", step("again"))),
    note && el("p", { class: "refusal" }, note),
    tray && store.role === "host" && el("img", { id: "tray-picture", alt: "The dice tray" }),
  );
}

export function drawTray() {
  const { frame, board, devices, ...rolling } = store.rolling;
  const { waiting, sides } = store.view;
  const wanted = store.role !== "viewer" && waiting && rolling.load > 0 && (rolling.tray || rolling.gate);
  show(byId("tray"), [rolling, waiting, sides], () => wanted && card(store.rolling, waiting));
  const picture = all("#tray-picture", HTMLImageElement).at(0);
  if (picture?.complete && frame && picture.dataset.frame !== `${frame}`) {
    Object.assign(picture, { src: `/api/dice/tray.jpg?frame=${frame}` }).dataset.frame = `${frame}`;
  }
  const strongest = Math.max(1, ...(board?.leds.flat() ?? []));
  /** @param {number[]} colour */
  const led = (colour) => el("i", { vars: { glow: `rgb(${colour.map((part) => 255 * (part / strongest) ** 0.45)})` } });
  show(byId("strip"), board, () => board && [el("span", { class: board.open ? "gate open" : "gate" }, icon("dice")), board.leds.map(led)]);
}
