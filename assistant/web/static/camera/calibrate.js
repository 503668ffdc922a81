// Measuring the table: by a sheet of paper, markers, corners or a photo.
import { change } from "../page/changes.js";
import { complain } from "../page/complaint.js";
import { button, card, field, fileButton, folded, form, pictured, row } from "../page/controls.js";
import { closeDialog, isDialogOpen, openDialog } from "../page/dialog.js";
import { icon } from "../page/icons.js";
import { locale, t } from "../page/language.js";
import { limits } from "../page/limits.js";
import { upload } from "../page/server.js";
import { redraw, store } from "../page/store.js";
import { sketch } from "../table/overlay.js";
import { useTool } from "../table/pointing.js";
import { useState } from "../vendor/hooks.js";
import { h } from "../vendor/preact.js";
import { lengthField, lengthForm, MM, unitField } from "./lengths.js";

/** @import { Step, Tool } from "../page/store.js" */
/** @import { Point } from "../table/geometry.js" */
/** @typedef {keyof typeof WAYS} Way */

const WAYS = /** @type {const} */ ({ sheet: "paper", markers: "marker", corners: "tape" });
// A sheet of the other size may pass for it, and would put every length out.
const LETTER_LANDS = ["US", "CA", "MX", "CL", "CO", "CR", "DO", "GT", "PA", "PH", "PR", "SV", "VE"];

/** @type {Way} */
let way = store.role === "host" ? "sheet" : "markers";
/** @type {"a4" | "letter"} */
let paper = LETTER_LANDS.includes(new Intl.Locale(navigator.language).maximize().region ?? "") ? "letter" : "a4";

/** @type {(query?: Record<string, string>, done?: () => void) => object} */
export const photoButton = (query = {}, done = () => {}) =>
  fileButton([icon("camera"), t("calibrate-take-photo")], { accept: "image/*", capture: "environment" }, async (file) => {
    complain("");
    if (await upload("/api/photo", file, query)) done();
  });

const markerSize = () => ({ name: "side", type: "number", ...limits.marker_mm, step: "any", required: true, defaultValue: store.camera.marker_mm });

export function ByPhoto() {
  const [marker_mm, setSize] = useState(`${store.camera.marker_mm}`);
  /** @param {{ currentTarget: HTMLInputElement }} event */
  const onInput = ({ currentTarget }) => setSize(currentTarget.value);
  return [h("p", null, t("calibrate-photo-how")), row(field(t("calibrate-marker-size"), h("input", { ...markerSize(), onInput })), photoButton({ marker_mm }, closeDialog))];
}

/** @param {Point} pixel */
const tapSheet = async (pixel) => (await change("/api/calibrate/sheet", { pixel, paper })) && useTool(null);

/**
 * While set-up asks for the table's size, it shows the camera's picture, and a tap on that is a tap on the sheet.
 * @type {Tool}
 */
export const measuringTool = { name: "measuring", hint: "", camera: true, guided: true, tap: (pixel) => way === "sheet" && tapSheet(pixel) };

/** @returns {Step | undefined} */
export function sheetStep() {
  const { size } = store.camera;
  return size && way === "sheet" && store.tool === measuringTool ? { label: t("calibrate-sheet-in-middle"), icon: "target", press: () => tapSheet([size[0] / 2, size[1] / 2]) } : undefined;
}

function bySheet() {
  const take = () => (closeDialog(), useTool({ name: "sheet", camera: true, hint: t("calibrate-tap-sheet"), tap: tapSheet }));
  const sizes = /** @type {const} */ (["a4", "letter"]).map((size) => button(t("calibrate-paper", { size }), () => ((paper = size), redraw()), { "aria-pressed": size === paper }));
  return [
    h("div", { class: "shown" }, h("img", { src: "/static/camera/sheet.svg", alt: "" }), h("p", null, t("calibrate-sheet-how"))),
    row(sizes, (store.tool !== measuringTool || isDialogOpen()) && button(t("calibrate-use-sheet"), take, { class: "go" })),
    h("p", { class: "detail" }, t("calibrate-sheet-note")),
  ];
}

