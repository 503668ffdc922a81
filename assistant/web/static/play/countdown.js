// Moving on by itself when nothing is left to decide. The laptop counts, and any player can stop it.
import { change } from "../page/changes.js";
import { isDialogOpen } from "../page/dialog.js";
import { nextStep } from "./next-step.js";
import { moment } from "./moment.js";
import { showsDetails } from "./results.js";
import { tell } from "../page/server.js";
import { showsTools } from "../table/tools.js";
import { play } from "../voice/sounds.js";
import { isSpeaking } from "../voice/speech.js";
import { mayAct, redraw, store } from "../page/store.js";
import { leads } from "../page/tabs.js";

/** @type {number | null} */
let opened = null; // the revision that the page was opened at, which a resumed game waits on
/** @type {number | null} */
let counted = null; // the revision that is being counted down
let stopped = -1;
let timer = 0;

export const isCounting = () => counted !== null || (store.view.prompt.countdown > 0 && store.spotlight.count === "running");

/** Until the next action. */
export function stopCount() {
  const { revision, prompt } = store.view;
  if (!prompt.countdown || !mayAct()) return;
  stopped = revision;
  tell("/api/spotlight/count", { revision, count: "stopped" });
  redraw();
}

function wanted() {
  const { revision, prompt } = store.view;
  const busy = isDialogOpen() || store.tool || store.chosen.length || showsDetails() || showsTools() || store.hinted !== null || isSpeaking() || moment() === "flying";
  const unsettled = store.offline || store.camera.status === "hand" || store.spotlight.predicting;
  const held = store.spotlight.count === "stopped" || revision === stopped || revision === opened;
  return prompt.countdown > 0 && leads() && !(busy || unsettled || held) && Boolean(nextStep()?.offer);
}

export function countDown() {
  const { revision, prompt } = store.view;
  opened ??= revision;
  if (revision !== opened) opened = -1;
  if (revision !== stopped) stopped = -1;
  if (store.role !== "host") return;
  const due = wanted() ? revision : null;
  if (due === counted) return;
  clearInterval(timer);
  counted = due;
  tell("/api/spotlight/count", { revision, count: due === null ? "paused" : "running" });
  if (due === null) return;
  let left = prompt.countdown;
  timer = setInterval(() => {
    if (!wanted()) return countDown();
    if ((left -= 1) > 0) return play("tick");
    clearInterval(timer);
    const offer = nextStep()?.offer;
    // Worded as a player's press is, so that one which comes at the same moment counts as a double.
    return offer && change("/api/act", { action: offer.action, forced: false, revision }, { unasked: true });
  }, 1000);
}
