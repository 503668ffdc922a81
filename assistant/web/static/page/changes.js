// Changing the game, and fetching the pulse and the view that follow.

import { pressActed } from "./presses.js";
import { get, post, tell } from "./server.js";
import { heard, mayAct, redraw, store } from "./store.js";
import { complain } from "./complaint.js";

/** @import { Doing, Posts, Pulse } from "contract" */
/** @import { Answered, Manner } from "./server.js" */

let asked = 0;
let newest = Promise.resolve();

/**
 * Resolves once the page shows the game as it is now, even if a later call overtakes this one.
 * @returns {Promise<void>}
 */
export function refresh() {
  const mine = ++asked;
  const query = new URLSearchParams(store.chosen.map((id) => ["chosen", `${id}`]));
  if (store.step !== null) query.set("step", `${store.step}`);
  if (store.hinted === heard.view?.revision) query.set("hint", "");
  newest = get("/api/view", query).then((view) => {
    if (mine !== asked) return newest;
    if (view.hint && store.hinted !== view.revision) return ((store.hinted = null), refresh()); // play has gone on
    if (store.hinted !== view.revision) store.hinted = null;
    heard.view = view;
    store.chosen = view.chosen.ids;
    redraw();
  });
  return newest;
}

/**
 * The view and the picture are fetched when their own numbers change.
 * @param {Pulse} pulse
 */
const drawnFrom = ({ version, frame, ...rest }) => JSON.stringify(rest);

const pulses = { asked: 0, taken: 0 };

/**
 * Fetches the pulse, and the view too if that says it has changed.
 * @param {boolean} [changed] by this page, so that the view is wanted anyway
 * @returns {Promise<Pulse>}
 */
export async function catchUp(changed = false) {
  const mine = ++pulses.asked;
  const answer = await get("/api/pulse");
  const before = heard.pulse;
  const pulse = before && mine < pulses.taken ? before : answer; // a slow answer must not undo a later one
  pulses.taken = Math.max(mine, pulses.taken);
  if (before && pulse.camera.practice !== before.camera.practice) {
    location.reload(); // it is another table
    return new Promise(() => {});
  }
  const mirrored = store.bigScreen && `${pulse.spotlight.chosen}` !== `${before?.spotlight.chosen}`;
  const stale = changed || store.offline || mirrored || pulse.version !== heard.view?.version;
  if (mirrored) store.chosen = pulse.spotlight.chosen;
  heard.pulse = pulse;
  store.offline = "";
  if (stale) await refresh();
  else if (!before || drawnFrom(pulse) !== drawnFrom(before)) redraw();
  return pulse;
}

/** @param {number[]} ids */
export function choose(ids) {
  store.chosen = ids;
  redraw();
  return whileBusy(refresh);
}

let mirrored = "";

/** The big screen shows whatever a player last chose. */
export function mirrorChoice() {
  if (store.role === "viewer" || mirrored === `${store.chosen}`) return;
  mirrored = `${store.chosen}`;
  tell("/api/spotlight/choose", { figures: store.chosen });
}

let errands = 0;

/**
 * The page shows that it is busy until the last of any such work is done.
 * @type {<T>(work: () => Promise<T>) => Promise<T>}
 */
export async function whileBusy(work) {
  document.body.classList.toggle("busy", ++errands > 0);
  try {
    return await work();
  } finally {
    document.body.classList.toggle("busy", --errands > 0);
  }
}

/** @type {Promise<unknown>} */
let queue = Promise.resolve();
/**
 * The changes that are on their way. Each has a revision once it has been sent.
 * @type {Map<string, { revision?: number }>}
 */
const inFlight = new Map();

/**
 * Changes go one at a time, each with the revision then on show unless it names its own.
 * The same one twice over is a double tap, unless the page already shows what the first did:
 * the pulse can bring that sooner than the answer.
 * @template {keyof Posts} Path
 * @param {Path} path
 * @param {Omit<Posts[Path]["body"], "revision"> & { revision?: number }} body
 * @param {Manner} [manner]
 * @returns {Promise<Answered<Posts[Path]["answer"]>>}
 */
export function change(path, body, manner) {
  const key = JSON.stringify([path, { ...body, revision: undefined }]);
  const twin = inFlight.get(key);
  const repeated = twin && (twin.revision === undefined || twin.revision === heard.view?.revision);
  if (repeated || store.role === "viewer") return Promise.resolve(null);
  if (!manner?.unasked) pressActed(); // now, since it may have to wait its turn
  /** @type {{ revision?: number }} */
  const mine = {};
  inFlight.set(key, mine);
  const done = queue.then(async () => {
    complain("");
    mine.revision = body.revision ?? heard.view?.revision;
    const answer = await post(path, /** @type {Posts[Path]["body"]} */ ({ ...body, ...mine }), manner);
    await catchUp(true).catch(() => {}); // or the next press would mean what it did before this one
    if (inFlight.get(key) === mine) inFlight.delete(key);
    return answer;
  });
  queue = done;
  return whileBusy(() => done);
}

/** @type {(action: Doing["action"], forced?: boolean) => Promise<object | null>} */
export const act = async (action, forced = false) =>
  mayAct() ? change("/api/act", { action, forced }, { allow: () => act(action, true) }) : null;
