// Tapping a toy to find all like it, or a wrong ring to be rid of all like it.
import { act, change, choose } from "../page/changes.js";
import { button, card, pictured, row } from "../page/controls.js";
import { t } from "../page/language.js";
import { figureOf, mayAct, redraw, store } from "../page/store.js";
import { inside } from "../table/geometry.js";
import { crop } from "../table/picture.js";
import { useTool } from "../table/pointing.js";
import { zoom } from "../table/viewport.js";
import { h } from "../vendor/preact.js";
import { backboneCard, wantsBackbone } from "./backbone.js";

/** @import { Figure, Tapped } from "contract" */
/** @import { Point } from "../table/geometry.js" */
/** @import { Tool } from "../page/store.js" */

/**
 * @typedef {object} Tap
 * @property {Point} pixel
 * @property {string} missed what to say if nothing is there
 * @property {() => Promise<Tapped | null>} request
 * @property {number} [before] how many rings there were when it was sent
 * @property {Tapped} [answer]
 * @property {number} [timer]
 */

const NEWS_MS = 8000;

/** @type {Tap | null} */
let last = null;
/** @type {number | null} a ringed figure that was tapped with the tool. Nothing happens to it until the players say what */
let doubted = null;

export const mayTap = () => mayAct() && !store.view.started && store.view.table.live && store.camera.status !== "lost";
export const ringed = () => store.view.table.figures.filter((figure) => figure.in_view);

/** @param {Tap} tap */
const begin = (tap) => ((last = tap), redraw());

/** @param {Tap} tap */
async function send(tap) {
  tap.before = ringed().length;
  const answer = await tap.request();
  if (answer) [tap.answer, store.camera.surveying] = [answer, answer.surveying]; // the last poll may be older than the tap
  else if (last === tap) last = null;
  redraw();
}

/** @param {Point} pixel */
export const tapToy = (pixel) => begin({ pixel, missed: t("taps-no-toy"), request: () => change("/api/taps/at", { pixel }) });

/** @param {Figure[]} figures */
export function tapWrong(figures) {
  choose([]);
  begin({ pixel: figures[0].at, missed: t("taps-nothing"), request: () => change("/api/taps/wrong", { figures: figures.map(({ id }) => id) }) });
}

/** @param {Figure} figure */
function doubt(figure) {
  /** @type {(label: string, answer?: () => unknown) => object} */
  const choice = (label, answer) => button(label, () => ((doubted = null), answer?.(), redraw()));
  return card(
    "alert question",
    row(crop(figure.id), h("p", { class: "grow" }, t("taps-has-ring"))),
    row(choice(t("taps-keep")), choice(t("taps-this-one"), () => act({ do: "remove", figures: [figure.id] })), figure.in_view && choice(t("taps-all-like-it"), () => tapWrong([figure]))),
  );
}

/** @type {Tool} */
export const findingTool = {
  name: "find",
  hint: "",
  tap(pixel) {
    doubted = store.view.table.figures.find(({ ring }) => inside(pixel, ring))?.id ?? null;
    if (doubted === null) return tapToy(pixel);
    last = null;
    return redraw();
  },
  Card() {
    const figure = doubted !== null && figureOf(doubted);
    const how = card("alert tool", row(h("p", { class: "grow hint" }, t("taps-how")), pictured("fold", t("tools-done"), () => useTool(null), { class: "go" })));
    return h("div", { id: "finding", class: "stack" }, figure ? doubt(figure) : h(TapNews, null), how);
  },
};

/** @param {Tap} tap */
const isLooking = ({ answer }) => !answer || (answer.did === "added" && store.camera.surveying);

/**
 * Rings arrive over a few seconds, so they are counted afresh each time.
 * @param {Tap} tap
 */
function newsOf(tap) {
  const count = ringed().length - (tap.before ?? 0);
  if (isLooking(tap)) return count > 0 ? t("taps-found-so-far", { count }) : t("taps-looking");
  if (!tap.answer?.did) return tap.missed;
  if (tap.answer.did === "removed") return count < 0 ? t("taps-took-away", { count: -count }) : t("taps-not-a-toy");
  return count > 0 ? t("taps-found", { count }) : t("taps-no-more");
}

export const TapNews = () => last && (last.before === undefined ? backboneCard(true) : h("p", { id: "tap-news", class: "card alert question", role: "status" }, newsOf(last)));

export const TapSpot = () => h("g", { id: "tapped" }, last && isLooking(last) && h("circle", { cx: last.pixel[0], cy: last.pixel[1], r: 16 * zoom() }));

/** A tap waits for an answer about the download, and its news goes after a while. */
export function followTaps() {
  if (!mayTap() && store.tool === findingTool) store.tool = null;
  if (store.tool !== findingTool) doubted = null;
  if (!mayTap() || (store.tool && store.tool !== findingTool)) last = null;
  const tap = last;
  if (tap && tap.before === undefined && !wantsBackbone()) send(tap);
  if (tap && !isLooking(tap)) tap.timer ??= setTimeout(() => last === tap && ((last = null), redraw()), NEWS_MS);
}

/** For a tap that was never meant, or whose offer has been passed over. */
export const forgetTap = () => void (last = null);
