// Choosing a camera, in set-up or from the menu.
import { change } from "../page/changes.js";
import { button, card, field, folded, form, row } from "../page/controls.js";
import { closeDialog, openDialog } from "../page/dialog.js";
import { t } from "../page/language.js";
import { limits } from "../page/limits.js";
import { get } from "../page/server.js";
import { redraw, store } from "../page/store.js";
import { PhoneAsCamera } from "../screens/share.js";
import { switchTable } from "../setup/venue.js";
import { preview } from "../table/picture.js";
import { useEffect } from "../vendor/hooks.js";
import { h } from "../vendor/preact.js";
import { stopBrowserCamera, useBrowserCamera } from "./browser-camera.js";
import { ByPhoto, Measuring } from "./calibrate.js";
import { Clips } from "./clips.js";
import { browserCameras } from "./sender.js";

/** @import { Webcam } from "contract" */

/** @type {{ webcams: Webcam[], labels: string[] } | null} the labels are of the browser's cameras */
let found = null;
let failed = ""; // the name of a webcam that has just refused to open

async function look() {
  const [{ webcams }, devices] = await Promise.all([get("/api/cameras"), browserCameras()]);
  found = { webcams, labels: [...new Set(devices.map(({ label }) => label))] };
  redraw();
}

/** @param {string} source */
function use(source) {
  stopBrowserCamera(); // a webcam serves one program at a time
  failed = "";
  return change("/api/camera", { source });
}

/** @param {Webcam} webcam */
async function useWebcam({ index, name }) {
  if (!(await use(`${index}`))) failed = name;
  redraw();
}

/** @param {string} [label] */
async function useBrowser(label) {
  failed = "";
  await useBrowserCamera(label);
  await look();
}

const trouble = () => (failed ? t("camera-did-not-open", { name: failed }) : store.camera.trouble);

/**
 * The likeliest first. Until it has been allowed a camera, the browser will not say which it has.
 * @returns {{ label: string, press: () => unknown, used: boolean }[]}
 */
export function cameras() {
  if (!found || store.role !== "host") return [];
  const { name, browser_label } = store.camera;
  const webcams = found.webcams.map((webcam) => ({ label: t("camera-use", { name: webcam.name }), press: () => useWebcam(webcam), used: webcam.name === name }));
  const browsers =
    found.labels.length > 1
      ? found.labels.map((label) => ({ label: t("camera-browser-named", { name: label }), press: () => useBrowser(label), used: label === browser_label }))
      : [{ label: t("camera-browser"), press: () => useBrowser(), used: Boolean(browser_label) }];
  return trouble() ? [...browsers, ...webcams] : [...webcams, ...browsers];
}

const drawing = (/** @type {string} */ name) =>
  h("figure", null, h("img", { src: `/static/camera/${name}.svg`, alt: t(`camera-drawing-${name}`) }), h("figcaption", null, t(`camera-mount-${name}`)));

/** @param {{ skip?: number }} props how many of the cameras are offered elsewhere */
export function CameraChoice({ skip = 0 }) {
  const { name, practice, photos, calibrated } = store.camera;
  const host = store.role === "host";
  useEffect(() => void (host && !practice && look().catch(() => {})), []);
  const byPhoto = (!name || photos) && h(ByPhoto, null);
  if (practice) return [h("p", null, t("camera-practice")), host && row(button(t("camera-own-table"), () => switchTable("real"), { class: "go" }))];
  if (!host) return byPhoto || h("p", null, t("camera-on-laptop"));
  const address = h("input", { name: "source", class: "grow", required: true, autocomplete: "off", maxlength: limits.path, placeholder: t("camera-source-example") });
  return [
    trouble() ? card("alert question", h("p", null, trouble(), " ", t("camera-try-browser"))) : !calibrated && h("div", { class: "choices mounts" }, drawing("webcam"), drawing("phone-stand")),
    h(
      "div",
      { class: "row cameras" },
      cameras().slice(skip).map(({ label, press, used }) => button(label, press, { "aria-pressed": used })),
      button(t("camera-none"), async () => (await use("")) && closeDialog(), { "aria-pressed": store.camera.declined }),
    ),
    h("div", { class: "by-phone" }, folded(t("camera-phone"), h("div", { class: "stack" }, h(PhoneAsCamera, null)))),
    folded(
      t("camera-other-ways"),
      h(
        "div",
        { class: "stack" },
        row(button(t("camera-look-again"), look), button(t("camera-to-practice"), () => switchTable("practice"))),
        form(async (typed, sent) => (await use(typed("source"))) && sent.reset(), field(t("camera-source"), address), h("button", null, t("camera-use-it"))),
        byPhoto && [h("h3", null, t("calibrate-by-photo")), byPhoto],
      ),
    ),
  ];
}

/** Whether there is a camera to measure the table for. Photos and the practice table measure themselves. */
export const isMeasurable = () => Boolean(store.camera.name) && !store.camera.photos && !store.camera.practice;

export const openCamera = () =>
  openDialog(t("menu-camera"), () => [
    isMeasurable() && card("", h("h3", null, t("calibrate-title")), store.camera.calibrated && h("p", null, t("calibrate-again")), h(Measuring, null)),
    h(CameraChoice, null),
    !store.camera.calibrated && preview(),
    store.role === "host" && h(Clips, null),
  ]);
