// Where the view looks: at the whole table, at the action, or wherever a player has put it.
import { boundsOf, clamp, cornersOf, inside, middleOf } from "./geometry.js";
import { boardSize, cornering } from "./picture.js";
import { moment } from "../play/moment.js";
import { figuresOf, loaded, redraw, store, tasks } from "../page/store.js";
import { frame, presentScale, pull, room, scaleToFit, toPicture } from "./viewport.js";

/** @import { Figure } from "contract" */
// The practice table's lights can be seen only in its picture, and they reach to its edges.
const isLit = () => store.strip.practice || store.light.virtual;

/** @import { Point } from "./geometry.js" */

// By itself it zooms until a base is this many pixels across, and by hand to this many times the whole table.
const CLOSEST_PX = 52;
const CLOSEST_BY_HAND = 8;
// In a figure's radii: how far a toy may stand out of the play area, and how much is shown round the action.
const LEAN = 2.5;
const SURROUNDINGS = 4;

let byHand = false;
let holding = false; // a finger is on the table, so nothing may slide under it
let framed = false;
/** @type {Point[]} */
let errands = []; // stays as it is while the toys are seen to, one by one

export const movedByHand = () => byHand;

/** @param {boolean} down */
export function holdStill(down) {
  holding = down;
  if (!down && loaded()) direct();
}

/** @type {(figures: Figure[], radii: number) => Point[]} */
const around = (figures, radii) =>
  figures.flatMap(({ at, goal, radius }) => cornersOf(boundsOf(goal ? [at, goal] : [at], radius * radii)));

/** @returns {Point[]} */
function wholeTable() {
  const { area, figures, newcomers, live } = store.view.table;
  const [width, height] = boardSize();
  if (cornering() || (live && isLit())) return cornersOf({ left: 0, top: 0, right: width, bottom: height });
  const box = boundsOf(area, width * (live ? 0.015 : 0.006));
  const beside = figures.filter((figure) => figure.drawn && !inside(figure.at, area));
  return [...cornersOf(box), ...around(beside, LEAN), ...newcomers.flat()];
}

// Until a player chooses a seat, the table lies along the board.
function seat() {
  const chosen = localStorage.getItem("seat");
  if (chosen !== null) return Number(chosen) % 4;
  return Number(scaleToFit(wholeTable(), room(), 1) > 1.3 * scaleToFit(wholeTable(), room(), 0));
}

export function turnTable() {
  localStorage.setItem("seat", `${seat() + 1}`);
  showWholeTable();
}

export function showWholeTable() {
  byHand = false;
  redraw();
}

/**
 * Zooms by `factor` as it brings what is under `from` to `to`. Some of the picture always stays in view.
 * @type {(from: Point, to: Point, factor: number) => void}
 */
export function moveByHand(from, to, factor) {
  const [whole, [width, height]] = [scaleToFit(wholeTable(), room()), boardSize()];
  const [x, y] = toPicture([room().right / 2 + from[0] - to[0], room().bottom / 2 + from[1] - to[1]]);
  const lost = x < 0 || y < 0 || x > width || y > height;
  const first = !byHand;
  byHand = true;
  pull(from, lost ? from : to, clamp(presentScale() * factor, whole / 2, whole * CLOSEST_BY_HAND));
  if (first) redraw();
}

/** @param {number} factor */
export function zoomByHand(factor) {
  const middle = middleOf(cornersOf(room()));
  moveByHand(middle, middle, factor);
}

/** @returns {Point[]} */
function action() {
  const { result, waiting, replay } = store.view;
  const due = figuresOf(tasks().flatMap((task) => task.figures));
  const inView = errands.length > 0 && around(due, 1).every((point) => inside(point, errands));
  errands = !due.length ? [] : inView ? errands : cornersOf(boundsOf(around(due, SURROUNDINGS)));
  if (store.tool || store.chosen.length || replay || isLit()) return [];
  if (waiting) return around(figuresOf(waiting.figures), SURROUNDINGS);
  const parties = result?.flights.flatMap(({ attacker, target }) => [attacker, target ?? attacker]) ?? [];
  if (result && moment() === "flying") return around(figuresOf([...parties, ...result.victims]), SURROUNDINGS);
  if (errands.length) return errands;
  return result && moment() === "shown" ? around(figuresOf(result.victims.length ? result.victims : parties), SURROUNDINGS) : [];
}

export function direct() {
  const [table, close, quarters] = [wholeTable(), action(), seat()];
  if (holding || byHand) return;
  const closest = () => Math.max(scaleToFit(table, room(), quarters), CLOSEST_PX / (2 * store.view.table.figures[0].radius));
  if (close.length) frame(close, room(), { quarters, within: table, most: closest() });
  else frame(table, room(), { quarters, atOnce: !framed || cornering() });
  framed = true;
}
