// Taps, drags, strokes and pinches on the table.

import { act, choose } from "../page/changes.js";
import { tapFigure } from "./choosing.js";
import { holdStill, moveByHand } from "./director.js";
import { apart, clamp, inside, middleOf } from "./geometry.js";
import { limits } from "../page/limits.js";
import { sketch } from "./overlay.js";
import { locate } from "./pointing.js";
import { grabToy, tipToy, toyDrag } from "./practice.js";
import { isEcho } from "../page/presses.js";
import { mayAct, store } from "../page/store.js";
import { mayTap, tapToy } from "../toys/taps.js";
import { board, spotOf, toPicture, zoom } from "./viewport.js";

/** @import { Figure } from "contract" */
/** @import { Point } from "./geometry.js" */

/** @typedef {(trail: Point[], now: Point) => void} DragStep */
/** @typedef {{ move: DragStep, end: DragStep }} Drag */

const DRAG_PX = 7;
const FINGER_PX = 22;
const LONG_PRESS_MS = 650;

const drawn = () => store.view.table.figures.filter((figure) => figure.drawn);

/** @param {Point} pixel */
function figureAt(pixel) {
  /** @param {Figure} figure */
  const away = (figure) => apart(pixel, middleOf(figure.ring));
  /** @param {Figure} f */
  const near = (f) => inside(pixel, f.ring) || away(f) < Math.max(f.radius * 2.2, FINGER_PX * zoom());
  return drawn().filter(near).sort((a, b) => away(a) - away(b)).at(0);
}

/** @param {Point} pixel */
function tap(pixel) {
  if (store.tool) return store.tool.tap?.(pixel);
  const figure = figureAt(pixel);
  if (figure) return tapFigure(figure.id);
  return mayTap() && !store.chosen.length ? tapToy(pixel) : choose([]);
}

/** @type {(end: DragStep) => Drag} */
const stroke = (end) => ({ move: (trail) => sketch(trail), end });

const lasso = stroke((trail) => {
  if (!store.view.started) choose(drawn().filter((figure) => inside(figure.at, trail)).map((figure) => figure.id));
});

/**
 * Dragging the ring of a toy that the camera sees corrects the camera. Otherwise it is the move itself.
 * @type {(figure: Figure) => Drag}
 */
const ringDrag = (figure) => ({
  move: (_, now) => sketch([figure.at, now], true),
  async end(_, now) {
    const [to] = (await locate([now])) ?? [];
    const followed = figure.in_view && store.camera.status !== "lost";
    if (to) act(followed ? { do: "correct", figures: [figure.id], at: to } : { do: "move", figure: figure.id, to });
  },
});

/**
 * With none, the drag moves the view.
 * @param {Point} pixel
 */
async function dragFrom(pixel) {
  if (!mayAct()) return null;
  if (store.tool) return store.tool.stroke ? stroke(store.tool.stroke) : null;
  const figure = figureAt(pixel);
  const toy = store.camera.practice && (!figure || figure.in_view);
  if (toy && (await grabToy(pixel))) return toyDrag();
  return figure ? ringDrag(figure) : store.view.started ? null : lasso;
}

const tips = () => store.camera.practice && !store.tool && mayAct();

/** @type {Map<number, Point>} */
const fingers = new Map();

/** @param {PointerEvent} event */
function pinchOrPan(event) {
  const before = [...fingers.values()];
  fingers.set(event.pointerId, spotOf(event));
  const after = [...fingers.values()];
  moveByHand(middleOf(before), middleOf(after), after.length > 1 ? apart(after[0], after[1]) / (apart(before[0], before[1]) || 1) : 1);
}

/** @type {{ trail: Point[], timer?: number, drag?: Promise<Drag | null> } | null} */
let press = null;
let steering = false; // the view, and not anything on the table

/** @param {MouseEvent} event */
const pixelOf = (event) => toPicture(spotOf(event));

function abandon() {
  clearTimeout(press?.timer);
  press = null;
  sketch([]);
}

/** @param {PointerEvent & { currentTarget: Element }} event */
function onPointerDown(event) {
  if (event.button > 1) return;
  fingers.set(event.pointerId, spotOf(event));
  event.currentTarget.setPointerCapture(event.pointerId);
  holdStill(true);
  steering = fingers.size > 1 || event.button === 1;
  if (steering) return abandon();
  const pixel = pixelOf(event);
  const hold = () => {
    press = null;
    tipToy(pixel);
  };
  press = { trail: [pixel], timer: tips() && event.pointerType !== "mouse" ? setTimeout(hold, LONG_PRESS_MS) : undefined };
}

/**
 * A toy that is touched takes no focus, so Space is still the big button's.
 * It is tipped now, and not at pointerdown, which comes before the browser has counted the click.
 * @param {MouseEvent} event
 */
function onMouseDown(event) {
  event.preventDefault();
  board.current?.focus({ preventScroll: true });
  if (event.button === 2 && tips() && !isEcho()) tipToy(pixelOf(event));
}

/** @param {PointerEvent} event */
function onPointerMove(event) {
  const now = press;
  if (!fingers.has(event.pointerId)) return;
  if (steering) return pinchOrPan(event);
  fingers.set(event.pointerId, spotOf(event));
  const pixel = pixelOf(event);
  if (!now || (!now.drag && apart(pixel, now.trail[0]) < DRAG_PX * zoom())) return;
  clearTimeout(now.timer);
  now.trail.push(pixel);
  now.drag ??= dragFrom(now.trail[0]);
  now.drag.then((drag) => press === now && (drag ? drag.move(now.trail, pixel) : (steering = true)));
}

/** @param {PointerEvent} event */
function onPointerCancel(event) {
  fingers.delete(event.pointerId);
  abandon();
  holdStill(fingers.size > 0);
}

/** @param {PointerEvent} event */
async function onPointerUp(event) {
  const [done, end] = [press, pixelOf(event)];
  onPointerCancel(event);
  if (!done) return;
  if (!done.drag) return isEcho() || tap(done.trail[0]);
  const every = Math.ceil(done.trail.length / (limits.stroke_points - 1));
  (await done.drag)?.end([...done.trail.filter((_, index) => index % every === 0), end], end);
}

/** @param {MouseEvent} event */
const onContextMenu = (event) => store.camera.practice && event.preventDefault();

/** @param {WheelEvent} event */
function onWheel(event) {
  event.preventDefault();
  // A touchpad's pinch comes as a wheel with Ctrl, in much smaller steps.
  moveByHand(spotOf(event), spotOf(event), Math.exp(-clamp(event.deltaY * (event.ctrlKey ? 8 : 1), -150, 150) / 600));
}

export const gestures = { onPointerDown, onMouseDown, onPointerMove, onPointerUp, onPointerCancel, onContextMenu, onWheel };
