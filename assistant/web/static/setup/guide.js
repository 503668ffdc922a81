// The guided set-up. It shows the first step that is not known, unless the players have turned to another.
import { measuringTool, sheetStep } from "../camera/calibrate.js";
import { isMeasurable, openCamera } from "../camera/camera.js";
import { button, card, row } from "../page/controls.js";
import { icon } from "../page/icons.js";
import { t } from "../page/language.js";
import { post } from "../page/server.js";
import { mayAct, store } from "../page/store.js";
import { followTaps, forgetTap, TapNews } from "../toys/taps.js";
import { abandonLesson, openToys } from "../toys/toys.js";
import { h } from "../vendor/preact.js";
import { voiceInvitation } from "../voice/offer.js";
import { sayNow, speaks } from "../voice/speech.js";
import { answer, ask, Asked, nextQuestion, question } from "./parts.js";
import { GAME, STAGES, TABLE } from "./steps.js";
import { Venue, waysBack } from "./venue.js";

/** @import { Stage } from "./steps.js" */
/** @import { Step } from "../page/store.js" */

const MARKERS_EVERY_MS = 1500;

let stage = STAGES[0];
/** @type {Stage | null} */
let turnedTo = null;
/** @type {Set<Stage>} */
const passed = new Set();
/** @type {Stage | null} one that has just finished by itself, so that the next must show that it worked */
let finished = null;
let wasKnown = true;
/** @type {string | null | undefined} */
let camera;
let [greeted, seekingMarkers, said] = [false, false, ""];

const undecided = () => store.setUp.undecided && store.role === "host";
/** @param {Stage} each */
const isKnown = (each) => Boolean(each.needless?.()) || (each.known?.() ?? (passed.has(each) || store.setUp.played));

/** Whether the panel shows `SetUp`. */
export const isSettingUp = () => mayAct() && (undecided() || !store.view.started);

/** @param {Stage | null} next null for the first that is not known */
function turnTo(next) {
  turnedTo = next;
  forgetTap();
  ask(undefined);
}

function goOn() {
  passed.add(stage);
  turnTo(STAGES.slice(STAGES.indexOf(stage) + 1).find((each) => !each.needless?.()) ?? GAME);
}

function findStage() {
  const before = stage;
  // Wherever the players have turned, a new camera needs its table, and a step that the camera has finished is over.
  const newCamera = camera !== store.camera.name;
  const justKnown = (newCamera || !wasKnown) && Boolean(stage.known?.());
  if (newCamera || justKnown) turnedTo = null;
  if (undecided()) stage = STAGES[0];
  else if (turnedTo || !store.camera.starting) stage = turnedTo ?? STAGES.find((each) => !isKnown(each)) ?? GAME;
  if (stage !== before) finished = justKnown && stage !== GAME ? before : null;
  [wasKnown, camera] = [isKnown(stage), store.camera.name];
}

/** A game that is under way needs no set-up, but may still need its camera. */
function greet() {
  const { starting, calibrated, in_doubt, trouble } = store.camera;
  if (greeted || starting || store.role !== "host") return;
  greeted = true;
  abandonLesson();
  if (!isSettingUp() && !calibrated && !in_doubt && (isMeasurable() || trouble)) openCamera();
}

async function seekMarkers() {
  seekingMarkers = true;
  while (store.tool === measuringTool && !store.offline) {
    await post("/api/set-up/markers", {}, { unasked: true });
    await new Promise((resolve) => setTimeout(resolve, MARKERS_EVERY_MS));
  }
  seekingMarkers = false;
}

/** The step whose success is on show. */
const success = () => (undecided() ? undefined : [stage, finished].find((each) => each?.worked?.()));

function asks() {
  if (undecided()) return waysBack().length ? t("setup-welcome-back") : t("setup-where");
  return (stage === GAME && question()?.text) || stage.asks();
}

/** A page that opens on the last step has nothing to ask. */
function speakStep() {
  const now = asks();
  if (now === said || store.camera.starting || !speaks()) return;
  const done = success();
  if (said || stage !== GAME) sayNow([done?.said?.() ?? done?.worked?.(), asks(), sheetStep() && t("calibrate-sheet-how")].filter(Boolean).join(" "));
  said = now;
}

/** Called before each drawing of the page. */
export function followSetUp() {
  greet();
  followTaps();
  if (isSettingUp()) findStage();
  else if (turnedTo || question()) turnTo(null);
  const measuring = isSettingUp() && stage === TABLE && store.role === "host" && isMeasurable() && !store.camera.calibrated;
  if (!store.tool || store.tool === measuringTool) store.tool = measuring ? measuringTool : null;
  if (store.tool === measuringTool && !seekingMarkers) seekMarkers();
  if (!isSettingUp()) return void (said = "");
  // Toys that are tapped or circled on the table answer the question, as their pictures do.
  const asked = stage === GAME && question();
  if (asked && store.chosen.length) answer(asked, store.chosen.splice(0));
  speakStep();
}

/** @returns {Step | null | undefined} the big button's step: null for none, and undefined to leave it to the game */
export function setUpStep() {
  if (!isSettingUp()) return undefined;
  if (undecided()) return waysBack().at(0) ?? null;
  if (stage === GAME) {
    const next = question() && nextQuestion();
    return next ? { label: t("setup-next"), icon: "next", press: () => ask(next) } : undefined;
  }
  return stage.known && !stage.known() ? (stage.step?.() ?? null) : { label: t("setup-next"), icon: "next", press: goOn };
}

/** For the ribbon. */
export const setUpHeadline = () => (isSettingUp() && stage !== GAME ? t("setup-headline", { step: STAGES.indexOf(stage) + 1, steps: STAGES.length }) : undefined);

/** @param {Stage} each */
function mark(each) {
  const needless = Boolean(each.needless?.());
  const done = !undecided() && !needless && isKnown(each);
  const label = [icon(each.icon), h("span", null, t(`setup-step-${each.name}`)), done && h("i", null, icon("tick"))];
  const props = { key: each.name, "data-step": each.name, class: done ? "done" : "", "aria-current": each === stage ? "step" : undefined, disabled: needless || (undecided() && each !== stage) };
  return button(label, () => turnTo(each), props);
}

export function SetUp() {
  const asked = stage === GAME && question();
  const worked = success()?.worked?.();
  const body = undecided() ? h(Venue, null) : asked ? h(Asked, { question: asked }) : h(stage.Body, null);
  return h(
    "div",
    { id: "set-up" },
    h("div", { id: "steps", role: "group", "aria-label": t("setup-steps") }, STAGES.map(mark)),
    store.teaching?.warning && card("alert warning", row(h("p", { class: "grow" }, t("toys-damaged")), button(t("toys-see-damage"), openToys))),
    h(TapNews, null),
    h(
      "div",
      { key: stage.name, class: "card step" },
      worked && h("p", { id: "worked" }, icon("tick"), h("span", null, worked)),
      h("h3", { class: asked ? "asks pictured" : "asks", "aria-live": "polite" }, asked && icon(asked.icon), h("span", null, asks())),
      body,
    ),
    voiceInvitation(),
  );
}
