// The page as a pair of hands on the practice table. These touch the toys, never the game.

import { post } from "./server.js";

/** @import { Point } from "./geometry.js" */
/** @import { Drag } from "./pointer.js" */
/** @import { Tool } from "./store.js" */

/** @param {Point} pixel */
export const tipToy = (pixel) => post("/api/practice/tip", { pixel });

/**
 * Unlike a tip, it never stands a toy up.
 * @param {Point} pixel
 */
export const fellToy = (pixel) => post("/api/practice/fell", { pixel });

/** @param {Point} pixel */
export const grabToy = async (pixel) => Boolean((await post("/api/practice/grab", { pixel }))?.touched);

/** @returns {Drag} */
export function toyDrag() {
  /** @type {Promise<unknown> | null} */
  let sending = null;
  return {
    move(_, pixel) {
      sending ??= post("/api/practice/drag", { pixel }).then(() => (sending = null));
    },
    async end(_, pixel) {
      await sending;
      await post("/api/practice/drop", { pixel });
    },
  };
}

/**
 * For those who cannot drag.
 * @returns {Tool}
 */
export function movingToys() {
  let held = false;
  return {
    name: "carry",
    hint: "Tap a toy, and then where it goes.",
    async tap(pixel) {
      if (held) await post("/api/practice/drop", { pixel });
      held = !held && (await grabToy(pixel));
    },
  };
}
