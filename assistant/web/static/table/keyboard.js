// Whatever a finger does on the table, by keyboard: arrows steer a cross, and Enter taps.

import { clamp } from "./geometry.js";
import { sketch } from "./overlay.js";
import { boardSize } from "./picture.js";
import { figureOf, store } from "../page/store.js";
import { board, quarterTurns, turned } from "./viewport.js";

/** @import { Point } from "./geometry.js" */
/** @import { Tool } from "../page/store.js" */

/** @type {Record<string, Point>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
// As shares of the picture's width.
const STEP = 1 / 50;
const FINE_STEP = 1 / 400;

/** @type {Point | null} */
let cross = null;
/** @type {Point[]} */
let corners = [];
/** @type {Tool | null} */
let tool = null;

/** @param {Point} pixel */
export const aimFrom = (pixel) => (cross = pixel);

/**
 * An outline is given corner by corner, and closed by pressing Enter again without moving.
 * @param {Tool} tool
 * @param {Point} at
 */
function press({ tap, stroke }, at) {
  if (tap) return tap(at);
  if (`${corners.at(-1)}` !== `${at}`) return corners.push(at);
  sketch([]);
  return stroke?.(corners.splice(0));
}

/** @param {KeyboardEvent} event */
export function steer(event) {
  if (!tool || !(event.key in ARROWS || event.key === "Enter")) return;
  event.preventDefault();
  event.stopPropagation();
  const [width, height] = boardSize();
  const figure = event.target instanceof SVGElement && figureOf(Number(event.target.dataset.figure));
  if (figure) {
    cross = figure.at;
    board.current?.focus(); // or the next press would come back to it
  }
  cross ??= [width / 2, height / 2];
  if (event.key === "Enter") return press(tool, cross);
  const step = width * (event.shiftKey ? FINE_STEP : STEP);
  const [right, down] = turned(ARROWS[event.key], -quarterTurns());
  cross = [clamp(cross[0] + right * step, 0, width), clamp(cross[1] + down * step, 0, height)];
  return sketch([...corners, cross], true);
}

export function followTool() {
  if (store.tool?.name !== tool?.name) {
    corners = [];
    sketch([]);
    if (store.tool) board.current?.focus({ preventScroll: true });
  }
  tool = store.tool;
}
