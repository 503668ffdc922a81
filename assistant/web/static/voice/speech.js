// Saying each of the game's lines once, in order, and dropping those that are no longer true.
import { hasOwnVoice, playPrepared, prepare, stopOwnVoice } from "./own-voice.js";
import { play, wakeAudio } from "./sounds.js";
import { bestVoice } from "./voices.js";
import { loaded, redraw, store } from "../page/store.js";
import { leads } from "../page/tabs.js";

/** @import { Line } from "contract" */

// Only one of the sounds that come together is played.
const URGENCY = /** @type {const} */ (["bad", "ask", "good", "turn"]);
// Some browsers never say that an utterance has ended.
const PATIENCE_MS = 2500;
const LETTER_MS = 100;
const LOOK_AGAIN_MS = 20;

/** @type {Set<string> | null} */
let heard = null;
/** @type {Line[]} */
let queue = [];
/** @type {Map<number, Line>} The last warning that was said of each figure, until it is put right or played past. */
const warned = new Map();
let revision = 0;
let timer = 0;
let talking = false;
let quietUntil = 0;
let woken = false;

/** The browser's, which is preferred to our own. */
export function voice() {
  const { lang, dataset } = document.documentElement;
  return bestVoice(window.speechSynthesis?.getVoices() ?? [], lang, dataset.locale ?? lang);
}

export const canSpeak = () => Boolean(voice()) || hasOwnVoice();
export const speaks = () => canSpeak() && (localStorage.getItem("speak") ?? `${store.role === "host"}`) === "true";
export const isSpeaking = () => talking;

window.speechSynthesis?.addEventListener("voiceschanged", redraw);

/** @param {boolean} on */
export function setSpeech(on) {
  localStorage.setItem("speak", `${on}`);
  sayAgain();
}

// iOS drops all speech until some has been started inside a tap. Our own voice is loaded by its first line.
export function wakeSpeech() {
  if (woken || !speaks()) return;
  woken = true;
  if (voice()) return speechSynthesis.speak(utterance(""));
  wakeAudio();
  if (!talking) prepare("");
}

/** @param {string} text */
function utterance(text) {
  const chosen = voice();
  return Object.assign(new SpeechSynthesisUtterance(text), { voice: chosen, lang: chosen?.lang.replace("_", "-") ?? "" });
}

/**
 * A line that no view holds, and so none can make untrue.
 * @param {string} text
 * @returns {Line}
 */
const remark = (text) => ({ keys: [], text, sound: null, figures: [], mended: "" });

/**
 * The line as it is worded now, if it still holds.
 * @param {Line} line
 */
const current = (line) => store.view.lines.find((other) => other.keys.some((key) => line.keys.includes(key)));

/** @param {Line[]} lines */
const forget = (lines) => lines.flatMap((line) => line.keys).forEach((key) => heard?.delete(key));

export function hush() {
  clearTimeout(timer);
  [queue, talking, timer, quietUntil] = [[], false, 0, 0];
  window.speechSynthesis?.cancel();
  stopOwnVoice();
}

/**
 * So that the dice are heard before their result.
 * @param {number} ms
 */
export const pauseSpeech = (ms) => (quietUntil = performance.now() + ms);

/** @param {string} text */
export function sayNow(text) {
  hush();
  say([remark(text)]);
}

export function sayAgain() {
  hush();
  if (loaded()) say(store.view.lines);
}

/** @param {Line[]} lines */
function say(lines) {
  if (!speaks() || !leads()) return;
  queue.push(...lines.filter((line) => line.text));
  prepareNext();
  if (talking || !queue.length) return;
  talking = true;
  timer = setTimeout(next, quietUntil - performance.now());
}

/** @returns {boolean} whether it is ready, as the browser's voice always is */
const prepareNext = () => !queue.length || Boolean(voice()) || prepare(queue[0].text);

function next() {
  clearTimeout(timer);
  if (!speaks() || !leads()) queue = [];
  // Until then it stays in the queue, where it can still be reworded or dropped.
  if (!prepareNext()) return void (timer = setTimeout(next, LOOK_AGAIN_MS));
  const line = queue.shift();
  if (!line) return void ((talking = false), redraw());
  const mine = (timer = setTimeout(next, PATIENCE_MS + LETTER_MS * line.text.length));
  const done = () => timer === mine && next();
  if (line.mended) line.figures.forEach((figure) => warned.set(figure, line));
  if (voice()) speechSynthesis.speak(Object.assign(utterance(line.text), { onend: done, onerror: done }));
  else playPrepared(done);
  prepareNext();
}

/** A player's action interrupts whatever is being said. It comes before the result is drawn. */
export function interrupt() {
  if (store.view.revision === revision) return;
  revision = store.view.revision;
  // What is wanted of a toy is still to be said, if it was never reached.
  forget(queue.filter((line) => line.figures.length));
  hush();
  // A warning that a press has done away with was not put right.
  for (const [figure, line] of warned) if (!current(line)) warned.delete(figure);
  if (store.view.redo) heard?.clear(); // after an undo, what is to be done is news again
}

/** Word of each warning that was heard, once nothing more is wrong with its toys. */
function mendings() {
  const troubled = new Set(store.view.lines.flatMap((line) => line.figures));
  const mended = [...warned].filter(([, line]) => !line.figures.some((figure) => troubled.has(figure)));
  mended.forEach(([figure]) => warned.delete(figure));
  forget(mended.map(([, line]) => line)); // the same mishap again is news
  return [...new Set(mended.map(([, line]) => line.mended))].map(remark);
}

export function speak() {
  const { lines } = store.view;
  const known = (heard ??= new Set(lines.flatMap((line) => line.keys))); // a page that has just been opened says nothing
  const mended = mendings();
  const fresh = lines.filter((line) => line.keys.length && !line.keys.some((key) => known.has(key)));
  // Toys have moved while a line waited, so it may now point its toy out in other words, or be held back.
  forget(queue.filter((line) => line.figures.length && !current(line)));
  queue = queue.flatMap((line) => (line.keys.length ? (current(line) ?? []) : line));
  [...queue, ...fresh].flatMap((line) => line.keys).forEach((key) => known.add(key));
  const sound = URGENCY.find((kind) => fresh.some((line) => line.sound === kind));
  if (sound && quietUntil < performance.now()) play(sound);
  say([...mended, ...fresh]);
}
