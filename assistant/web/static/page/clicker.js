// Space, Enter and a presenter's clicker press the big button. The clicker's other key stops a count, or says it all again.
import { choose } from "./changes.js";
import { isCounting, stopCount } from "../play/countdown.js";
import { isDialogOpen } from "./dialog.js";
import { BACK, FORWARD } from "./keys.js";
import { showWholeTable, zoomByHand } from "../table/director.js";
import { nextStep } from "../play/next-step.js";
import { useTool } from "../table/pointing.js";
import { dismissResult } from "../play/moment.js";
import { showsDetails, toggleDetails } from "../play/results.js";
import { hush, sayAgain } from "../voice/speech.js";
import { loaded, redraw, store } from "./store.js";

/** @type {Record<string, number>} */
const ZOOMS = { "+": 1.3, "=": 1.3, "-": 1 / 1.3 };

function escape() {
  hush();
  stopCount();
  dismissResult();
  if (showsDetails()) toggleDetails();
  if (store.tool) useTool(null);
  else choose([]);
}

/** @param {KeyboardEvent} event */
function onKeyDown(event) {
  const { key, target } = event;
  if (!loaded() || isDialogOpen() || event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey) return;
  if (key === "Escape") return escape();
  const within = (/** @type {string} */ selector) => target instanceof Element && target.closest(selector);
  if (within("input, select, textarea") || (key.startsWith("Arrow") && within("#cards"))) return;
  if (key in ZOOMS) return zoomByHand(ZOOMS[key]);
  if (key === "0") return showWholeTable();
  const forward = FORWARD.includes(key) || ((key === " " || key === "Enter") && !within("button, a, summary"));
  if (!forward && !BACK.includes(key)) return;
  event.preventDefault();
  if (event.repeat) return;
  if (forward) nextStep()?.press();
  else if (isCounting()) stopCount();
  else sayAgain();
  redraw();
}

// After a tap, Space must not press what was tapped again. A click that comes from a key has no count.
/** @param {MouseEvent} event */
function onClick({ detail }) {
  const focused = document.activeElement;
  const pressable = focused instanceof HTMLElement || focused instanceof SVGElement;
  if (detail > 0 && pressable && focused.matches("button, summary, .figure") && !focused.closest("dialog")) focused.blur();
}

export function listenToKeys() {
  addEventListener("keydown", onKeyDown);
  addEventListener("click", onClick, true);
}
