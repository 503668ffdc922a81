// The camera's picture, and crops of it that point out a figure.

import { byId, el } from "./dom.js";
import { colourOf, figureOf, store } from "./store.js";

const CROP = 96;
let frame = null;
let frameNumber = null;
let painted = null;

// Before calibration the picture is shown only to a tool that needs it; the game is then drawn as a plan.
export const cornering = () => Boolean(store.tool?.camera);
export const showsCamera = () => store.view.table.live || cornering();
export const boardSize = () => (cornering() && store.camera.size) || store.view.table.size;

export async function loadFrame(number) {
  if (number === frameNumber) return;
  const response = number === null ? null : await fetch("/api/frame.jpg");
  const fresh = response?.ok ? await createImageBitmap(await response.blob()) : null;
  frame?.close();
  [frame, frameNumber] = [fresh, number];
  drawPicture();
  document.querySelectorAll("canvas.preview").forEach(paintPreview);
}

export function drawPicture() {
  document.querySelectorAll("canvas.crop").forEach(paintCrop);
  const [width, height] = boardSize();
  const key = [width, height, showsCamera() && frameNumber].join();
  if (key === painted) return;
  painted = key;
  const canvas = byId("picture");
  const shrink = Math.min(1, 1920 / Math.max(width, height));
  Object.assign(canvas, { width: Math.round(width * shrink), height: Math.round(height * shrink) });
  byId("board").style.setProperty("--shape", width / height);
  if (frame && showsCamera()) canvas.getContext("2d").drawImage(frame, 0, 0, canvas.width, canvas.height);
}

function paintPreview(canvas) {
  canvas.hidden = !frame;
  if (!frame) return;
  Object.assign(canvas, { width: 640, height: Math.round((640 * frame.height) / frame.width) });
  canvas.getContext("2d").drawImage(frame, 0, 0, canvas.width, canvas.height);
}

export function preview() {
  const canvas = el("canvas", { class: "preview", role: "img", "aria-label": "What the camera sees" });
  paintPreview(canvas);
  return canvas;
}

function paintCrop(canvas) {
  const figure = figureOf(Number(canvas.dataset.figure));
  if (!figure) return;
  const pen = canvas.getContext("2d");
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

export function crop(id) {
  const figure = figureOf(id);
  if (!figure) return null;
  const look = { width: CROP, height: CROP, role: "img", "aria-label": figure.name, title: figure.name };
  const canvas = el("canvas", { class: "crop", "data-figure": id, vars: { side: colourOf(figure.side) }, ...look });
  paintCrop(canvas);
  return canvas;
}

export const middleOf = (points) => [0, 1].map((axis) => points.reduce((sum, p) => sum + p[axis], 0) / points.length);
// Sides that share an initial add their last letter: Bk and Bn for Black and Brown.
export function initialOf(side) {
  const names = store.view.sides.map(({ name }) => [...name]);
  const shared = names.some((name, other) => other !== side && name[0] === names[side][0]);
  return names[side][0] + (shared ? names[side].at(-1) : "");
}
export const iconsOf = (figure) =>
  store.view.game.tags.filter((tag) => tag.icon && figure.tags.includes(tag.key)).map((tag) => tag.icon);
