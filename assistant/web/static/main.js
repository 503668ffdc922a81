// Starts the page and keeps it up to date.
import { resumeBrowserCamera } from "./camera/browser-camera.js";
import { followRecording } from "./camera/clips.js";
import { keepAwake, keepAwakeByVideo } from "./page/awake.js";
import { catchUp, mirrorChoice } from "./page/changes.js";
import { listenToKeys } from "./page/clicker.js";
import { silence, t } from "./page/language.js";
import { drawPage } from "./page/page.js";
import { listenToPresses } from "./page/presses.js";
import { running } from "./page/quit.js";
import { HttpError } from "./page/server.js";
import { onChange, redraw, store } from "./page/store.js";
import { followChores } from "./play/chores.js";
import { countDown } from "./play/countdown.js";
import { followResults } from "./play/moment.js";
import { followSetUp } from "./setup/guide.js";
import { direct } from "./table/director.js";
import { followTool } from "./table/keyboard.js";
import { loadFrame } from "./table/picture.js";
import { loadTracking } from "./table/tracking.js";
import { onRest } from "./table/viewport.js";
import { followVoice } from "./voice/offer.js";
import { wakeSounds } from "./voice/sounds.js";
import { interrupt, speak, wakeSpeech } from "./voice/speech.js";

// A class of viewers must not slow the players down.
const POLL_MS = store.bigScreen ? 300 : { host: 100, player: 200, viewer: 700 }[store.role];
const IDLE_POLL_MS = 1000;

// In this order: what the page keeps track of, then the page, and then what depends on how that lies.
const steps = [interrupt, followResults, followChores, followRecording, followVoice, followSetUp, drawPage, direct, followTool, speak, countDown, mirrorChoice];
onChange(() => (running.aborted ? drawPage() : steps.forEach((step) => step())));
onRest(drawPage);
listenToPresses();
listenToKeys();
addEventListener("resize", redraw);
for (const press of ["click", "keydown"]) addEventListener(press, () => (wakeSounds(), wakeSpeech()), true);
if (navigator.wakeLock) keepAwake(running);
else keepAwakeByVideo();

async function poll() {
  try {
    const pulse = await catchUp();
    if (!running.aborted) resumeBrowserCamera();
    await Promise.all([loadFrame(pulse.frame), loadTracking()]);
  } catch (error) {
    store.offline = error instanceof HttpError && error.status === 403 ? t("page-code-expired") : silence();
    redraw();
    console.warn(error);
  }
  if (!running.aborted) setTimeout(poll, store.offline || document.hidden ? IDLE_POLL_MS : POLL_MS);
}

poll();
