// Lettering and signs over the picture, and the sketch of a gesture.
import { byId, svg } from "../page/dom.js";
import { middleOf } from "./geometry.js";
import { zoom } from "./viewport.js";

/** @import { Child } from "../page/dom.js" */
/** @import { Point } from "./geometry.js" */

/** @param {Point[]} points */
export const path = (points) => points.map((point) => point.join(",")).join(" ");

/**
 * Drawn the right way up however the table is turned. With no `size`, one unit is a pixel of the screen.
 * @type {(at: Point, size: number | null, kind: string, ...children: Child[]) => SVGElement}
 */
export const upright = ([x, y], size, kind, ...children) =>
  svg("g", { class: `upright ${kind}`, vars: { x: `${x}px`, y: `${y}px`, size: size ?? "var(--px)" } }, children);

/** @type {(text: string, at: Point, kind?: string) => SVGElement} */
export const label = (text, at, kind = "") => upright(at, null, "", svg("text", { class: `label ${kind}` }, text));

/**
 * What a finger is drawing or dragging just now.
 * @type {(points: Point[], dots?: boolean, lengths?: string[]) => void}
 */
export function sketch(points, dots = false, lengths = []) {
  const spots = dots ? points.map(([cx, cy]) => svg("circle", { cx, cy, r: 7 * zoom() })) : [];
  const sides = lengths.slice(0, points.length - 1).map((text, side) => label(text, middleOf(points.slice(side, side + 2))));
  byId("sketch").replaceChildren(svg("polyline", { points: path(points) }), ...spots, ...sides);
}
