// Calibrating the table from markers, corners or a photo.

import { change } from "./changes.js";
import { closeDialog } from "./dialog.js";
import { button, byId, el, field, fileButton, form, row, select } from "./dom.js";
import { icon } from "./icons.js";
import { limits } from "./limits.js";
import { sketch } from "./overlay.js";
import { useTool } from "./pointing.js";
import { upload } from "./server.js";
import { complain } from "./toast.js";

/** @import { Point } from "./geometry.js" */

/** @type {Record<string, number>} */
const MM = { cm: 10, inches: 25.4 };
const DOUBTS = {
  swapped: "The two lengths look the wrong way round, which would make every distance wrong. Check them on the outline.",
  misshapen: "The two lengths do not fit the shape that you tapped, so distances may be wrong. Check them on the outline.",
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

export function byCorners() {
  const length = () => el("input", { type: "number", min: 1, step: "any", required: true });
  const [width, depth] = [length(), length()];
  const units = select(Object.keys(MM).map((name) => [name, name]), "cm", () => {});
  const submit = () => tapCorners([width.valueAsNumber, depth.valueAsNumber], units.value);
  return el(
    "div",
    { class: "card" },
    el("h3", null, "With no printer"),
    el("p", null, "Measure the table, or any rectangle on it, and tap its four corners."),
    form(submit, field("First side", width), field("Second side", depth), field("In", units), el("button", null, "Tap the corners")),
  );
}

/**
 * @param {[number, number]} lengths
 * @param {string} units
 */
function tapCorners(lengths, units) {
  /** @type {Point[]} */
  const pixels = [];
  const sides = lengths.map((length) => `${length} ${units}`);
  const hints = [
    "Tap a corner of the table.",
    `Tap the next corner, along the side of ${sides[0]}.`,
    `Tap the third corner, along the side of ${sides[1]}.`,
    "Tap the last corner.",
  ];
  const ask = () => useTool({ name: "corners", camera: true, hint: hints[pixels.length], tap });
  /** @type {(pixel: Point) => Promise<void>} */
  async function tap(pixel) {
    pixels.push(pixel);
    sketch(pixels, true, sides);
    if (pixels.length < 4) return ask();
    const done = await useCorners(pixels.splice(0), [lengths[0] * MM[units], lengths[1] * MM[units]]);
    sketch([]);
    return done ? useTool(null) : ask();
  }
  closeDialog();
  ask();
}

/**
 * The calibration is used whatever the doubt, and the warning stays until it is answered.
 * @type {(pixels: Point[], lengths: [number, number]) => Promise<object | null>}
 */
async function useCorners(pixels, [width_mm, depth_mm]) {
  const answer = await change("/api/calibrate/corners", { pixels, width_mm, depth_mm });
  if (answer?.doubt) {
    const swap = answer.doubt === "swapped" ? [button("Swap them", () => useCorners(pixels, [depth_mm, width_mm]))] : [];
    byId("toast").replaceChildren(el("span", { class: "doubt" }, DOUBTS[answer.doubt]), ...swap, button("Keep them", () => complain("")));
  }
  return answer;
}
