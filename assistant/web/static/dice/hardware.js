// Setting up the dice tray and the tower, and the tally of every face rolled.
import { button, card, field, input, row } from "../page/controls.js";
import { closeDialog, openDialog } from "../page/dialog.js";
import { t } from "../page/language.js";
import { limits } from "../page/limits.js";
import { get, post } from "../page/server.js";
import { store } from "../page/store.js";
import { diceChoice, playerChoice } from "../setup/armies.js";
import { clamp } from "../table/geometry.js";
import { sketch } from "../table/overlay.js";
import { boardSize } from "../table/picture.js";
import { useTool } from "../table/pointing.js";
import { h } from "../vendor/preact.js";
import { section } from "./connection.js";
import { TowerConnection } from "./tower-connection.js";

/** @import { DiceSettings, Histogram, SettingChanges, Webcam } from "contract" */
/** @import { Point } from "../table/geometry.js" */

/** @param {SettingChanges} changes */
const set = (changes) => post("/api/dice/settings", { changes });
/** @type {(changes: SettingChanges) => Promise<unknown>} */
const setAndReopen = (changes) => set(changes).then((done) => done && openHardware());

function drawRoundTray() {
  /** @param {Point[]} pixels */
  async function stroke(pixels) {
    /** @type {(axis: 0 | 1, pick: (...values: number[]) => number) => number} */
    const side = (axis, pick) => clamp(pick(...pixels.map((pixel) => pixel[axis])) / boardSize()[axis], 0, 1);
    sketch([]);
    useTool(null);
    await setAndReopen({ tray: [side(0, Math.min), side(1, Math.min), side(0, Math.max), side(1, Math.max)], tray_webcam: null });
  }
  closeDialog();
  useTool({ name: "tray", hint: t("hardware-draw-hint"), stroke, camera: true });
}

/**
 * @param {DiceSettings} settings
 * @param {Webcam[]} webcams
 * @param {number} opened when, so that the tray's picture is fetched once
 */
function trayChoices(settings, webcams, opened) {
  if (store.camera.practice) return h("p", null, t("hardware-practice"));
  /** @param {Webcam} webcam */
  const own = ({ name }) => button(name, () => setAndReopen({ tray_webcam: name }), { "aria-pressed": name === settings.tray_webcam });
  return [
    h("p", null, t("hardware-camera-reads")),
    row(
      store.camera.name && button(t("hardware-draw"), drawRoundTray, { "aria-pressed": Boolean(settings.tray && !settings.tray_webcam) }),
      webcams.filter(({ name }) => name !== store.camera.name).map(own),
      (settings.tray || settings.tray_webcam) && button(t("hardware-no-tray"), () => setAndReopen({ tray: null, tray_webcam: null })),
    ),
    store.rolling.tray && h("img", { class: "tray-preview", src: `/api/dice/tray.jpg?at=${opened}`, alt: t("tray") }),
  ];
}

/** @param {Histogram} histogram */
function histogram({ source, sides, counts, verdict }) {
  /** @type {(count: number, index: number) => object} */
  const bar = (count, index) => h("li", { style: { "--share": count / Math.max(...counts) } }, h("small", null, count), h("i", null), h("b", null, index + 1));
  return card("", h("h3", null, t("hardware-tally-of", { source, sides })), h("ul", { class: "histogram" }, counts.map(bar)), h("p", null, verdict));
}

/**
 * @param {DiceSettings} settings
 * @param {string} label
 * @param {"d6" | "d10"} key
 */
function numberField(settings, label, key) {
  /** @param {HTMLInputElement} box */
  const commit = async ({ valueAsNumber }) => (await set({ [key]: valueAsNumber })) && (settings[key] = valueAsNumber);
  return field(label, input(settings[key], commit, { type: "number", required: true, ...limits[key] }));
}

export async function openHardware() {
  const [host, opened] = [store.role === "host", Date.now()];
  const [tally, settings, cameras] = await Promise.all([get("/api/dice/tally"), host && get("/api/dice/settings"), host && get("/api/cameras")]);
  openDialog(t("hardware-title"), () =>
    h(
      "div",
      { class: "options" },
      store.role !== "viewer" && store.view.sides.map((side, index) => [diceChoice(side, index), store.view.game.opponent && playerChoice(side, index)]),
      settings && cameras && [
        trayChoices(settings, cameras.webcams, opened),
        numberField(settings, t("hardware-how-many", { sides: 6 }), "d6"),
        numberField(settings, t("hardware-how-many", { sides: 10 }), "d10"),
      ],
      store.rolling.devices && section(t("device-tower"), store.rolling.devices.tower, h(TowerConnection, null)),
      h("h3", null, t("hardware-fair")),
      tally.length ? tally.map(histogram) : h("p", null, t("hardware-no-tally")),
    ),
  );
}
