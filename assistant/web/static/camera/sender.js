// Sends this device's camera to the referee. Shared by the laptop's page and the phone's.

import { keepAwake } from "../page/awake.js";
import { inLanguage, silence, t } from "../page/language.js";
import { limits } from "../page/limits.js";

/** @import { Failure, Posts } from "contract" */
/** @import { Job, Outcome } from "contract/worker" */

/** @typedef {{ video: HTMLVideoElement, stop: () => void, awake: () => boolean }} Sender */

/** @param {unknown} error */
export const wordsOf = (error) => (error instanceof Error ? error.message : `${error}`);

/**
 * The browser's own name for why its camera did not start.
 * @param {unknown} error
 */
export const causeOf = (error) => (error instanceof Error && error.cause instanceof Error ? error.cause.name : "");

// Their labels are empty until the browser has been allowed a camera.
export async function browserCameras() {
  const devices = (await navigator.mediaDevices?.enumerateDevices()) ?? [];
  return devices.filter((device) => device.kind === "videoinput" && device.label);
}

// Or the browser crops a 4:3 camera to the shape that is asked for.
const WHOLE = { resizeMode: "none" };

/**
 * By its label, which outlasts the browser's id for it; or, with none, whichever faces the table.
 * @param {string} [label]
 */
async function openCamera(label) {
  if (!navigator.mediaDevices) throw new Error(t("sender-no-camera"));
  /** @param {MediaTrackConstraints} which */
  const ask = (which) =>
    navigator.mediaDevices.getUserMedia({ video: { width: 1920, height: 1080, frameRate: 10, ...WHOLE, ...which } }).catch((error) => {
      throw new Error(t("sender-trouble", { cause: error.name }), { cause: error });
    });
  const named = async () => (await browserCameras()).find((device) => device.label === label);
  let device = label && (await named());
  if (!device) {
    const stream = await ask({ facingMode: "environment" });
    if (!label || labelOf(stream) === label) return stream;
    device = await named(); // labels can be read now
    close(stream);
    if (!device) throw new Error(t("sender-unplugged", { camera: label }));
  }
  return ask({ deviceId: { exact: device.deviceId } });
}

/** @param {MediaStream} stream */
const labelOf = (stream) => stream.getVideoTracks()[0].label.slice(0, limits.camera_label) || "camera";
/** @param {MediaStream} stream */
const close = (stream) => stream.getTracks().forEach((track) => track.stop());

/**
 * @param {string} label
 * @param {Record<string, string>} headers
 */
async function announce(label, headers) {
  /** @type {Posts["/api/sender/start"]["body"]} */
  const body = { label };
  const request = { method: "POST", headers: { ...headers, "Content-Type": "application/json" }, body: JSON.stringify(body) };
  const response = await fetch("/api/sender/start", request).catch(() => null);
  if (!response) throw new Error(silence());
  if (!response.ok) throw new Error(/** @type {Failure} */ (await response.json()).error);
  /** @type {Posts["/api/sender/start"]["answer"]} */
  const answer = await response.json();
  return answer.key;
}

/**
 * Rejects with words for the players.
 * @param {object} options
 * @param {string} [options.label]
 * @param {string} [options.token]
 * @param {(outcome: Outcome) => void} [options.onFrame] hears of each frame, with no answer if it was lost
 * @param {(why: string, cameraEnded: boolean) => void} options.onStop is called once
 * @returns {Promise<Sender>}
 */
export async function startSending({ label, token, onFrame, onStop }) {
  const stream = await openCamera(label);
  const [track] = stream.getVideoTracks();
  /** @type {Record<string, string>} */
  const headers = { ...inLanguage, ...(token && { "X-Camera-Token": token }) };
  const video = Object.assign(document.createElement("video"), { srcObject: stream, muted: true, playsInline: true });
  let key = "";
  try {
    await video.play();
    key = await announce(labelOf(stream), headers);
  } catch (error) {
    close(stream);
    throw error;
  }
  const stopping = new AbortController();
  const worker = new Worker("/static/camera/sender-worker.js");

  function stop(why = "", cameraEnded = false) {
    if (stopping.signal.aborted) return;
    stopping.abort();
    worker.terminate();
    close(stream);
    onStop(why, cameraEnded);
  }

  // A muted camera shows its last picture for ever, and the table must not take that for the present.
  async function sendNext() {
    if (video.paused) await video.play().catch(() => {});
    const bitmap = track.muted || video.paused ? null : await createImageBitmap(video).catch(() => null);
    /** @type {Job} */
    const job = { bitmap, url: `/api/sender/frame?key=${key}`, headers };
    worker.postMessage(job, bitmap ? [bitmap] : []);
  }

  /** @param {MessageEvent<Outcome>} event */
  worker.onmessage = ({ data }) => {
    if (data.refusal) return stop(data.refusal);
    if (!data.skipped) onFrame?.(data);
    return sendNext();
  };
  worker.onerror = () => stop(t("sender-too-old"));
  track.onended = () => stop(t("sender-ended"), true);
  sendNext();
  return { video, stop: () => stop(), awake: keepAwake(stopping.signal) };
}
