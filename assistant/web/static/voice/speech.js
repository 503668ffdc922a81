// Saying each of the game's lines once, in order, and dropping those that are no longer true.
import { play } from "./sounds.js";
import { loaded, redraw, store } from "../page/store.js";

/** @import { Line } from "contract" */

// Only one of the sounds that come together is played.
const URGENCY = /** @type {const} */ (["bad", "ask", "good", "turn"]);
// Some browsers never say that an utterance has ended.
const PATIENCE_MS = 2500;
const LETTER_MS = 100;

/** @type {Set<string> | null} */
let heard = null;
/** @type {Line[]} */
let queue = [];
let revision = 0;
let timer = 0;
let talking = false;
let quietUntil = 0;
let woken = false;

// Only a voice on this machine: the others send the words to a server.
export const voice = () => window.speechSynthesis?.getVoices().find((option) => option.localService && option.lang.startsWith("en"));
export const speaks = () => Boolean(voice()) && (localStorage.getItem("speak") ?? `${store.role === "host"}`) === "true";
export const isSpeaking = () => talking;

window.speechSynthesis?.addEventListener("voiceschanged", redraw);

export function toggleSpeech() {
  localStorage.setItem("speak", `${!speaks()}`);
  hush();
  sayAgain();
}

// iOS drops all speech until some has been started inside a tap.
export function wakeSpeech() {
  if (woken || !speaks()) return;
  woken = true;
  speechSynthesis.speak(Object.assign(new SpeechSynthesisUtterance(""), { voice: voice() }));
}

export function hush() {
  clearTimeout(timer);
  [queue, talking, timer, quietUntil] = [[], false, 0, 0];
  window.speechSynthesis?.cancel();
}

/**
 * So that the dice are heard before their result.
 * @param {number} ms
 */
export const pauseSpeech = (ms) => (quietUntil = performance.now() + ms);

/** @param {string} text */
export function sayNow(text) {
  hush();
  say([{ keys: [], text, sound: null }]);
}

export function sayAgain() {
  hush();
  if (loaded()) say(store.view.lines);
}

/** @param {Line[]} lines */
function say(lines) {
  if (!speaks()) return;
  queue.push(...lines.filter((line) => line.text));
  if (talking || !queue.length) return;
  talking = true;
  timer = setTimeout(next, quietUntil - performance.now());
}

function next() {
  clearTimeout(timer);
  const line = queue.shift();
  if (!line) return void ((talking = false), redraw());
  const mine = (timer = setTimeout(next, PATIENCE_MS + LETTER_MS * line.text.length));
  const done = () => timer === mine && next();
  speechSynthesis.speak(Object.assign(new SpeechSynthesisUtterance(line.text), { voice: voice(), onend: done, onerror: done }));
}

/** A player's action interrupts whatever is being said. It comes before the result is drawn. */
export function interrupt() {
  if (store.view.revision === revision) return;
  revision = store.view.revision;
  hush();
  if (store.view.redo) heard?.clear(); // after an undo, what is to be done is news again
}

export function speak() {
  const { lines } = store.view;
  const current = new Set(lines.flatMap((line) => line.keys));
  const known = (heard ??= current); // a page that has just been opened says nothing
  const fresh = lines.filter((line) => !line.keys.some((key) => known.has(key)));
  fresh.flatMap((line) => line.keys).forEach((key) => known.add(key));
  queue = queue.filter((line) => !line.keys.length || line.keys.some((key) => current.has(key)));
  const sound = URGENCY.find((kind) => fresh.some((line) => line.sound === kind));
  if (sound && quietUntil < performance.now()) play(sound);
  // Several moves that are too far by the same length are said as one.
  say(fresh.filter((line, index) => fresh.findIndex((other) => other.text === line.text) === index));
}
