// Starts the page and keeps it up to date.

import { drawArmies } from "./armies.js";
import { drawBoard } from "./board.js";
import { resumeBrowserCamera } from "./browser-camera.js";
import { openCamera } from "./camera.js";
import { choose, refresh } from "./changes.js";
import { drawChosen } from "./chosen.js";
import { drawRecording } from "./clips.js";
import { dialog, drawDialog } from "./dialog.js";
import { byId } from "./dom.js";
import { openGames } from "./games.js";
import { openHardware } from "./hardware.js";
import { followTool } from "./keyboard.js";
import { openOptions } from "./options.js";
import { drawPanel } from "./panel.js";
import { drawPicture, loadFrame } from "./picture.js";
import { listenToPointer } from "./pointer.js";
import { useTool } from "./pointing.js";
import { listenToPresses } from "./presses.js";
import { drawReplay } from "./replay.js";
import { drawResults } from "./results.js";
import { get, HttpError } from "./server.js";
import { openShare } from "./share.js";
import { heard, onChange, redraw, store } from "./store.js";
import { drawTaps } from "./taps.js";
import { drawTools } from "./tools.js";
import { openToys } from "./toys.js";
import { drawTracking, loadTracking } from "./tracking.js";
import { drawTray } from "./tray.js";

/** @import { Pulse } from "contract" */

// A class of viewers must not slow the players down.
const POLL_MS = { host: 100, player: 200, viewer: 700 }[store.role];
const IDLE_POLL_MS = 1000;

[drawPicture, drawBoard, drawTracking, drawTaps, drawTools, drawPanel, drawTray, drawChosen, drawArmies, drawResults, drawReplay, drawRecording, drawDialog, followTool].forEach(onChange);
listenToPresses();
listenToPointer();
new ResizeObserver(redraw).observe(byId("board"));
byId("open-camera").onclick = openCamera;
document.getElementById("open-toys")?.addEventListener("click", openToys);
byId("open-games").onclick = openGames;
byId("open-dice").onclick = openHardware;
byId("open-share").onclick = () => openShare();
byId("open-options").onclick = openOptions;

document.addEventListener("keydown", (event) => {
  if (event.key !== "Escape" || dialog.open) return;
  if (store.tool) useTool(null);
  else choose([]);
});

let greeted = false;

// The first thing that a new table needs is a camera, and then its calibration.
function greet() {
  const { camera, view } = store;
  if (greeted || camera.starting || store.role !== "host") return;
  greeted = true;
  if (!camera.calibrated && !camera.practice && (camera.name || camera.trouble || !view.table.figures.length)) openCamera();
}

/**
 * The view and the picture are fetched when their own numbers change.
 * @param {Pulse} pulse
 */
const drawnFrom = ({ version, frame, ...rest }) => JSON.stringify(rest);

async function poll() {
  try {
    const pulse = await get("/api/pulse");
    const changed = !heard.pulse || drawnFrom(pulse) !== drawnFrom(heard.pulse);
    const stale = store.offline || pulse.version !== heard.view?.version;
    heard.pulse = pulse;
    store.offline = "";
    if (stale) await refresh();
    else if (changed) redraw();
    greet();
    resumeBrowserCamera();
    await Promise.all([loadFrame(pulse.frame), loadTracking()]);
  } catch (error) {
    store.offline = error instanceof HttpError && error.status === 403 ? "It has been restarted. Scan the new QR code." : "The referee has stopped. Start it again to go on.";
    redraw();
    console.warn(error);
  }
  setTimeout(poll, store.offline || document.hidden ? IDLE_POLL_MS : POLL_MS);
}

poll();
