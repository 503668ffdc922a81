// Taps, drags and strokes on the table.

import { act, choose } from "./changes.js";
import { tapFigure } from "./choosing.js";
import { byId } from "./dom.js";
import { apart, inside, middleOf } from "./geometry.js";
import { limits } from "./limits.js";
import { sketch, zoom } from "./overlay.js";
import { boardSize } from "./picture.js";
import { locate } from "./pointing.js";
import { grabToy, tipToy, toyDrag } from "./practice.js";
import { isEcho } from "./presses.js";
import { loaded, mayAct, store } from "./store.js";
import { mayTap, tapToy } from "./taps.js";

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

/** @param {Point} pixel */
async function dragFrom(pixel) {
  if (!mayAct()) return null;
  if (store.tool) return store.tool.stroke ? stroke(store.tool.stroke) : null;
  const figure = figureAt(pixel);
  const toy = store.camera.practice && (!figure || figure.in_view);
  if (toy && (await grabToy(pixel))) return toyDrag();
  return figure ? ringDrag(figure) : store.view.started ? null : lasso;
}

const tips = () => loaded() && store.camera.practice && !store.tool && mayAct();

export function listenToPointer() {
  const overlay = byId("overlay");
  /** @type {{ trail: Point[], timer?: number, drag?: Promise<Drag | null> } | null} */
  let press = null;

  /** @type {(event: MouseEvent) => Point} */
  const pixelOf = (event) => {
    const box = overlay.getBoundingClientRect();
    const [width, height] = boardSize();
    return [((event.clientX - box.left) / box.width) * width - 0.5, ((event.clientY - box.top) / box.height) * height - 0.5];
  };

  overlay.addEventListener("pointerdown", (event) => {
    if (!loaded() || !event.isPrimary || event.button !== 0) return;
    const pixel = pixelOf(event);
    overlay.setPointerCapture(event.pointerId);
    const hold = () => {
      press = null;
      tipToy(pixel);
    };
    press = { trail: [pixel], timer: tips() && event.pointerType !== "mouse" ? setTimeout(hold, LONG_PRESS_MS) : undefined };
  });
  // Not at pointerdown, which comes before the browser has counted the click.
  overlay.addEventListener("mousedown", (event) => event.button === 2 && tips() && !isEcho() && tipToy(pixelOf(event)));
  overlay.addEventListener("pointermove", (event) => {
    const now = press;
    if (!now || !event.isPrimary) return;
    const pixel = pixelOf(event);
    if (!now.drag && apart(pixel, now.trail[0]) < DRAG_PX * zoom()) return;
    clearTimeout(now.timer);
    now.trail.push(pixel);
    now.drag ??= dragFrom(now.trail[0]);
    now.drag.then((drag) => press === now && drag?.move(now.trail, pixel));
  });
  overlay.addEventListener("pointerup", async (event) => {
    const done = press;
    if (!done || !event.isPrimary) return;
    press = null;
    clearTimeout(done.timer);
    if (!done.drag) return isEcho() || tap(done.trail[0]);
    sketch([]);
    const end = pixelOf(event);
    const every = Math.ceil(done.trail.length / (limits.stroke_points - 1));
    (await done.drag)?.end([...done.trail.filter((_, index) => index % every === 0), end], end);
  });
  overlay.addEventListener("pointercancel", () => {
    clearTimeout(press?.timer);
    press = null;
    sketch([]);
  });
  overlay.addEventListener("contextmenu", (event) => loaded() && store.camera.practice && event.preventDefault());
}
