// Which part of the picture is on the board, how large, and which way up. Spots are pixels from the board's corner.
import { createRef } from "../vendor/preact.js";
import { boundsOf, clamp } from "./geometry.js";

/** @import { Box, Point } from "./geometry.js" */
/** @import { RefObject } from "../vendor/preact.js" */
/** @typedef {{ x: number, y: number, scale: number }} Placing */

const GLIDE_MS = 550;

/** @type {RefObject<HTMLElement | null>} */
export const board = createRef();
/** @type {RefObject<SVGGElement | null>} */
export const world = createRef();

/** @type {Placing} */
let now = { x: 0, y: 0, scale: 1 };
let goal = now;
let turns = 0; // quarters, clockwise
let gliding = 0;
/** @type {(() => void)[]} */
const listeners = [];

export const calm = () => matchMedia("(prefers-reduced-motion: reduce)").matches;
export const quarterTurns = () => turns;
/** Picture pixels to one screen pixel, once the view has come to rest. */
export const zoom = () => 1 / goal.scale;
/** @param {() => void} listener */
export const onRest = (listener) => listeners.push(listener);

/** @type {(point: Point, quarters?: number) => Point} */
export const turned = ([x, y], quarters = turns) => /** @type {Point[]} */ ([[x, y], [-y, x], [-x, -y], [y, -x]])[(quarters + 4) % 4];

/** @returns {Box} */
export const room = () => ({ left: 0, top: 0, right: board.current?.clientWidth ?? 1, bottom: board.current?.clientHeight ?? 1 });

/** @type {(event: MouseEvent) => Point} */
export function spotOf({ clientX, clientY }) {
  const { left = 0, top = 0 } = board.current?.getBoundingClientRect() ?? {};
  return [clientX - left, clientY - top];
}

/**
 * Where it will be once the view has come to rest.
 * @type {(pixel: Point) => Point}
 */
export function toBoard(pixel) {
  const [x, y] = turned(pixel);
  return [goal.x + x * goal.scale, goal.y + y * goal.scale];
}

/** Which part of the picture will be in view, as a key. */
export const framing = () => `${goal.x.toFixed()} ${goal.y.toFixed()} ${goal.scale.toPrecision(3)} ${turns}`;

/** @type {(spot: Point) => Point} */
export const toPicture = ([x, y]) => turned([(x - now.x) / now.scale, (y - now.y) / now.scale], -turns);

/** @param {Placing} placing */
function place(placing) {
  const { x, y, scale } = (now = placing);
  const [cos, sin] = turned([scale, 0]);
  const matrix = `matrix(${[cos, sin, -sin, cos, x, y]})`;
  world.current?.setAttribute("transform", matrix);
  board.current?.querySelector("canvas")?.style.setProperty("transform", `${matrix} translate(-0.5px, -0.5px)`);
  world.current?.style.setProperty("--px", `${1 / scale}`);
  world.current?.style.setProperty("--upright", `${-90 * turns}deg`);
}

/** @type {(placing: Placing, ms: number) => void} */
function glide(placing, ms) {
  const [from, began] = [now, performance.now()];
  goal = placing;
  cancelAnimationFrame(gliding);
  board.current?.classList.add("gliding");
  function step() {
    const share = ms ? Math.min(1, (performance.now() - began) / ms) : 1;
    /** @param {keyof Placing} key */
    const eased = (key) => from[key] + (placing[key] - from[key]) * share * share * (3 - 2 * share);
    place(share < 1 ? { x: eased("x"), y: eased("y"), scale: eased("scale") } : placing);
    gliding = requestAnimationFrame(share < 1 ? step : rest);
  }
  step();
}

function rest() {
  board.current?.classList.remove("gliding");
  listeners.forEach((listener) => listener());
}

/**
 * The largest scale at which these points fit a part of the screen.
 * @type {(points: Point[], room: Box, quarters?: number) => number}
 */
export function scaleToFit(points, room, quarters = turns) {
  const box = boundsOf(points.map((point) => turned(point, quarters)));
  return Math.max(0.01, Math.min((room.right - room.left) / (box.right - box.left || 1), (room.bottom - room.top) / (box.bottom - box.top || 1)));
}

/**
 * @param {Point[]} points
 * @param {Box} room
 * @param {{ quarters: number, most?: number, within?: Point[], atOnce?: boolean }} how `within` is the table, past whose edge it looks no more than it must
 */
export function frame(points, room, { quarters, most = Infinity, within = points, atOnce = false }) {
  const scale = Math.min(most, scaleToFit(points, room, quarters));
  const [box, table] = [points, within].map((outline) => boundsOf(outline.map((point) => turned(point, quarters))));
  /** @type {(low: "left" | "top", high: "right" | "bottom") => number} */
  function offset(low, high) {
    const centred = (room[low] + room[high] - (box[low] + box[high]) * scale) / 2;
    const ends = [room[low] - Math.min(table[low], box[low]) * scale, room[high] - Math.max(table[high], box[high]) * scale];
    return clamp(centred, Math.min(...ends), Math.max(...ends));
  }
  const placing = { x: offset("left", "right"), y: offset("top", "bottom"), scale };
  const same = Math.abs(placing.x - goal.x) + Math.abs(placing.y - goal.y) < 1 && Math.abs(scale / goal.scale - 1) < 0.001;
  if (same && quarters === turns) return;
  const jump = atOnce || calm() || document.hidden || quarters !== turns;
  turns = quarters;
  glide(placing, jump ? 0 : GLIDE_MS);
}

/**
 * By hand: what was under `from` comes to `to`.
 * @type {(from: Point, to: Point, scale: number) => void}
 */
export function pull(from, to, scale) {
  const by = scale / now.scale;
  glide({ x: to[0] - (from[0] - now.x) * by, y: to[1] - (from[1] - now.y) * by, scale }, 0);
}

export const presentScale = () => now.scale;
