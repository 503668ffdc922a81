// Setting up the dice tray and the lights, and the tally of every face rolled.

import { diceChoice, playerChoice } from "../setup/armies.js";
import { closeDialog, openDialog } from "../page/dialog.js";
import { button, el, field, row } from "../page/dom.js";
import { clamp } from "../table/geometry.js";
import { limits } from "../page/limits.js";
import { sketch } from "../table/overlay.js";
import { boardSize } from "../table/picture.js";
import { useTool } from "../table/pointing.js";
import { get, post } from "../page/server.js";
import { store } from "../page/store.js";

/** @import { DiceSettings, Histogram, SettingChanges, Webcam } from "contract" */
/** @import { Point } from "../table/geometry.js" */

/** @type {Record<string, string>} */
const SOURCES = { app: "Rolled by the app", typed: "Typed in", camera: "Thrown in the tray", tower: "Dropped by the tower" };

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
  useTool({ name: "tray", hint: "Draw round the dice tray.", stroke, camera: true });
}

/**
 * @param {DiceSettings} settings
 * @param {Webcam[]} webcams
 */
function trayChoices(settings, webcams) {
  if (store.camera.practice) return el("p", null, "The practice table has a tower and a tray. Choose “Our own dice” to use them.");
  /** @param {Webcam} webcam */
  const own = ({ name }) => button(name, () => setAndReopen({ tray_webcam: name }), { "aria-pressed": name === settings.tray_webcam });
  return [
    el("p", null, "A camera can read your own dice, from above a tray."),
    row(
      store.camera.name && button("Draw round it on the table", drawRoundTray, { "aria-pressed": Boolean(settings.tray && !settings.tray_webcam) }),
      webcams.filter(({ name }) => name !== store.camera.name).map(own),
      (settings.tray || settings.tray_webcam) && button("No tray", () => setAndReopen({ tray: null, tray_webcam: null })),
    ),
    store.rolling.tray && el("img", { class: "tray-preview", src: `/api/dice/tray.jpg?at=${Date.now()}`, alt: "The dice tray" }),
  ];
}

/** @param {Histogram} histogram */
function histogram({ source, sides, counts, verdict }) {
  /** @type {(count: number, index: number) => HTMLElement} */
  const bar = (count, index) =>
    el("li", { vars: { share: count / Math.max(...counts) } }, el("small", null, `${count}`), el("i"), el("b", null, `${index + 1}`));
  return el("div", { class: "card" }, el("h3", null, `${SOURCES[source] ?? source}: d${sides}`), el("ul", { class: "histogram" }, counts.map(bar)), el("p", null, verdict));
}

/**
 * @param {DiceSettings} settings
 * @param {string} label
 * @param {"d6" | "d10" | "brightness"} key
 */
function numberField(settings, label, key, type = "number") {
  /** @param {{ target: HTMLInputElement }} event */
  const onchange = ({ target }) =>
    target.reportValidity() &&
    set({ [key]: target.valueAsNumber }).then((done) => (done ? (settings[key] = target.valueAsNumber) : (target.valueAsNumber = settings[key])));
  return field(label, el("input", { type, required: true, ...limits[key], value: settings[key], onchange }));
}

export async function openHardware() {
  const host = store.role === "host";
  const [tally, settings, cameras] = await Promise.all([get("/api/dice/tally"), host && get("/api/dice/settings"), host && get("/api/cameras")]);
  const { devices } = store.rolling;
  openDialog("Dice and lights", () => [store.rolling.devices, store.rolling.tray, store.view.sides], () =>
    el(
      "div",
      { class: "options" },
      store.role !== "viewer" && store.view.sides.map((side, index) => [diceChoice(side, index, `${side.name}'s dice`), store.view.game.opponent && playerChoice(side, index)]),
      settings && cameras && [
        trayChoices(settings, cameras.webcams),
        numberField(settings, "How many d6 you have", "d6"),
        numberField(settings, "How many d10 you have", "d10"),
        store.rolling.devices.map(({ name, problem, has }) => el("p", null, el("b", null, `${name}: `), problem || `connected, with ${has}`)),
        devices.length > 0 && numberField(settings, "Brightness of the lights", "brightness", "range"),
      ],
      el("h3", null, "Are the dice fair?"),
      tally.length ? tally.map(histogram) : el("p", null, "Every face rolled in every saved game is counted here."),
    ),
  );
}
