// Calibrating the table from markers, corners or a photo.

import { sketch } from "./board.js";
import { closeDialog } from "./dialog.js";
import { button, el, field, fileButton, form, row, select } from "./dom.js";
import { change, complain, post, useTool } from "./store.js";

const MM = { cm: 10, inches: 25.4 };
const CORNER_HINTS = [
  "Tap a corner of the table.",
  "Tap the next corner, along the side you gave first.",
  "Tap the third corner, going on round.",
  "Tap the last corner.",
];

export const photoButton = (query = () => "", done = () => {}) =>
  fileButton("📷 Take a photo", { accept: "image/*", capture: "environment" }, async (file) => {
    complain("");
    if (await post(`/api/photo${query()}`, file)) done();
  });

export function byPhoto(markerMm) {
  const side = markerField(markerMm);
  return el(
    "div",
    { class: "card" },
    el("h3", null, "With a phone and no webcam"),
    el("p", null, "Lay the four markers, join under Share, and take a photo from above after each move. It is not stored."),
    row(field("Width of a marker (mm)", side), photoButton(() => `?marker_mm=${side.value}`, closeDialog)),
  );
}

const markerField = (value) => el("input", { type: "number", min: 10, max: 1000, step: "any", required: true, value });

export function byMarkers(markerMm) {
  const side = markerField(markerMm);
  const sheet = (paper, label) => el("a", { href: `/markers-${paper}.pdf`, target: "_blank" }, label);
  const span = el("input", { type: "number", min: 1, step: "any" });
  const asked = () => ({ marker_mm: side.valueAsNumber, span_mm: span.valueAsNumber || null });
  const submit = async () => (await change("/api/calibrate/markers", asked())) && closeDialog();
  return el(
    "div",
    { class: "card" },
    el("h3", null, "With markers"),
    el("p", null, "Print them on ", sheet("a4", "A4"), " or ", sheet("letter", "Letter"), ", and lay one flat at each corner, clockwise from 0. There is nothing to measure."),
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
  const submit = () => tapCorners([width, depth].map((input) => input.valueAsNumber * MM[units.value]));
  return el(
    "div",
    { class: "card" },
    el("h3", null, "With no printer"),
    el("p", null, "Measure the table, or any rectangle on it, and tap its four corners."),
    form(submit, field("First side", width), field("Second side", depth), field("In", units), el("button", null, "Tap the corners")),
  );
}

function tapCorners([width_mm, depth_mm]) {
  const pixels = [];
  const ask = () => useTool({ name: "corners", camera: true, hint: CORNER_HINTS[pixels.length], tap });
  async function tap(pixel) {
    pixels.push(pixel);
    sketch(pixels, true);
    if (pixels.length < 4) return ask();
    const done = await change("/api/calibrate/corners", { pixels: pixels.splice(0), width_mm, depth_mm });
    sketch([]);
    return done ? useTool(null) : ask();
  }
  closeDialog();
  ask();
}
