// The page that makes a phone on a stand the table's camera.

import { byId } from "../page/dom.js";
import { startSending, wordsOf } from "./sender.js";

/** @import { Outcome } from "contract/worker" */
/** @import { Sender } from "./sender.js" */

const STAND = "Stand the phone where it sees the whole table, plug it in, and leave this page open. Calibrate on the laptop.";
const NO_WAKE_LOCK = " This phone may go to sleep: turn its auto-lock off.";

/** @type {Sender | null} */
let sender = null;
let interrupted = false; // by the phone, and not by a player or the laptop

/** @type {(state: string, advice: string, action: string) => void} */
function say(state, advice, action) {
  byId("state").textContent = state;
  byId("advice").textContent = advice;
  Object.assign(byId("toggle"), { textContent: action, hidden: !action });
}

/** @param {Outcome} outcome */
function onFrame({ answer }) {
  byId("recording").hidden = !answer?.recording;
  if (answer) say("Sending to the table", STAND + (sender?.awake() ? "" : NO_WAKE_LOCK), "Stop");
  else say("The laptop is not answering", "Check that it is running, and on the same Wi-Fi. This page keeps trying.", "Stop");
}

/** @type {(why: string, cameraEnded: boolean) => void} */
function onStop(why, cameraEnded) {
  [sender, interrupted] = [null, cameraEnded];
  byId("recording").hidden = true;
  say("Stopped", why, "Start the camera");
}

async function start() {
  interrupted = false;
  say("Starting the camera…", "Allow this page to use it. Pictures go only to the laptop.", "");
  try {
    sender = await startSending({ token: location.hash.slice(1), onFrame, onStop });
    byId("view").replaceChildren(sender.video);
  } catch (error) {
    onStop(wordsOf(error), false);
  }
}

byId("toggle").onclick = () => (sender ? sender.stop() : start());
// A phone takes the camera from a page that it has put in the background.
document.addEventListener("visibilitychange", () => !document.hidden && interrupted && start());
// A new code differs only after the #, which would not load the page again.
addEventListener("hashchange", () => location.reload());
start();
