// What has happened: shown large, kept in a list, and spoken.

import { rolled } from "./dice.js";
import { byId, el, show } from "./dom.js";
import { ruling } from "./offers.js";
import { crop } from "./picture.js";
import { store } from "./store.js";

/** @import { Event as GameEvent } from "contract" */

const MOST_SPOKEN = 4;
/** @type {Partial<Record<GameEvent["tone"], string>>} */
const SIGNS = { hit: "💥", miss: "💨", warning: "⚠️", victory: "🏆" };

/** @type {(event: GameEvent, pictured: boolean) => HTMLElement} */
const eventCard = (event, pictured) =>
  el(
    "div",
    { class: `event ${event.tone}` },
    pictured && el("span", { class: "crops" }, event.figures.slice(0, 2).map(crop)),
    el("div", { class: "grow" }, el("small", null, event.title), el("p", { class: "result" }, event.text), ruling(event.ruling)),
    pictured && SIGNS[event.tone] && el("span", { class: "sign", "aria-hidden": true }, SIGNS[event.tone]),
    el("span", { class: "rolls" }, event.dice.map(rolled)),
  );

export function drawResults() {
  const { latest, log } = store.view;
  if (heard && heard.latest !== JSON.stringify(latest) && !store.view.waiting) scrollTo({ top: 0 });
  show(byId("latest"), latest, () => latest.map((event) => eventCard(event, true)));
  show(byId("log"), log, () => log.map((event) => eventCard(event, false)));
  speak();
}

const toggle = byId("speak");
const speaking = () => toggle.getAttribute("aria-pressed") === "true";
// Only the laptop speaks unless asked, or a room of phones would all answer.
toggle.hidden = !window.speechSynthesis;
toggle.setAttribute("aria-pressed", localStorage.getItem("speak") ?? `${store.role === "host"}`);
toggle.onclick = () => {
  toggle.setAttribute("aria-pressed", `${!speaking()}`);
  localStorage.setItem("speak", `${speaking()}`);
  speechSynthesis.cancel();
};
window.speechSynthesis?.getVoices(); // the list loads on first being asked for

/** @type {{ latest: string, headline: string } | null} */
let heard = null;

function speak() {
  const { latest, prompt } = store.view;
  const before = heard;
  heard = { latest: JSON.stringify(latest), headline: prompt.headline };
  if (!before || !speaking()) return;
  const events = before.latest === heard.latest ? [] : latest.slice(-MOST_SPOKEN);
  const lines = events.map((event) => `${event.title}. ${event.text}.`);
  if (events.length < latest.length && events.length) lines.unshift(`${latest.length} results. The last ${events.length}:`);
  if (before.headline !== heard.headline && !store.view.ending) lines.push(prompt.headline);
  // Only a voice on this machine: the others send the words to a server.
  const voice = speechSynthesis.getVoices().find((option) => option.localService && option.lang.startsWith("en"));
  if (!voice || !lines.length) return;
  speechSynthesis.cancel();
  speechSynthesis.speak(Object.assign(new SpeechSynthesisUtterance(lines.join(" ")), { voice }));
}
