// Finding places on the picture where a badge or a label hides no toy and no other mark, and is not cut by the edge.
import { apart, clamp, middleOf } from "./geometry.js";
import { quarterTurns, room, toBoard, turned, zoom } from "./viewport.js";

/** @import { Figure } from "contract" */
/** @import { Point } from "./geometry.js" */

// Seen from above, a toy is about this many times as wide as its base.
const TOY = 1.3;
// Toys lean up the picture, so below them is tried first. In eighths of a turn from the right.
const WAYS = [2, 1, 3, 0, 4, 7, 5];

/** @type {(figures: Figure[], live: boolean) => { beside: (figure: Figure, radius: number) => Point | undefined, fits: (text: string, at: Point) => boolean }} */
export function labelPlacement(figures, live) {
  const taken = figures.flatMap(({ at, ring, radius }) => [at, middleOf(ring)].map((spot) => ({ spot, radius: radius * (live ? TOY : 1) })));
  return {
    beside(figure, radius) {
      const away = figure.radius * (live ? TOY : 1) + radius * 1.02;
      /** @type {(way: number) => Point} */
      const spotOf = (way) => [figure.at[0] + away * Math.cos((way * Math.PI) / 4), figure.at[1] + away * Math.sin((way * Math.PI) / 4)];
      const spot = WAYS.map(spotOf).find((tried) => taken.every((other) => apart(tried, other.spot) >= other.radius + radius * 0.98));
      if (spot) taken.push({ spot, radius });
      return spot;
    },
    fits(text, at) {
      const high = 9 * zoom();
      const wide = Math.max(high, text.length * 3.8 * zoom());
      const [[across, down], { right, bottom }, [halfWide, halfHigh]] = [toBoard(at), room(), [wide / zoom(), high / zoom()]];
      const whole = across === clamp(across, halfWide, right - halfWide) && down === clamp(down, halfHigh, bottom - halfHigh);
      const clear = whole && taken.every(({ spot, radius }) => {
        const [x, y] = turned([spot[0] - at[0], spot[1] - at[1]]);
        return Math.hypot(x - clamp(x, -wide, wide), y - clamp(y, -high, high)) >= radius;
      });
      for (let x = high - wide; clear && x < wide; x += high) {
        const [dx, dy] = turned([x, 0], -quarterTurns());
        taken.push({ spot: [at[0] + dx, at[1] + dy], radius: high });
      }
      return clear;
    },
  };
}
