// Taps, drags and strokes on the table.

import { sketch, zoom } from "./board.js";
import { byId } from "./dom.js";
import { aimFrom } from "./keyboard.js";
import { boardSize, middleOf } from "./picture.js";
import { act, choose, figureOf, locate, mayAct, post, store } from "./store.js";
import { mayTap, tapToy } from "./taps.js";

const DRAG_PX = 7;
const FINGER_PX = 22;
const LONG_PRESS_MS = 650;

export function inside([x, y], outline) {
  let crossings = 0;
  outline.forEach(([ax, ay], index) => {
    const [bx, by] = outline[(index + 1) % outline.length];
    if (ay > y !== by > y && x < ax + ((y - ay) / (by - ay)) * (bx - ax)) crossings += 1;
  });
  return crossings % 2 === 1;
}

const apart = (a, b) => Math.hypot(a[0] - b[0], a[1] - b[1]);
const drawn = () => store.view.table.figures.filter((figure) => figure.drawn);

function figureAt(pixel) {
  const away = (figure) => apart(pixel, middleOf(figure.ring));
  const near = (f) => inside(pixel, f.ring) || away(f) < Math.max(f.radius * 2.2, FINGER_PX * zoom());
  return drawn().filter(near).sort((a, b) => away(a) - away(b))[0];
}

// In set-up any number can be chosen. In play it is one figure and then its target.
export async function tapFigure(id) {
  const { chosen, view } = store;
  aimFrom(figureOf(id).at);
  const pairDone = view.started && chosen.length >= 2;
  if (pairDone) await choose([id]);
  else await choose(chosen.includes(id) ? chosen.filter((other) => other !== id) : [...chosen, id]);
  const ready = store.view.chosen.offers.find((offer) => offer.at_once && !offer.refusal);
  if (ready && !pairDone && !store.view.waiting) act(ready.action);
}

export const tipToy = (pixel) => post("/api/practice/tip", { pixel });

function tap(pixel) {
  if (store.tool) return store.tool.tap?.(pixel);
  const figure = figureAt(pixel);
  if (figure) return tapFigure(figure.id);
  return mayTap() && !store.chosen.length ? tapToy(pixel) : choose([]);
}

// Each kind of drag is { move(trail), end(trail) }.
const stroke = (end) => ({ move: (trail) => sketch(trail), end });

const lasso = stroke((trail) => {
  if (!store.view.started) choose(drawn().filter((figure) => inside(figure.at, trail)).map((figure) => figure.id));
});

// Dragging the ring of a toy that the camera sees corrects the camera. Otherwise it is the move itself.
const ringDrag = (figure) => ({
  move: (trail) => sketch([figure.at, trail.at(-1)], true),
  async end(trail) {
    const [to] = (await locate([trail.at(-1)])) ?? [];
    const followed = figure.in_view && store.camera.status !== "lost";
    if (to) act(followed ? { do: "correct", figures: [figure.id], at: to } : { do: "move", figure: figure.id, to });
  },
});

function toyDrag() {
  let sending = null;
  return {
    move(trail) {
      sending ??= post("/api/practice/drag", { pixel: trail.at(-1) }).then(() => (sending = null));
    },
    async end(trail) {
      await sending;
      await post("/api/practice/drop", { pixel: trail.at(-1) });
    },
  };
}

async function dragFrom(pixel) {
  if (!mayAct()) return null;
  if (store.tool) return store.tool.stroke ? stroke(store.tool.stroke) : null;
  const figure = figureAt(pixel);
  const toy = store.camera.practice && (!figure || figure.in_view);
  if (toy && (await post("/api/practice/grab", { pixel }))?.touched) return toyDrag();
  return figure ? ringDrag(figure) : store.view.started ? null : lasso;
}

export function listenToPointer() {
  const overlay = byId("overlay");
  let press = null;

  const pixelOf = (event) => {
    const box = overlay.getBoundingClientRect();
    const [width, height] = boardSize();
    return [((event.clientX - box.left) / box.width) * width - 0.5, ((event.clientY - box.top) / box.height) * height - 0.5];
  };

  overlay.addEventListener("pointerdown", (event) => {
    if (!store.view || !event.isPrimary) return;
    const pixel = pixelOf(event);
    const tips = store.camera.practice && !store.tool && mayAct();
    if (event.button === 2 && tips) tipToy(pixel);
    if (event.button !== 0) return;
    overlay.setPointerCapture(event.pointerId);
    const hold = () => {
      press = null;
      tipToy(pixel);
    };
    press = { trail: [pixel], timer: tips && event.pointerType !== "mouse" && setTimeout(hold, LONG_PRESS_MS) };
  });
  overlay.addEventListener("pointermove", (event) => {
    const now = press;
    if (!now || !event.isPrimary) return;
    const pixel = pixelOf(event);
    if (!now.drag && apart(pixel, now.trail[0]) < DRAG_PX * zoom()) return;
    clearTimeout(now.timer);
    now.trail.push(pixel);
    now.drag ??= dragFrom(now.trail[0]);
    now.drag.then((drag) => press === now && drag?.move(now.trail));
  });
  overlay.addEventListener("pointerup", async (event) => {
    const done = press;
    if (!done || !event.isPrimary) return;
    press = null;
    clearTimeout(done.timer);
    if (!done.drag) return tap(done.trail[0]);
    sketch([]);
    const every = Math.ceil(done.trail.length / 500);
    (await done.drag)?.end([...done.trail.filter((_, index) => index % every === 0), pixelOf(event)]);
  });
  overlay.addEventListener("pointercancel", () => {
    clearTimeout(press?.timer);
    press = null;
    sketch([]);
  });
  overlay.addEventListener("contextmenu", (event) => store.camera?.practice && event.preventDefault());
}
