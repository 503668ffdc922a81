// The camera's picture, and crops of it that point out a figure.

import { coloursOf } from "../page/controls.js";
import { all, el, one } from "../page/dom.js";
import { middleOf } from "./geometry.js";
import { ICONS } from "../page/icons.js";
import { limits } from "../page/limits.js";
import { colourOf, figureOf, store } from "../page/store.js";
import { quarterTurns } from "./viewport.js";

const CROP = 96;
const CLOSE_UP = 280;
// How many of a figure's radii are shown each way.
const NEAR = 2.6;
const SURROUNDINGS = 5.5;
/** @type {ImageBitmap | null} */
let frame = null;
/** @type {number | null} */
let frameNumber = null;
let painted = "";

// Before calibration the picture is shown only to a tool that needs it; the game is then drawn as a plan.
export const cornering = () => Boolean(store.tool?.camera);
const showsCamera = () => store.view.table.live || cornering();
export const boardSize = () => (cornering() && store.camera.size) || store.view.table.size;

/** @param {number | null} number */
export async function loadFrame(number) {
  if (number === frameNumber) return;
  const response = number === null ? null : await fetch("/api/frame.jpg");
  const fresh = response?.ok ? await createImageBitmap(await response.blob()) : null;
  frame?.close();
  [frame, frameNumber] = [fresh, number];
  drawPicture();
  all("canvas.preview", HTMLCanvasElement).forEach(paintPreview);
}

export const paintCrops = () => all("canvas.crop", HTMLCanvasElement).filter((canvas) => canvas.offsetParent).forEach(paintCrop);

export function drawPicture() {
  paintCrops();
  const [width, height] = boardSize();
  const key = [width, height, showsCamera() && frameNumber].join();
  if (key === painted) return;
  painted = key;
  const canvas = one("#picture", HTMLCanvasElement);
  const shrink = Math.min(1, limits.picture_px / Math.max(width, height));
  Object.assign(canvas, { width: Math.round(width * shrink), height: Math.round(height * shrink) });
  Object.assign(canvas.style, { width: `${width}px`, height: `${height}px` });
  if (frame && showsCamera()) canvas.getContext("2d")?.drawImage(frame, 0, 0, canvas.width, canvas.height);
}

/** @param {HTMLCanvasElement} canvas */
function paintPreview(canvas) {
  canvas.hidden = !frame;
  if (!frame) return;
  Object.assign(canvas, { width: 640, height: Math.round((640 * frame.height) / frame.width) });
  canvas.getContext("2d")?.drawImage(frame, 0, 0, canvas.width, canvas.height);
}

export function preview() {
  const canvas = el("canvas", { class: "preview", role: "img", "aria-label": "What the camera sees" });
  paintPreview(canvas);
  return canvas;
}

/** @param {HTMLCanvasElement} canvas */
function paintCrop(canvas) {
  const figure = figureOf(Number(canvas.dataset.figure));
  const pen = canvas.getContext("2d");
  if (!figure || !pen) return;
  const [size, wide] = [canvas.width, canvas.width === CLOSE_UP];
  pen.reset();
  pen.fillStyle = figure.in_view ? "#101828" : colourOf(figure.side);
  pen.fillRect(0, 0, size, size);
  pen.translate(size / 2, size / 2);
  if (!(frame && figure.in_view)) {
    pen.scale(size / 32, size / 32);
    pen.translate(-12, -12);
    Object.assign(pen, { strokeStyle: coloursOf(figure.side)["on-side"], lineWidth: 2, lineCap: "round", lineJoin: "round" });
    return pen.stroke(new Path2D(ICONS[figure.icon]));
  }
  const [[x, y], scale] = [middleOf(figure.ring), size / (2 * figure.radius * (wide ? SURROUNDINGS : NEAR))];
  pen.rotate((quarterTurns() * Math.PI) / 2);
  pen.scale(scale, scale);
  pen.translate(-x, -y + (wide ? 0 : figure.radius * 0.4));
  pen.drawImage(frame, 0, 0, ...store.view.table.size);
  if (!wide) return;
  pen.ellipse(x, y, figure.radius * 2, figure.radius * 2, 0, 0, 2 * Math.PI);
  Object.assign(pen, { strokeStyle: "#ffc93c", lineWidth: 7 / scale }).stroke();
}

/** @type {(id: number, size?: number) => HTMLElement | null} */
export function crop(id, size = CROP) {
  const figure = figureOf(id);
  if (!figure) return null;
  const look = { width: size, height: size, role: "img", "aria-label": figure.name, title: figure.name };
  const canvas = el("canvas", { class: "crop", "data-figure": id, vars: { side: colourOf(figure.side) }, ...look });
  paintCrop(canvas);
  return canvas;
}

/**
 * A toy among its neighbours, with the number that it has on the table.
 * @type {(id: number, number: number) => HTMLElement}
 */
export const closeUp = (id, number) => el("div", { class: "close-up" }, crop(id, CLOSE_UP), el("b", null, `${number}`));
