// The camera's state in a word, and whatever is wrong with it.
import { change } from "../page/changes.js";
import { button, card, row } from "../page/controls.js";
import { t } from "../page/language.js";
import { mayAct, store } from "../page/store.js";
import { h } from "../vendor/preact.js";
import { askCameraHeight, photoButton } from "./calibrate.js";
import { openCamera } from "./camera.js";

const stateOf = () => store.camera.status ?? (store.camera.starting ? "looking" : store.camera.name ? "uncalibrated" : "none");

export function pill() {
  const state = store.offline ? "offline" : stateOf();
  return h("span", { class: `pill ${state}`, "data-status": state, role: "status" }, t(`status-${state}`));
}

/** @param {boolean} guided set-up is asking for a calibration already */
export function troubles(guided) {
  const { camera, view, offline } = store;
  if (offline) return card("alert lost", h("p", null, offline));
  const words = [camera.problem, ...camera.notes, store.light.note, view.notice].filter(Boolean).join(" ");
  const uncalibrated = stateOf() === "uncalibrated" || (stateOf() === "lost" && camera.name && !camera.calibrated);
  // Hills have heights, and where a toy on one stands cannot be worked out without the camera's.
  const heightless = !camera.height_known && view.table.live && view.table.terrain.some((piece) => piece.raised);
  const remedies = [
    uncalibrated && !guided && button(t("status-calibrate"), openCamera),
    camera.in_doubt && button(t("status-unmoved"), () => change("/api/calibrate/unmoved", {})),
    heightless && button(t("status-camera-height"), askCameraHeight, { class: "go" }),
    camera.photos && photoButton(),
  ].filter((remedy) => remedy && mayAct() && (!store.tool || store.tool.guided));
  const lines = [words, ...(store.rolling.devices?.faults ?? [])].filter(Boolean);
  return lines.length + remedies.length > 0 && card("alert trouble", lines.map((line) => h("p", null, line)), remedies.length > 0 && row(remedies));
}
