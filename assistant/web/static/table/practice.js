// The page as a pair of hands on the practice table. These touch the toys, never the game.

import { whileBusy } from "../page/changes.js";
import { apart } from "./geometry.js";
import { t } from "../page/language.js";
import { post } from "../page/server.js";
import { figuresOf, redraw, store, tasks } from "../page/store.js";

/** @import { Figure } from "contract" */
/** @import { Point } from "./geometry.js" */
/** @import { Drag } from "./pointer.js" */
/** @import { Tool } from "../page/store.js" */

/** @param {Point} pixel */
export const tipToy = (pixel) => post("/api/practice/tip", { pixel });

const MARCH_MS = 6000;

let helpedAt = -1;
let marching = false;

export const hasHelped = () => helpedAt === store.view.revision;

/** Carries, raises and fells the toys that the game is waiting for. */
export async function doChores() {
  helpedAt = store.view.revision;
  await whileBusy(() => handle(figuresOf(tasks().flatMap((task) => task.figures))));
  redraw();
}

/**
 * Unlike a tip, felling never stands a toy up.
 * @param {Figure[]} due
 */
async function handle(due) {
  while (due.length) {
    // A toy goes first if its place is not taken by one that has yet to go.
    const free = due.findIndex(({ id, goal, radius }) => !goal || due.every((other) => other.id === id || apart(other.at, goal) > 2.4 * radius));
    const [{ at, goal, down }] = due.splice(Math.max(0, free), 1);
    if (goal && (await post(down ? "/api/practice/grab" : "/api/practice/raise", { pixel: at }))?.touched) await post(down ? "/api/practice/lay" : "/api/practice/drop", { pixel: goal });
    else if (down) await post("/api/practice/fell", { pixel: at });
  }
}

/**
 * Makes a newcomer's first move, and goes on once the camera has measured it.
 * @param {() => Promise<unknown>} then
 */
export async function march(then) {
  if (marching) return;
  const [{ revision }, deadline] = [store.view, performance.now() + MARCH_MS];
  marching = true;
  await whileBusy(async () => {
    await post("/api/practice/march", {});
    while (performance.now() < deadline && (store.view.tip?.march || store.camera.status !== "settled")) await new Promise((done) => setTimeout(done, 100));
    if (store.view.revision === revision) await then();
  });
  marching = false;
}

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
    hint: t("tools-move-hint"),
    async tap(pixel) {
      if (held) await post("/api/practice/drop", { pixel });
      held = !held && (await grabToy(pixel));
    },
  };
}
