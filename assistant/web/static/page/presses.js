// One press does one thing. What is under a finger changes as soon as it has acted, so the rest of a double click,
// or of a held key, would press something that nobody chose.

import { apart } from "../table/geometry.js";

/** @import { Point } from "../table/geometry.js" */

// A browser counts a mouse's clicks, but not every browser counts a finger's taps.
const DOUBLE_TAP_MS = 350;
const DOUBLE_TAP_PX = 20;

/** The latest click or tap, with any that follow it as a double or triple. */
let run = { acted: false, button: /** @type {Element | null} */ (null) };
let echo = false;
/** @type {{ time: number, at: Point } | null} */
let finger = null;

/** Something has been sent. A press that only adds a die to a roll sends nothing, and may be repeated at any speed. */
export const pressActed = () => (run.acted = true);
export const isEcho = () => echo;

/** @param {Event} event */
const buttonOf = ({ target }) => (target instanceof Element ? target.closest("button") : null);

/** @type {(event: Event, again: boolean) => void} */
function begin(event, again) {
  if (!again) run = { acted: false, button: buttonOf(event) };
  const gone = run.button?.getClientRects().length === 0;
  echo = run.acted || gone;
}

/** @param {PointerEvent} event */
function onPointerDown(event) {
  const last = finger;
  finger = event.pointerType === "mouse" ? null : { time: event.timeStamp, at: [event.clientX, event.clientY] };
  if (finger) begin(event, last !== null && finger.time - last.time < DOUBLE_TAP_MS && apart(finger.at, last.at) < DOUBLE_TAP_PX);
}

/** @param {Event} event */
function swallow(event) {
  event.preventDefault();
  event.stopPropagation();
}

/** @param {KeyboardEvent} event */
function onKeyDown(event) {
  const presses = event.key === "Enter" || (event.key === " " && event.target instanceof SVGElement);
  if (event.repeat && presses) swallow(event);
}

/** @param {MouseEvent} event */
function onMouseDown(event) {
  if (!finger) begin(event, event.detail > 1);
  if (echo) event.preventDefault(); // or it would move the focus
}

/** @param {MouseEvent} event */
function onClick(event) {
  if (echo && event.detail > 0 && buttonOf(event)) swallow(event); // a click that comes from a key has no count
  echo = false;
}

export function listenToPresses() {
  addEventListener("pointerdown", onPointerDown, true);
  addEventListener("mousedown", onMouseDown, true);
  addEventListener("click", onClick, true);
  addEventListener("keydown", onKeyDown, true);
}
