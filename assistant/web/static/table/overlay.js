// Lettering and signs over the picture, and the sketch of a gesture.
import { useState } from "../vendor/hooks.js";
import { h } from "../vendor/preact.js";
import { middleOf } from "./geometry.js";
import { zoom } from "./viewport.js";

/** @import { ComponentChildren, VNode } from "../vendor/preact.js" */
/** @import { Point } from "./geometry.js" */
/** @typedef {{ points: Point[], dots?: boolean, lengths?: string[] }} Sketched */

/** @param {Point[]} points */
export const path = (points) => points.map((point) => point.join(",")).join(" ");

/**
 * Drawn the right way up however the table is turned. With no `size`, one unit is a pixel of the screen.
 * @type {(at: Point, size: number | null, kind: string, ...children: ComponentChildren[]) => VNode}
 */
export const upright = ([x, y], size, kind, ...children) =>
  h("g", { class: `upright ${kind}`, style: { "--x": `${x}px`, "--y": `${y}px`, "--size": size ?? "var(--px)" } }, ...children);

/** @type {(text: string, at: Point, kind?: string) => VNode} */
export const label = (text, at, kind = "") => upright(at, null, "", h("text", { class: `label ${kind}` }, text));

/** @type {(sketched: Sketched) => void} */
let show = () => {};

/**
 * What a finger is drawing or dragging just now. Nothing else is drawn again for it.
 * @type {(points: Point[], dots?: boolean, lengths?: string[]) => void}
 */
export const sketch = (points, dots, lengths) => show({ points, dots, lengths });

export function Sketch() {
  const [{ points, dots, lengths = [] }, set] = useState(/** @type {Sketched} */ ({ points: [] }));
  show = set;
  return h(
    "g",
    { id: "sketch" },
    h("polyline", { points: path(points) }),
    dots && points.map(([cx, cy]) => h("circle", { cx, cy, r: 7 * zoom() })),
    lengths.slice(0, points.length - 1).map((text, side) => label(text, middleOf(points.slice(side, side + 2)))),
  );
}
