// How far the showing of the latest result has got: its dice and missiles, then its banner, and then a win.
import { figuresOf, redraw, store, tasks } from "../page/store.js";
import { FLIGHT_MS } from "../table/effects.js";
import { calm } from "../table/viewport.js";
import { play } from "../voice/sounds.js";
import { pauseSpeech } from "../voice/speech.js";

/** @import { Result } from "contract" */

// How long the banner stays, if no toy has to be seen to.
const SHOWN_MS = { hit: 3500, miss: 3000, warning: 4000, plain: 1600, victory: 0 };

/** @type {"flying" | "shown" | null} */
let phase = null;
/** @type {{ key?: string, revision: number, won: boolean } | null} */
let last = null;
let timer = 0;
let celebrating = false;
let cameAt = -1; // the revision of the latest result

export const moment = () => phase;
export const isWon = () => Boolean(store.view.ending) && !phase;
/** A game that was already over when the page opened is not cheered again. */
export const isCelebrating = () => celebrating;

/** @type {(next: typeof phase, ms?: number, then?: () => void) => void} */
function enter(next, ms = 0, then = () => enter(null)) {
  phase = next;
  clearTimeout(timer);
  if (next) timer = setTimeout(() => (then(), redraw()), ms);
}

export const dismissResult = () => enter(null);

/** @param {Result} result */
function announce({ dice, flights, tone }) {
  const lead = flights.length ? FLIGHT_MS : dice.length ? FLIGHT_MS / 2 : 0;
  if (dice.length) play("dice");
  if (flights.length) play(flights[0].kind, lead * 0.3);
  if (dice.length && (tone === "hit" || tone === "miss")) play(tone, lead * 0.85);
  pauseSpeech(lead);
  const shown = () => enter("shown", SHOWN_MS[tone]);
  if (flights.length && !calm()) enter("flying", lead * 1.3, shown);
  else shown();
}

export function followResults() {
  const { result, revision, redo, replay } = store.view;
  if (last && result?.key !== last.key && result && (!redo || replay)) announce(result);
  else if (last && (last.revision !== revision || !result)) enter(null);
  if (!last || result?.key !== last.key) cameAt = revision;
  const won = isWon();
  if (last && won && !last.won) play("victory");
  celebrating = won && !calm() && (celebrating || last?.won === false);
  last = { key: result?.key, revision, won };
}

const due = () => tasks().flatMap((task) => task.figures);

/** The result that the banner shows. It stays while its toys are seen to. */
export function onShow() {
  const { result } = store.view;
  const sent = store.view.revision === cameAt;
  return result && (phase || figuresOf(due()).some(({ id, goal }) => (goal && sent) || result.victims.includes(id))) ? result : null;
}

export const victims = () => (phase === "flying" ? [] : (onShow()?.victims.filter((id) => phase || due().includes(id)) ?? []));
