// The scale of whatever is drawn over the picture, its lettering, and the sketch of a gesture.

import { byId, svg } from "./dom.js";
import { clamp, middleOf } from "./geometry.js";
import { boardSize } from "./picture.js";

/** @import { Point } from "./geometry.js" */

// Picture pixels to one screen pixel.
export const zoom = () => boardSize()[0] / (byId("board").clientWidth || 1);
// The same for lines and lettering, which are finer on a small screen.
export const unit = () => zoom() * Math.min(1.3, 0.35 + byId("board").clientWidth / 1300);

/** @param {Point[]} points */
export const path = (points) => points.map((point) => point.join(",")).join(" ");
/** @type {(text: string, at: Point, kind?: string) => SVGElement} */
export const label = (text, [x, y], kind = "") => svg("text", { x, y, class: `label ${kind}` }, text);

/**
 * A play area may reach the picture's edge, where a label would be cut off.
 * @type {(at: Point) => Point}
 */
export function inView([x, y]) {
  const [width, height] = boardSize();
  const [across, down] = [70 * unit(), 16 * unit()];
  return [clamp(x, across, width - across), clamp(y, down, height - down)];
}

/**
 * What a finger is drawing or dragging just now.
 * @type {(points: Point[], dots?: boolean, lengths?: string[]) => void}
 */
export function sketch(points, dots = false, lengths = []) {
  const spots = dots ? points.map(([cx, cy]) => svg("circle", { cx, cy, r: 7 * zoom() })) : [];
  const sides = lengths.slice(0, points.length - 1).map((text, side) => label(text, inView(middleOf(points.slice(side, side + 2)))));
  byId("sketch").replaceChildren(svg("polyline", { points: path(points) }), ...spots, ...sides);
}
