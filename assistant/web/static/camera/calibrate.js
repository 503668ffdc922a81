// Calibrating the table from markers, a sheet of paper, corners or a photo.

import { change } from "../page/changes.js";
import { closeDialog, openDialog } from "../page/dialog.js";
import { button, el, field, fileButton, form, row } from "../page/dom.js";
import { icon } from "../page/icons.js";
import { MM, lengthForm, lengthInput, unitSelect } from "./lengths.js";
import { limits } from "../page/limits.js";
import { sketch } from "../table/overlay.js";
import { useTool } from "../table/pointing.js";
import { upload } from "../page/server.js";
import { complain } from "../page/complaint.js";

/** @import { Point } from "../table/geometry.js" */

const DOUBTS = {
  swapped: "The two lengths look the wrong way round, which would make every distance wrong.",
  misshapen: "The two lengths do not fit the shape that you tapped, which would make every distance wrong.",
};

/** @type {(query?: () => Record<string, string>, done?: () => void) => HTMLElement} */
export const photoButton = (query = () => ({}), done = () => {}) =>
  fileButton([icon("camera"), "Take a photo"], { accept: "image/*", capture: "environment" }, async (file) => {
    complain("");
    if (await upload("/api/photo", file, query())) done();
  });

/** @param {number} markerMm */
export function byPhoto(markerMm) {
  const side = markerField(markerMm);
  return el(
    "div",
    { class: "card" },
    el("h3", null, "With a phone and no webcam"),
    el("p", null, "Lay the four markers, join under Share, and take a photo from above after each move. It is not stored."),
    row(field("Width of a marker (mm)", side), photoButton(() => ({ marker_mm: side.value }), closeDialog)),
  );
}

/** @param {number} value */
const markerField = (value) => el("input", { type: "number", ...limits.marker_mm, step: "any", required: true, value });

/** @param {number} markerMm */
export function byMarkers(markerMm) {
  const side = markerField(markerMm);
  /** @type {(paper: string, label: string) => HTMLElement} */
  const sheet = (paper, label) => el("a", { href: `/markers-${paper}.pdf`, target: "_blank" }, label);
  const span = el("input", { type: "number", min: 1, step: "any" });
  const asked = () => ({ marker_mm: side.valueAsNumber, span_mm: span.valueAsNumber || null });
  const submit = async () => (await change("/api/calibrate/markers", asked())) && closeDialog();
  return el(
    "div",
    { class: "card" },
    el("h3", null, "With markers"),
    el("p", null, "Print them on ", sheet("a4", "A4"), " or ", sheet("letter", "Letter"), ", and lay one flat at each corner, in any order. There is nothing to measure."),
    form(submit, field("Black square (mm)", side), el("button", { class: "go" }, "Find the markers")),
    el(
      "details",
      null,
      el("summary", null, "More exact, with a tape measure"),
      field("From the top left corner of square 0 to that of square 2 (mm)", span),
    ),
  );
}

export function bySheet() {
  /** @type {(paper: "a4" | "letter", name: string) => HTMLElement} */
  function sheet(paper, name) {
    /** @param {Point} pixel */
    const tap = async (pixel) => (await change("/api/calibrate/sheet", { pixel, paper })) && useTool(null);
    return button(`It is ${name}`, () => (closeDialog(), useTool({ name: "sheet", camera: true, hint: "Tap the sheet of paper.", tap })));
  }
  return el(
    "div",
    { class: "card" },
    el("h3", null, "With a sheet of paper"),
    el("p", null, "Lay one white sheet flat in the middle, and tap it. Then you can take it away. It is less exact far from the sheet."),
    row(sheet("a4", "A4"), sheet("letter", "US Letter")),
  );
}

export function byCorners() {
  const [width, depth, units] = [lengthInput(), lengthInput(), unitSelect()];
  function submit() {
    const lengths = [width.valueAsNumber, depth.valueAsNumber];
    const sides = lengths.map((length) => `${length} ${units.value}`);
    tapCorners("rectangle", sides, (pixels) => useCorners(pixels, lengths[0] * MM[units.value], lengths[1] * MM[units.value]));
  }
  return el(
    "div",
    { class: "card" },
    el("h3", null, "With a tape measure"),
    el("p", null, "Measure the table, or any rectangle on it, and tap its four corners. A small one only gives the scale."),
    form(submit, field("First side", width), field("Second side", depth), field("In", units), el("button", null, "Tap the corners")),
  );
}

export const playAreaButton = () => button("Mark the play area", () => tapCorners("play area", [], (pixels) => change("/api/calibrate/area", { pixels })));

/**
 * @param {string} what
 * @param {string[]} sides the lengths of the first two, if they are known
 * @param {(pixels: Point[]) => Promise<object | null>} use null asks for them again
 */
function tapCorners(what, sides, use) {
  /** @type {Point[]} */
  const pixels = [];
  /** @param {number} side */
  const along = (side) => (sides[side] ? `, along the side of ${sides[side]}` : "");
  const hints = [`Tap a corner of the ${what}.`, `Tap the next corner${along(0)}.`, `Tap the third corner${along(1)}.`, "Tap the last corner."];
  const ask = () => useTool({ name: "corners", camera: true, hint: hints[pixels.length], tap });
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
    openDialog("Check the lengths", () => doubt, () => [
      el("p", null, DOUBTS[doubt]),
      row(
        doubt === "swapped" && button("Swap them", () => useCorners(pixels, depth_mm, width_mm), { class: "go" }),
        button("Type them again", () => openDialog("Calibrate", () => null, byCorners)),
        button("They are right", () => useCorners(pixels, width_mm, depth_mm, true)),
      ),
    ]);
  }
  return answer;
}

/** @param {() => void} done */
export const cameraHeightCard = (done) =>
  el(
    "div",
    { class: "card" },
    el("h3", null, "How high is the camera?"),
    el("p", null, "This picture does not show it, and heights cannot be worked out without it. Measure straight down from the lens to the table. With markers, a camera that slants by 20 degrees or more needs no measuring."),
    lengthForm("Height of the lens", "Use it", async (height_mm) => (await change("/api/calibrate/height", { height_mm })) && done()),
  );

export const askCameraHeight = () => openDialog("Camera", () => null, () => cameraHeightCard(closeDialog));
