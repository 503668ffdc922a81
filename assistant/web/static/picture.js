// The camera's picture, and crops of it that point out a figure.

import { all, byId, el, one } from "./dom.js";
import { middleOf } from "./geometry.js";
import { limits } from "./limits.js";
import { colourOf, figureOf, store } from "./store.js";

/** @import { Figure } from "contract" */

const CROP = 96;
/** @type {ImageBitmap | null} */
let frame = null;
/** @type {number | null} */
let frameNumber = null;
let painted = "";

// Before calibration the picture is shown only to a tool that needs it; the game is then drawn as a plan.
export const cornering = () => Boolean(store.tool?.camera);
export const showsCamera = () => store.view.table.live || cornering();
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

export function drawPicture() {
  all("canvas.crop", HTMLCanvasElement).forEach(paintCrop);
  const [width, height] = boardSize();
  const key = [width, height, showsCamera() && frameNumber].join();
  if (key === painted) return;
  painted = key;
  const canvas = one("#picture", HTMLCanvasElement);
  const shrink = Math.min(1, limits.picture_px / Math.max(width, height));
  Object.assign(canvas, { width: Math.round(width * shrink), height: Math.round(height * shrink) });
  byId("board").style.setProperty("--shape", `${width / height}`);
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
  if (frame && figure.in_view) {
    const scale = frame.width / store.view.table.size[0];
    const [x, y] = middleOf(figure.ring).map((value) => value * scale);
    const half = figure.radius * 2.6 * scale;
    pen.drawImage(frame, x - half, y - half * 1.15, 2 * half, 2 * half, 0, 0, CROP, CROP);
    return;
  }
  pen.fillStyle = colourOf(figure.side);
  pen.fillRect(0, 0, CROP, CROP);
  Object.assign(pen, { fillStyle: "#fff", font: "bold 46px system-ui", textAlign: "center", textBaseline: "middle" });
  pen.fillText(iconsOf(figure)[0] ?? initialOf(figure.side), CROP / 2, CROP / 2 + 3);
}

/** @param {number} id */
export function crop(id) {
  const figure = figureOf(id);
  if (!figure) return null;
  const look = { width: CROP, height: CROP, role: "img", "aria-label": figure.name, title: figure.name };
  const canvas = el("canvas", { class: "crop", "data-figure": id, vars: { side: colourOf(figure.side) }, ...look });
  paintCrop(canvas);
  return canvas;
}

/**
 * Sides that share an initial add their last letter: Bk and Bn for Black and Brown.
 * @param {number} side
 */
export function initialOf(side) {
  const names = store.view.sides.map(({ name }) => [...name]);
  const shared = names.some((name, other) => other !== side && name[0] === names[side][0]);
  return names[side][0] + (shared ? names[side].at(-1) : "");
}

/** @param {Figure} figure */
export const iconsOf = (figure) =>
  store.view.game.tags.filter((tag) => tag.icon && figure.tags.includes(tag.key)).map((tag) => tag.icon);
