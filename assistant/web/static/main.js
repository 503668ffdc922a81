// Starts the page and keeps it up to date.
import { drawAlerts } from "./alerts.js";
import { drawArmies } from "./armies.js";
import { keepAwake, keepAwakeByVideo } from "./awake.js";
import { drawBoard } from "./board.js";
import { resumeBrowserCamera } from "./browser-camera.js";
import { openCamera } from "./camera.js";
import { catchUp, mirrorChoice } from "./changes.js";
import { drawChosen } from "./chosen.js";
import { drawClassroom } from "./classroom.js";
import { listenToKeys } from "./clicker.js";
import { drawRecording } from "./clips.js";
import { countDown } from "./countdown.js";
import { dialog, drawDialog } from "./dialog.js";
import { drawDiceEntry } from "./dice-entry.js";
import { direct } from "./director.js";
import { drawDock } from "./dock.js";
import { byId } from "./dom.js";
import { drawFinding } from "./finding.js";
import { followTool } from "./keyboard.js";
import { drawMenus } from "./menus.js";
import { drawPicture, loadFrame, paintCrops } from "./picture.js";
import { drawPlan } from "./plan.js";
import { listenToPointer } from "./pointer.js";
import { listenToPresses } from "./presses.js";
import { drawReplay } from "./replay.js";
import { drawResults } from "./results.js";
import { HttpError } from "./server.js";
import { wakeSounds } from "./sounds.js";
import { interrupt, speak, wakeSpeech } from "./speech.js";
import { loaded, onChange, redraw, store } from "./store.js";
import { drawTape } from "./tape.js";
import { drawTaps } from "./taps.js";
import { drawTools } from "./tools.js";
import { abandonLesson } from "./toys.js";
import { drawTracking, loadTracking } from "./tracking.js";
import { drawTray } from "./tray.js";
import { onRest } from "./viewport.js";
import { openWelcome } from "./welcome.js";

/** @import { Pulse } from "contract" */

// A class of viewers must not slow the players down.
const POLL_MS = store.projector ? 300 : { host: 100, player: 200, viewer: 700 }[store.role];
const IDLE_POLL_MS = 1000;
const STOPPED = location.hostname === "127.0.0.1" || store.role === "host" ? "The referee has stopped. Start it again to go on." : "The laptop is not answering, or has stopped phones joining.";

const markBody = () => {
  document.body.dataset.audience = store.view.audience;
  document.body.classList.toggle("tooling", Boolean(store.tool));
};
// In this order: the view is fitted round the panels, and the marks on the table are fitted to the view.
const PANELS = [drawResults, drawMenus, drawTools, drawDock, drawAlerts, drawDiceEntry, drawTray, drawChosen, drawPlan, drawClassroom, drawArmies, drawTaps, drawFinding, drawTape, drawReplay, drawRecording];
[markBody, interrupt, ...PANELS, direct, drawPicture, drawBoard, drawTracking, drawDialog, followTool, speak, countDown, mirrorChoice].forEach(onChange);
onRest(() => (drawBoard(), paintCrops()));
listenToPresses();
listenToPointer();
listenToKeys();
const resizes = new ResizeObserver(() => loaded() && requestAnimationFrame(direct));
["board", "cards", "dock", "banner"].forEach((id) => resizes.observe(byId(id)));
dialog.addEventListener("close", redraw);
addEventListener("resize", redraw);
for (const press of ["click", "keydown"]) addEventListener(press, () => (wakeSounds(), wakeSpeech()), true);
if (navigator.wakeLock) keepAwake(new AbortController().signal);
else keepAwakeByVideo();

let greeted = false;

// The first thing that a new table needs is a camera, and then its calibration.
/** @param {Pulse} pulse */
function greet({ undecided, camera }) {
  if (greeted || (camera.starting && !undecided) || store.role !== "host") return;
  greeted = true;
  abandonLesson();
  if (undecided) openWelcome();
  else if (!camera.calibrated && !camera.practice && !camera.in_doubt && (camera.name || camera.trouble || !store.view.table.figures.length)) openCamera();
}

async function poll() {
  try {
    const pulse = await catchUp();
    greet(pulse);
    resumeBrowserCamera();
    await Promise.all([loadFrame(pulse.frame), loadTracking()]);
  } catch (error) {
    store.offline = error instanceof HttpError && error.status === 403 ? "This code no longer works. Scan the new QR code." : STOPPED;
    redraw();
    console.warn(error);
  }
  setTimeout(poll, store.offline || document.hidden ? IDLE_POLL_MS : POLL_MS);
}

poll();
