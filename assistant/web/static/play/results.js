// What has just happened: a banner over the table, a line in the dock, and the details behind it.
import { coloursOf, iconButton } from "../page/controls.js";
import { handfuls, rolled } from "../dice/dice.js";
import { button, byId, el, show } from "../page/dom.js";
import { drawBursts, FLIGHT_MS, fly, throwConfetti } from "../table/effects.js";
import { icon } from "../page/icons.js";
import { ruling } from "./offers.js";
import { crop } from "../table/picture.js";
import { play } from "../voice/sounds.js";
import { pauseSpeech } from "../voice/speech.js";
import { figuresOf, redraw, store, tasks } from "../page/store.js";
import { calm } from "../table/viewport.js";

/** @import { Event as GameEvent, Result } from "contract" */

// How long the banner stays, if no toy has to be seen to.
const SHOWN_MS = { hit: 3500, miss: 2200, warning: 4000, plain: 1600, victory: 0 };

/** @type {"flying" | "shown" | null} */
let phase = null;
/** @type {{ key?: string, revision: number, ended: boolean } | null} */
let last = null;
let timer = 0;
let detailed = false;

/** How far the showing of the latest result has got. */
export const moment = () => phase;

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
  fly(flights);
  const shown = () => enter("shown", SHOWN_MS[tone]);
  if (flights.length && !calm()) enter("flying", lead * 1.3, shown);
  else shown();
}

export function drawResults() {
  const { result, ending, latest, log, revision, redo, replay, sides, waiting } = store.view;
  if (last && result?.key !== last.key && result && (!redo || replay)) announce(result);
  else if (last && (last.revision !== revision || !result)) enter(null);
  const won = Boolean(ending) && !phase;
  if (last && won && !last.ended && ending) {
    throwConfetti(ending.winners);
    play("victory");
  }
  if (!ending) byId("confetti").replaceChildren();
  last = { key: result?.key, revision, ended: won };

  document.body.classList.toggle("flying", phase === "flying");
  const due = tasks().flatMap((task) => task.figures);
  // It stays while toys are seen to, or the view would shift under the players' hands as it went.
  const lingers = result && (phase || figuresOf(due).some(({ id, goal }) => goal || result.victims.includes(id)));
  drawBursts(result && lingers && phase !== "flying" ? result.victims.filter((id) => phase || due.includes(id)) : []);
  show(byId("banner"), won ? [ending, sides] : [lingers && result], () => (won ? victory() : lingers && banner(result)));
  const told = result?.headline ?? (log.length && !waiting ? "What has happened" : "");
  show(byId("result"), [told, result?.losses, detailed], () =>
    told && button([el("span", null, el("b", null, told), " ", el("small", null, result?.losses)), icon("list")], toggleDetails, { "aria-expanded": detailed, title: "Details" }),
  );
  byId("details").hidden = !detailed;
  show(byId("details-bar"), null, () => [el("h3", null, "What has happened"), iconButton("cross", "Close the details", toggleDetails)]);
  show(byId("latest"), latest, () => latest.map((event) => eventCard(event, true)));
  show(byId("log"), log, () => log.map((event) => eventCard(event, false)));
}

export const showsDetails = () => detailed;

export function toggleDetails() {
  detailed = !detailed;
  redraw();
}

/** @param {Result} result */
const banner = ({ headline, losses, tone, dice, flights }) =>
  el(
    "div",
    { class: `announcement ${tone}`, vars: { lead: `${flights.length ? FLIGHT_MS * 0.8 : dice.length ? FLIGHT_MS * 0.4 : 0}ms` } },
    el("p", { class: headline.length > 26 ? "big long" : "big" }, headline, losses && el("small", null, losses)),
    dice.length > 0 && handfuls(dice),
  );

function victory() {
  const { ending, prompt } = store.view;
  return el(
    "div",
    { class: "announcement victory", vars: coloursOf(ending?.winners[0] ?? null) },
    icon("trophy"),
    el("p", { class: "big" }, prompt.headline, el("small", null, prompt.hint)),
  );
}

/** @type {(event: GameEvent, pictured: boolean) => HTMLElement} */
const eventCard = (event, pictured) =>
  el(
    "div",
    { class: `event ${event.tone}` },
    pictured && el("span", { class: "crops" }, event.figures.slice(0, 2).map((id) => crop(id))),
    el("div", { class: "grow" }, el("small", null, event.title), el("p", { class: "result" }, event.text), ruling(event.ruling)),
    el("span", { class: "rolls" }, event.dice.map(rolled)),
  );