function byMarkers() {
  /** @param {(name: string) => string} typed */
  const find = async (typed) => (await change("/api/calibrate/markers", { marker_mm: Number(typed("side")), span_mm: Number(typed("span")) || null })) && closeDialog();
  const sheets = ["a4", "letter"].map((size) => h("a", { class: "button", href: `/markers-${size}.pdf?language=${locale}`, target: "_blank" }, t("calibrate-print", { size })));
  return [
    h("p", null, t("calibrate-markers-how")),
    row(sheets),
    form(
      find,
      field(t("calibrate-marker-size"), h("input", markerSize())),
      h("button", { class: "go" }, t("calibrate-find-markers")),
      folded(t("calibrate-more-exact"), field(t("calibrate-span"), h("input", { name: "span", type: "number", min: 1, step: "any" }))),
    ),
  ];
}

function byCorners() {
  /** @param {(name: string) => string} typed */
  function ask(typed) {
    const [unit, width, depth] = [typed("unit"), Number(typed("width")), Number(typed("depth"))];
    const sides = [width, depth].map((length) => t("lengths-typed", { length, unit }));
    tapCorners("rectangle", sides, (pixels) => useCorners(pixels, width * MM[unit], depth * MM[unit]));
  }
  return [
    h("p", null, t("calibrate-corners-how")),
    h("div", { class: "sides-of-table" }, form(ask, lengthField(t("calibrate-first-side"), "width"), lengthField(t("calibrate-second-side"), "depth"), unitField(), h("button", { class: "go" }, t("calibrate-tap-corners")))),
  ];
}

/** Only the laptop sees beyond the play area, so a phone has the markers alone. */
export function Measuring() {
  const host = store.role === "host";
  const ways = /** @type {Way[]} */ (Object.keys(WAYS)).map((name) => pictured(WAYS[name], t(`calibrate-by-${name}`), () => ((way = name), redraw()), { "aria-pressed": name === way }));
  const markArea = () => tapCorners("area", [], (pixels) => change("/api/calibrate/area", { pixels }));
  return [
    host && h("div", { class: "segments", role: "group", "aria-label": t("calibrate-ways") }, ways),
    h("div", { key: way, class: "stack" }, { sheet: bySheet, markers: byMarkers, corners: byCorners }[way]()),
    host ? store.camera.calibrated && row(button(t("calibrate-play-area"), markArea)) : h("p", { class: "detail" }, t("calibrate-on-laptop")),
  ];
}

/**
 * @param {"rectangle" | "area"} what
 * @param {string[]} sides the lengths of the first two, if they are known
 * @param {(pixels: Point[]) => Promise<object | null>} use null asks for them again
 */
function tapCorners(what, sides, use) {
  /** @type {Point[]} */
  const pixels = [];
  function ask() {
    const [corner, side] = [pixels.length + 1, sides[pixels.length - 1]];
    useTool({ name: "corners", camera: true, hint: side ? t("calibrate-corner-along", { corner, side }) : corner > 1 ? t("calibrate-corner", { corner }) : t("calibrate-first-corner", { what }), tap });
  }
  /** @type {(pixel: Point) => Promise<void>} */
  async function tap(pixel) {
    pixels.push(pixel);
    sketch(pixels, true, sides);
    if (pixels.length < 4) return ask();
    const done = await use(pixels.splice(0));
    sketch([]);
    return done ? useTool(null) : ask();
  }
  closeDialog();
  ask();
}

/**
 * Lengths that do not fit are not used until the players have settled them.
 * @type {(pixels: Point[], width_mm: number, depth_mm: number, sure?: boolean) => Promise<object | null>}
 */
async function useCorners(pixels, width_mm, depth_mm, sure = false) {
  const answer = await change("/api/calibrate/corners", { pixels, width_mm, depth_mm, sure });
  const doubt = answer?.doubt;
  if (answer && !doubt) closeDialog();
  if (doubt) {
    openDialog(t("calibrate-check"), () => [
      h("p", null, t(`calibrate-doubt-${doubt}`)),
      row(
        doubt === "swapped" && button(t("calibrate-swap"), () => useCorners(pixels, depth_mm, width_mm), { class: "go" }),
        button(t("calibrate-type-again"), () => openDialog(t("calibrate-title"), byCorners)),
        button(t("calibrate-lengths-right"), () => useCorners(pixels, width_mm, depth_mm, true)),
      ),
    ]);
  }
  return answer;
}

/** @param {() => void} done */
export const cameraHeightCard = (done) =>
  card(
    "",
    h("h3", null, t("calibrate-height")),
    h("p", null, t("calibrate-height-how")),
    lengthForm(t("calibrate-lens-height"), t("camera-use-it"), async (height_mm) => (await change("/api/calibrate/height", { height_mm })) && done()),
  );

export const askCameraHeight = () => openDialog(t("menu-camera"), () => cameraHeightCard(closeDialog));
