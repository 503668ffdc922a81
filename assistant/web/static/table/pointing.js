// Asking the players to point at the table.

import { post } from "../page/server.js";
import { redraw, store } from "../page/store.js";

/** @import { Point } from "./geometry.js" */
/** @import { Tool } from "../page/store.js" */

/** @param {Tool | null} tool */
export function useTool(tool) {
  store.tool = tool;
  redraw();
}

/**
 * From the picture's pixels to the table's millimetres.
 * @param {Point[]} pixels
 */
export const locate = async (pixels) => (await post("/api/locate", { pixels }))?.points;

/** @type {(hint: string, use: (point: Point) => void) => void} */
export function askForPoint(hint, use) {
  useTool({
    name: "point",
    hint,
    async tap(pixel) {
      useTool(null);
      const points = await locate([pixel]);
      if (points) use(points[0]);
    },
  });
}
