// The six steps from a toy box to a game: what each asks, and how it shows that it has worked.
import { Measuring, sheetStep } from "../camera/calibrate.js";
import { CameraChoice, cameras, isMeasurable } from "../camera/camera.js";
import { card, pictured, row } from "../page/controls.js";
import { icon } from "../page/icons.js";
import { t } from "../page/language.js";
import { store } from "../page/store.js";
import { advice, Asking, currentAlert } from "../play/alerts.js";
import { briefing } from "../scenarios/briefing.js";
import { crop, preview } from "../table/picture.js";
import { addButtons, terrainButtons } from "../table/tools.js";
import { mayTap } from "../toys/taps.js";
import { openToys } from "../toys/toys.js";
import { h } from "../vendor/preact.js";
import { Armies, armyOf, MOST_PICTURES } from "./armies.js";
import { GameChoice } from "./game.js";
import { toysInPlay } from "./parts.js";

/** @import { IconName } from "../page/icons.js" */
/** @import { Step } from "../page/store.js" */
/** @import { ComponentChildren } from "../vendor/preact.js" */

/**
 * @typedef {object} Stage
 * @property {string} name
 * @property {IconName} icon
 * @property {() => string} asks shown, and said
 * @property {() => ComponentChildren} Body
 * @property {() => string | false} [worked] what has come of it
 * @property {() => string} [said] the same for the ear, where that differs
 * @property {() => boolean} [needless] on this table
 * @property {() => boolean} [known] for a step that the camera finishes. The players finish the others
 * @property {() => Step | undefined} [step] for the big button, until it is known
 */

const hasPicture = () => Boolean(store.camera.name && store.camera.size);
const needsCamera = () => !hasPicture() && !store.camera.declined;

/** @type {(drawing: string, words: string) => object} */
const shown = (drawing, words) => h("div", { class: "shown" }, h("img", { src: `/static/setup/${drawing}.svg`, alt: "" }), h("p", null, words));

/** The server's questions about what it sees come before the step's own. */
function asking() {
  const alert = currentAlert();
  return alert && h(Asking, { alert });
}

/** @type {Stage} */
const CAMERA = {
  name: "camera",
  icon: "webcam",
  asks: () => (store.camera.starting ? t("setup-camera-starting") : needsCamera() ? t("setup-ask-camera") : t("setup-ask-other-camera")),
  Body: () => (store.camera.starting && hasPicture() ? preview() : [h(CameraChoice, { skip: Number(needsCamera() && !store.camera.starting) }), !store.camera.calibrated && preview()]),
  worked: () => isMeasurable() && hasPicture() && t("setup-camera-works"),
  known: () => !needsCamera() && !store.camera.starting,
  step() {
    const [first] = cameras();
    return first && !store.camera.starting ? { ...first, icon: "eye" } : undefined;
  },
};

/** @type {Stage} */
export const TABLE = {
  name: "table",
  icon: "table",
  asks: () => (store.camera.calibrated ? t("setup-ask-table-again") : t("setup-ask-table")),
  Body: () => h(Measuring, null),
  worked() {
    const [width, depth] = store.view.table.lengths;
    return store.camera.calibrated && Boolean(depth) && t("setup-table-works", { width: width.text, depth: depth.text });
  },
  said: () => t("setup-said-table"),
  needless: () => !isMeasurable() && !needsCamera(),
  known: () => store.camera.calibrated,
  step: sheetStep,
};

/** @type {Stage} */
const GROUND = {
  name: "ground",
  icon: "landscape",
  asks: () => t("setup-ask-ground"),
  Body: () => asking() || [shown("hill", store.view.table.live ? t("setup-ground-how") : t("setup-ground-by-hand")), h("div", { class: "tiles" }, terrainButtons())],
  worked: () => store.view.table.terrain.length > 0 && t("setup-ground-works", { count: store.view.table.terrain.length }),
};

/** @type {Stage} */
const TOYS = {
  name: "toys",
  icon: "toys",
  asks: () => (!store.view.table.live ? t("setup-ask-toys-by-hand") : toysInPlay().length ? t("setup-ask-more-toys") : t("setup-ask-toys")),
  Body() {
    const toys = toysInPlay();
    if (!store.view.table.live) return [asking(), h("div", { class: "tiles" }, addButtons())];
    return [
      asking() || (toys.length > 0 && toys.length <= MOST_PICTURES && h("div", { class: "toys" }, toys.map(({ id }) => crop(id)))),
      mayTap() && shown("rings", t("setup-toys-how")),
      store.role === "host" ? row(pictured("ask", t("setup-still-wrong"), openToys)) : store.backbone.lacking && h("p", { class: "detail" }, t("setup-toys-download")),
    ];
  },
  worked: () => toysInPlay().length > 0 && t("setup-toys-works", { count: toysInPlay().length }),
  said: () => t("setup-said-toys", { count: toysInPlay().length }),
};

/** @type {Stage} */
const SIDES = {
  name: "sides",
  icon: "sides",
  asks: () => t("setup-ask-sides"),
  Body: () => h(Armies, null),
};

/** @type {Stage} */
export const GAME = {
  name: "game",
  icon: "play",
  asks: () => t("setup-ask-game"),
  Body() {
    const { tip, sides, scenario } = store.view;
    const unmanned = sides.filter((_, index) => armyOf(index).length).length < 2;
    return [
      asking() || (tip && !scenario && h("div", { id: "tip", class: "card tip" }, icon("hand"), h("p", null, tip.text))),
      unmanned && !store.camera.practice && !scenario && card("alert advice", h("p", null, t("setup-no-armies"))),
      briefing(),
      h(GameChoice, null),
      advice(),
    ];
  },
  known: () => false,
};

export const STAGES = [CAMERA, TABLE, GROUND, TOYS, SIDES, GAME];
