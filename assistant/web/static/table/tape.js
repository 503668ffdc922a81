// A tape to any spot or along a path, and a free pool of dice, for playing by any rulebook.
import { act } from "../page/changes.js";
import { pictured } from "../page/controls.js";
import { byId, el, field, form, select, show, svg } from "../page/dom.js";
import { icon } from "../page/icons.js";
import { limits } from "../page/limits.js";
import { label, path } from "./overlay.js";
import { useTool } from "./pointing.js";
import { post } from "../page/server.js";
import { figureOf, mayAct, redraw, store } from "../page/store.js";

/** @import { Tape } from "contract" */
/** @import { Point } from "./geometry.js" */
/** @import { Tool } from "../page/store.js" */

const HINT = "Tap each turn of the tape, or draw along a path.";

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
    tool.hint = mine.tape ? [mine.tape.text, ...mine.tape.marks.map((mark) => mark.label)].filter(Boolean).join(", ") : HINT;
    redraw();
  }
  /** @type {Tool} */
  const tool = { name: "tape", hint: HINT, tap: (pixel) => lay((taps = [...taps, pixel].slice(-limits.stroke_points))), stroke: (pixels) => ((taps = []), lay(pixels)) };
  laid = { points: [], tape: null };
  return tool;
}

export function drawTape() {
  const { points, tape } = store.tool?.name === "tape" ? laid : { points: [], tape: null };
  const end = points.at(-1);
  show(byId("tape"), [points, tape], () => [
    svg("polyline", { class: "tape", points: path(tape?.points.length ? tape.points : points.length === 1 ? [...points, ...points] : points) }),
    tape?.marks.map((mark) => svg("polyline", { class: `mark ${mark.kind}`, points: path(mark.points) })),
    tape && end && label(tape.text.split(" along")[0], end, "distance raised"),
  ]);
  const { game, started, waiting, sides } = store.view;
  const wanted = game.pool && started && !waiting && mayAct();
  show(byId("pool"), [wanted, sides], () => wanted && poolCard());
}

const last = { side: 0, number: 2, sides: 6, needs: "" };

function poolCard() {
  const number = el("input", { type: "number", required: true, min: 1, max: limits.pool, value: last.number });
  const needs = el("input", { type: "number", min: 2, max: 100, value: last.needs, placeholder: "total" });
  function roll() {
    Object.assign(last, { number: number.valueAsNumber, needs: needs.value });
    act({ do: "roll_pool", side: last.side, number: last.number, sides: last.sides, hit_on: needs.valueAsNumber || null });
  }
  const kinds = select(limits.pool_sides.map((sides) => [sides, `d${sides}`]), last.sides, (sides) => (last.sides = sides));
  const who = select(store.view.sides.map(({ name }, side) => [side, name]), last.side, (side) => (last.side = side));
  return el(
    "div",
    { class: "card" },
    pictured("ruler", "Tape", () => useTool(tapeTool())),
    el("details", null, el("summary", null, "Roll some dice"), form(roll, field("Dice", number), field("Kind", kinds), field("Needing", needs), field("For", who), el("button", { class: "go" }, icon("dice"), "Roll"))),
  );
}
