// The page that makes a phone on a stand the table's camera.
import { button } from "../page/controls.js";
import { t } from "../page/language.js";
import { h, render } from "../vendor/preact.js";
import { startSending, wordsOf } from "./sender.js";

/** @import { Outcome } from "contract/worker" */
/** @import { Sender } from "./sender.js" */

/** @type {Sender | null} */
let sender = null;
let interrupted = false; // by the phone, and not by a player or the laptop

/** @param {HTMLElement | null} view */
const showVideo = (view) => void (sender && view?.firstChild !== sender.video && view?.replaceChildren(sender.video));

/** @type {(state: string, advice: string, action?: string, recording?: boolean) => void} */
function show(state, advice, action, recording) {
  const words = [
    h("h2", { id: "state", role: "status" }, state),
    recording && h("p", { id: "recording", class: "recording" }, "● ", t("phone-recording")),
    h("p", { id: "advice" }, advice),
    action && button(action, () => (sender ? sender.stop() : start()), { id: "toggle", class: "go" }),
  ];
  render([h("div", { id: "view", ref: (/** @type {HTMLElement | null} */ view) => showVideo(view) }), h("div", { class: "card" }, words)], /** @type {HTMLElement} */ (document.querySelector("main")));
}

/** @param {Outcome} outcome */
function onFrame({ answer }) {
  const sleepy = sender?.awake() ? "" : "wakeLock" in navigator ? t("phone-tap-to-stay-awake") : t("phone-may-sleep");
  if (answer) show(t("phone-sending"), `${sleepy} ${t("phone-stand")}`.trim(), t("phone-stop"), answer.recording);
  else show(t("phone-unanswered"), t("phone-unanswered-advice"), t("phone-stop"));
}

/** @type {(why: string, cameraEnded: boolean) => void} */
function onStop(why, cameraEnded) {
  [sender, interrupted] = [null, cameraEnded];
  show(t("phone-stopped"), why, t("phone-start"));
}

async function start() {
  interrupted = false;
  show(t("phone-starting"), t("phone-allow"));
  try {
    sender = await startSending({ token: location.hash.slice(1), onFrame, onStop });
  } catch (error) {
    onStop(wordsOf(error), false);
  }
}

// A phone takes the camera from a page that it has put in the background.
document.addEventListener("visibilitychange", () => !document.hidden && interrupted && start());
// A new code differs only after the #, which would not load the page again.
addEventListener("hashchange", () => location.reload());
start();
