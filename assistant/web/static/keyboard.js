// Whatever a finger does on the table, by keyboard: arrows steer a cross, and Enter taps.

import { sketch } from "./board.js";
import { byId } from "./dom.js";
import { boardSize } from "./picture.js";
import { store } from "./store.js";

const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
// As shares of the picture's width.
const STEP = 1 / 50;
const FINE_STEP = 1 / 400;

let cross = null;
let corners = [];
let tool = null;

export const aimFrom = (pixel) => (cross = pixel);

// An outline is given corner by corner, and closed by pressing Enter again without moving.
function press() {
  if (tool.tap) return tool.tap(cross);
  if (`${corners.at(-1)}` !== `${cross}`) return corners.push(cross);
  sketch([]);
  return tool.stroke(corners.splice(0));
}

function steer(event) {
  if (!tool || !(event.key in ARROWS || event.key === "Enter")) return;
  event.preventDefault();
  event.stopPropagation();
  const size = boardSize();
  cross ??= size.map((side) => side / 2);
  if (event.key === "Enter") return press();
  const step = size[0] * (event.shiftKey ? FINE_STEP : STEP);
  cross = cross.map((at, axis) => Math.min(size[axis], Math.max(0, at + ARROWS[event.key][axis] * step)));
  return sketch([...corners, cross], true);
}

export function followTool() {
  if (store.tool?.name !== tool?.name) {
    corners = [];
    sketch([]);
    if (store.tool) byId("board").focus({ preventScroll: true });
  }
  tool = store.tool;
}

byId("board").addEventListener("keydown", steer, true);
