// Choosing a camera.

import { stopBrowserCamera, useBrowserCamera } from "./browser-camera.js";
import { byCorners, byMarkers, byPhoto, bySheet, playAreaButton } from "./calibrate.js";
import { change } from "../page/changes.js";
import { clipsCard, recording } from "./clips.js";
import { pictured } from "../page/controls.js";
import { closeDialog, openDialog } from "../page/dialog.js";
import { button, el, field, form, row } from "../page/dom.js";
import { limits } from "../page/limits.js";
import { preview } from "../table/picture.js";
import { browserCameras } from "./sender.js";
import { get } from "../page/server.js";
import { phoneAsCamera } from "../screens/share.js";
import { redraw, store } from "../page/store.js";
import { switchTable } from "../setup/welcome.js";

/** @import { Webcam } from "contract" */
/** @import { Attributes } from "../page/dom.js" */

/** @type {string | null} */
let failed = null; // the name of a webcam that has just refused to open
/** @type {string[]} */
let labels = []; // of the browser's cameras

export async function openCamera() {
  const host = store.role === "host";
  const [{ webcams, marker_mm }, networks] = await Promise.all([get("/api/cameras"), host ? get("/api/share") : null, host && listLabels()]);
  failed = null;
  const data = () => [store.camera.name, store.camera.calibrated, store.camera.trouble, recording(), failed, labels];
  openDialog("Camera", data, () => [
    store.camera.practice
      ? [el("p", null, "This is the practice table."), host && row(pictured("camera", "Play on our own table", () => switchTable("real"), { class: "go" }))]
      : host && [choosing(webcams), !store.camera.calibrated && mounting(), phoneAsCamera(networks, openCamera)],
    !store.camera.practice && (!store.camera.name || store.camera.photos) && byPhoto(marker_mm),
    preview(),
    store.camera.name && !store.camera.photos && !store.camera.practice && [
      el("p", null, store.camera.calibrated ? "Calibrated. If the dashed outline has slipped, do it again." : "Now show it the table, in any of these ways."),
      host && store.camera.calibrated && row(playAreaButton()),
      byMarkers(marker_mm),
      host ? [bySheet(), byCorners()] : el("p", null, "The laptop can also do it with a sheet of paper or a tape measure. Only it sees beyond the play area."),
    ],
    host && clipsCard(),
    host && !store.camera.practice && row(pictured("pawn", "Go to the practice table", () => switchTable("practice"))),
  ]);
}

/** @type {(picture: string, alt: string, words: string) => HTMLElement} */
const drawing = (picture, alt, words) => el("figure", null, el("img", { src: `/static/camera/${picture}.svg`, alt }), el("figcaption", null, words));

const mounting = () =>
  el(
    "div",
    { class: "choices" },
    drawing("webcam", "A webcam on a lamp's arm, looking down at a table", "Clip a webcam to a lamp or a shelf, high enough to see the whole table."),
    drawing("phone-stand", "A phone on a pile of boxes, tilted down at a table", "Or prop a phone on a pile of boxes, looking steeply down. It must not move."),
  );

async function listLabels() {
  labels = [...new Set((await browserCameras()).map(({ label }) => label))];
}

/** @param {string} source */
function use(source) {
  stopBrowserCamera(); // a webcam serves one program at a time
  failed = null;
  return change("/api/camera", { source });
}

/** @param {Webcam} webcam */
async function useWebcam({ index, name }) {
  if (!(await use(`${index}`))) failed = name;
  redraw();
}

/** @param {string} [label] */
async function useBrowser(label) {
  failed = null;
  await useBrowserCamera(label);
  await listLabels();
  redraw();
}

/**
 * Until it has been allowed a camera, the browser will not say which it has.
 * @param {Attributes<HTMLButtonElement>} [attributes]
 */
function browserButtons(attributes) {
  /** @param {string} label */
  const named = (label) => button(`Browser: ${label}`, () => useBrowser(label), { "aria-pressed": label === store.camera.browser_label, ...attributes });
  return labels.length > 1 ? labels.map(named) : button("Use this browser's camera", () => useBrowser(), { "aria-pressed": Boolean(store.camera.browser_label), ...attributes });
}

/** @param {Webcam[]} webcams */
function choosing(webcams) {
  const address = el("input", { class: "grow", required: true, autocomplete: "off", maxlength: limits.path, placeholder: "rtsp://… or a file or folder" });
  const trouble = failed ? `${failed} did not open.` : store.camera.trouble;
  return [
    trouble && el("div", { class: "card alert question" }, el("p", null, `${trouble} The browser may be able to open it.`), row(browserButtons({ class: "go" }))),
    !webcams.length && !store.camera.name && !trouble && el("p", null, "No webcam was found. The browser may still have one."),
    row(
      webcams.map((webcam) => button(webcam.name, () => useWebcam(webcam), { "aria-pressed": webcam.name === store.camera.name })),
      !trouble && browserButtons(),
      button("Look again", openCamera),
      button("Play without a camera", () => use("").then(closeDialog)),
    ),
    form(() => use(address.value).then((done) => done && (address.value = "")), field("Another source", address), el("button", null, "Use it")),
  ];
}
