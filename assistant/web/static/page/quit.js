// Stopping the referee from the page, since a bundle has no terminal to close.
import { stopBrowserCamera } from "../camera/browser-camera.js";
import { h } from "../vendor/preact.js";
import { hush } from "../voice/speech.js";
import { button, pictured, row } from "./controls.js";
import { closeDialog, openDialog } from "./dialog.js";
import { t } from "./language.js";
import { post } from "./server.js";

const quitting = new AbortController();
/** Aborted once a tab has stopped the referee. */
export const running = quitting.signal;

export function askToQuit() {
  openDialog(t("screen-quit"), () => [
    h("p", null, t("quit-asks")),
    row(pictured("power", t("screen-quit"), quit, { class: "go" }), button(t("quit-play-on"), closeDialog)),
  ]);
}

// Another tab of this browser may be the one that holds its camera.
const tabs = Object.assign(new BroadcastChannel("quit"), { onmessage: stopPage });

async function quit() {
  if (!(await post("/api/venue/quit", {}))) return;
  tabs.postMessage(null);
  stopPage();
}

function stopPage() {
  quitting.abort();
  stopBrowserCamera();
  closeDialog();
  hush();
}

export const Farewell = () => h("main", { id: "farewell" }, h("h1", null, t("quit-done")), h("p", { role: "status" }, t("quit-done-how")));
