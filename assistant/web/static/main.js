// Starts the page and keeps it up to date.
import { drawAlerts } from "./play/alerts.js";
import { drawArmies } from "./setup/armies.js";
import { keepAwake, keepAwakeByVideo } from "./page/awake.js";
import { drawBoard } from "./table/board.js";
import { resumeBrowserCamera } from "./camera/browser-camera.js";
import { openCamera } from "./camera/camera.js";
import { catchUp, mirrorChoice } from "./page/changes.js";
import { drawChosen } from "./play/chosen.js";
import { drawClassroom } from "./screens/classroom.js";
import { listenToKeys } from "./page/clicker.js";
import { drawRecording } from "./camera/clips.js";
import { countDown } from "./play/countdown.js";
import { dialog, drawDialog } from "./page/dialog.js";
import { drawDiceEntry } from "./dice/dice-entry.js";
import { direct } from "./table/director.js";
import { drawDock } from "./play/dock.js";
import { byId } from "./page/dom.js";
import { drawFinding } from "./toys/finding.js";
import { followTool } from "./table/keyboard.js";
import { drawMenus } from "./page/menus.js";
import { drawPicture, loadFrame, paintCrops } from "./table/picture.js";
import { drawPlan } from "./play/plan.js";
import { listenToPointer } from "./table/pointer.js";
import { listenToPresses } from "./page/presses.js";
import { drawReplay } from "./play/replay.js";
import { drawResults } from "./play/results.js";
import { HttpError } from "./page/server.js";
import { wakeSounds } from "./voice/sounds.js";
import { interrupt, speak, wakeSpeech } from "./voice/speech.js";
import { loaded, onChange, redraw, store } from "./page/store.js";
import { drawTape } from "./table/tape.js";
import { drawTaps } from "./toys/taps.js";
import { drawTools } from "./table/tools.js";
import { abandonLesson } from "./toys/toys.js";
import { drawTracking, loadTracking } from "./table/tracking.js";
import { drawTray } from "./dice/tray.js";
import { onRest } from "./table/viewport.js";
import { openWelcome } from "./setup/welcome.js";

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
