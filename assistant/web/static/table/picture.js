// The camera's picture, and crops of it that point out a figure.
import { ICONS } from "../page/icons.js";
import { inLanguage, t } from "../page/language.js";
import { limits } from "../page/limits.js";
import { coloursOf } from "../page/sides.js";
import { colourOf, figureOf, store } from "../page/store.js";
import { useLayoutEffect, useRef } from "../vendor/hooks.js";
import { h } from "../vendor/preact.js";
import { middleOf } from "./geometry.js";
import { quarterTurns } from "./viewport.js";

/** @import { Figure } from "contract" */
/** @import { Props } from "../page/controls.js" */
/** @typedef {(canvas: HTMLCanvasElement) => void} Painter */

const CROP = 128;
const CLOSE_UP = 280;
// How many of a figure's radii are shown each way.
const NEAR = 2.6;
const SURROUNDINGS = 5.5;
/** @type {ImageBitmap | null} */
let frame = null;
/** @type {number | null} */
let frameNumber = null;
/** @type {Map<HTMLCanvasElement, Painter>} */
const painters = new Map();

// Before calibration the picture is shown only to a tool that needs it; the game is then drawn as a plan.
export const cornering = () => Boolean(store.tool?.camera);
const showsCamera = () => store.view.table.live || cornering();
export const boardSize = () => (cornering() && store.camera.size) || store.view.table.size;

/** @param {number | null} number */
export async function loadFrame(number) {
  if (number === frameNumber) return;
  const response = number === null ? null : await fetch("/api/frame.jpg", { headers: inLanguage });
  const fresh = response?.ok ? await createImageBitmap(await response.blob()) : null;
  frame?.close();
  [frame, frameNumber] = [fresh, number];
  painters.forEach((paint, canvas) => paint(canvas));
}

/**
 * It is painted at each new frame, and whenever anything that it `shows` changes.
 * @param {{ paint: Painter, shows: unknown[], props: Props }} props
 */
function Canvas({ paint, shows, props }) {
  const node = useRef(/** @type {HTMLCanvasElement | null} */ (null));
  useLayoutEffect(() => {
    const canvas = /** @type {HTMLCanvasElement} */ (node.current);
    painters.set(canvas, paint);
    paint(canvas);
    return () => void painters.delete(canvas);
  }, shows);
  return h("canvas", { ref: node, ...props });
}

/** @type {(canvas: HTMLCanvasElement, size: number[], longest: number) => void} */
function fill(canvas, [width, height], longest) {
  const shrink = Math.min(1, longest / Math.max(width, height));
  Object.assign(canvas, { width: Math.round(width * shrink), height: Math.round(height * shrink) });
  if (frame) canvas.getContext("2d")?.drawImage(frame, 0, 0, canvas.width, canvas.height);
}

export function picture() {
  const [[width, height], shown] = [boardSize(), showsCamera()];
  /** @type {Painter} */
  const paint = (canvas) => (shown ? fill(canvas, [width, height], limits.picture_px) : void (canvas.width = 1));
  return h(Canvas, { paint, shows: [width, height, shown], props: { id: "picture", "aria-hidden": true, style: { width: `${width}px`, height: `${height}px` } } });
}

/** @type {Painter} */
function paintPreview(canvas) {
  canvas.hidden = !frame;
  if (frame) fill(canvas, [frame.width, frame.height], 640);
}

export const preview = () => h(Canvas, { paint: paintPreview, shows: [], props: { class: "preview", role: "img", "aria-label": t("table-camera-sees") } });

/**
 * How far its crop shows each way. Toys that play together are about as tall, however wide their bases.
 * @param {Figure} figure
 */
function reachOf({ radius }) {
  const radii = store.view.table.figures.map((each) => each.radius).sort((a, b) => a - b);
  return Math.max(NEAR * radii[radii.length >> 1], 1.6 * radius);
}

/** @type {(canvas: HTMLCanvasElement, figure: Figure) => void} */
function paintCrop(canvas, figure) {
  const pen = canvas.getContext("2d");
  if (!pen) return;
  const [size, wide] = [canvas.width, canvas.width === CLOSE_UP];
  pen.reset();
  pen.fillStyle = figure.in_view ? "#101828" : colourOf(figure.side);
  pen.fillRect(0, 0, size, size);
  pen.translate(size / 2, size / 2);
  if (!(frame && figure.in_view)) {
    pen.scale(size / 32, size / 32);
    pen.translate(-12, -12);
    Object.assign(pen, { strokeStyle: coloursOf(figure.side)["--on-side"], lineWidth: 2, lineCap: "round", lineJoin: "round" });
    return pen.stroke(new Path2D(ICONS[figure.icon]));
  }
  const [[x, y], scale] = [middleOf(figure.ring), size / (2 * (wide ? figure.radius * SURROUNDINGS : reachOf(figure)))];
  pen.rotate((quarterTurns() * Math.PI) / 2);
  pen.scale(scale, scale);
  pen.translate(-x, -y + (wide ? 0 : reachOf(figure) * 0.17));
  pen.drawImage(frame, 0, 0, ...store.view.table.size);
  if (!wide) return;
  pen.ellipse(x, y, figure.radius * 2, figure.radius * 2, 0, 0, 2 * Math.PI);
  Object.assign(pen, { strokeStyle: "#ffc93c", lineWidth: 7 / scale }).stroke();
}

/**
 * @param {number} id
 * @param {number} [size]
 */
export function crop(id, size = CROP) {
  const figure = figureOf(id);
  if (!figure) return null;
  const props = { class: "crop", "data-figure": id, style: coloursOf(figure.side), width: size, height: size, role: "img", "aria-label": figure.name, title: figure.name };
  return h(Canvas, { key: id, paint: (canvas) => paintCrop(canvas, figure), shows: [figure, quarterTurns()], props });
}

/**
 * A toy among its neighbours, with the number that it has on the table.
 * @param {number} id
 * @param {number} number
 */
export const closeUp = (id, number) => h("div", { class: "close-up", key: id }, crop(id, CLOSE_UP), h("b", null, number));
