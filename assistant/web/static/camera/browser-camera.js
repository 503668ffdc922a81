// The laptop's own browser as the table's camera.
import { complain } from "../page/complaint.js";
import { post } from "../page/server.js";
import { store } from "../page/store.js";
import { causeOf, startSending, wordsOf } from "./sender.js";

/** @import { Sender } from "./sender.js" */

const RETRY_MS = 4000;

/** @type {Sender | null} */
let sender = null;
let starting = false;
let refused = false; // asking again would only nag
let lastTrouble = "";
let triedAt = -Infinity;

export const stopBrowserCamera = () => sender?.stop();

/** @param {string} [label] */
async function start(label) {
  stopBrowserCamera();
  [starting, triedAt] = [true, performance.now()];
  try {
    sender = await startSending({ label, onStop: () => (sender = null) });
    [refused, lastTrouble] = [false, ""];
  } catch (error) {
    refused = causeOf(error) === "NotAllowedError";
    throw error;
  } finally {
    starting = false;
  }
}

/** @param {string} [label] */
export async function useBrowserCamera(label) {
  if (starting) return;
  complain("");
  try {
    await start(label).catch(async (error) => {
      // The referee may itself be holding the camera open.
      if (causeOf(error) !== "NotReadableError" || !store.camera.webcam) throw error;
      await post("/api/camera", { source: "" });
      await new Promise((resolve) => setTimeout(resolve, 1000));
      await start(label);
    });
  } catch (error) {
    complain(wordsOf(error));
  }
}

// After a reload, a restart or a pulled plug, the table still names this camera and waits for its pictures.
export function resumeBrowserCamera() {
  const { browser_label, problem, size } = store.camera;
  const wanted = triedAt === -Infinity || ((problem || !size) && performance.now() - triedAt > RETRY_MS);
  if (!browser_label || !wanted || sender || starting || refused) return;
  start(browser_label).catch((error) => {
    const message = wordsOf(error);
    if (message !== lastTrouble) complain(message);
    lastTrouble = message;
  });
}
