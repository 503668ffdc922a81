// A tape to any spot or along a path.
import { t } from "../page/language.js";
import { limits } from "../page/limits.js";
import { post } from "../page/server.js";
import { figureOf, redraw, store } from "../page/store.js";
import { h } from "../vendor/preact.js";
import { label, path } from "./overlay.js";

/** @import { Tape } from "contract" */
/** @import { Tool } from "../page/store.js" */
/** @import { Point } from "./geometry.js" */

/** @type {{ points: Point[], tape: Tape | null }} */
let laid = { points: [], tape: null };

/**
 * It begins at the chosen figure, if there is one.
 * @returns {Tool}
 */
export function tapeTool() {
  const figure = store.chosen.length === 1 ? figureOf(store.chosen[0]) : undefined;
  /** @type {Point[]} */
  let taps = [];
  /** @param {Point[]} pixels */
  async function lay(pixels) {
    const mine = (laid = { points: figure ? [figure.at, ...pixels] : pixels, tape: laid.tape });
    if (mine.points.length > 1) mine.tape = await post("/api/tape", { pixels, figure: figure?.id ?? null });
    tool.hint = mine.tape ? [mine.tape.text, ...mine.tape.marks.map((mark) => mark.label)].filter(Boolean).join(", ") : t("tools-tape-hint");
    redraw();
  }
  /** @type {Tool} */
  const tool = { name: "tape", hint: t("tools-tape-hint"), tap: (pixel) => lay((taps = [...taps, pixel].slice(-limits.stroke_points))), stroke: (pixels) => ((taps = []), lay(pixels)) };
  laid = { points: [], tape: null };
  return tool;
}

export function LaidTape() {
  const { points, tape } = store.tool?.name === "tape" ? laid : { points: [], tape: null };
  const end = points.at(-1);
  return h(
    "g",
    { id: "tape" },
    h("polyline", { class: "tape", points: path(tape?.points.length ? tape.points : points.length === 1 ? [...points, ...points] : points) }),
    tape?.marks.map((mark) => h("polyline", { class: `mark ${mark.kind}`, points: path(mark.points) })),
    tape && end && label(tape.length, end, "distance raised"),
  );
}
