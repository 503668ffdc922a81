// What the page knows.

/** @import { Offer, Pulse, View } from "contract" */
/** @import { Point } from "../table/geometry.js" */

/**
 * A tool takes over the next tap or stroke on the table.
 * @typedef {object} Tool
 * @property {string} name
 * @property {string} hint
 * @property {boolean} [camera] whether it needs the camera's picture, calibrated or not
 * @property {boolean} [guided] whether it belongs to a step of set-up, which stays in the panel
 * @property {(pixel: Point) => void} [tap]
 * @property {(pixels: Point[]) => void} [stroke]
 * @property {() => import("../vendor/preact.js").ComponentChildren} [Card] shown in place of the hint and its Done
 */

/**
 * What the big button does.
 * @typedef {{ label: string, icon: import("./icons.js").IconName, press: () => unknown, offer?: Offer }} Step
 */

/** The server's last answers. Nothing is drawn until both have come. */
export const heard = { view: /** @type {View | null} */ (null), pulse: /** @type {Pulse | null} */ (null) };
export const loaded = () => Boolean(heard.view && heard.pulse);

/** @type {<T>(answer: T | null) => T} */
function arrived(answer) {
  if (answer === null) throw new Error("The referee has not answered yet.");
  return answer;
}

export const store = {
  get view() { return arrived(heard.view); },
  get camera() { return arrived(heard.pulse).camera; },
  get rolling() { return arrived(heard.pulse).rolling; },
  get strip() { return arrived(heard.pulse).strip; },
  get teaching() { return arrived(heard.pulse).teaching; },
  get backbone() { return arrived(heard.pulse).backbone; },
  get voice() { return arrived(heard.pulse).voice; },
  get recording() { return arrived(heard.pulse).recording; },
  get light() { return arrived(heard.pulse).light; },
  get spotlight() { return arrived(heard.pulse).spotlight; },
  get trial() { return arrived(heard.pulse).trial; },
  get setUp() { return arrived(heard.pulse).set_up; },
  bigScreen: document.documentElement.classList.contains("big-screen"),
  role: /** @type {"host" | "player" | "viewer"} */ (document.body.dataset.role),
  step: /** @type {number | null} */ (null),
  chosen: /** @type {number[]} */ ([]),
  meant: /** @type {number[]} */ ([]), // by the offer that is being pointed at
  tool: /** @type {Tool | null} */ (null),
  hinted: /** @type {number | null} */ (null), // the revision that a hint is wanted for
  offline: "", // why the server cannot be reached
};

export const mayAct = () => store.role !== "viewer" && store.step === null;

/** @type {(() => void)[]} */
const listeners = [];
/** @param {() => void} listener */
export const onChange = (listener) => listeners.push(listener);

let [drawing, wanted] = [false, false];

/** One that is asked for during another follows it. */
export function redraw() {
  wanted = true;
  if (drawing) return;
  try {
    for (drawing = true; wanted && loaded(); ) {
      wanted = false;
      listeners.forEach((listener) => listener());
    }
  } finally {
    drawing = false;
  }
}

/** @param {number} id */
export const figureOf = (id) => store.view.table.figures.find((figure) => figure.id === id);
/** @param {number[]} ids */
export const figuresOf = (ids) => ids.flatMap((id) => figureOf(id) ?? []);
/** @param {number | null} side */
export const colourOf = (side) => (side === null ? null : store.view.sides[side]?.colour) ?? "#ffffff";

/** Toys that have yet to catch up with the game. */
export const tasks = () => store.view.alerts.filter((alert) => alert.kind === "task");

export const urgentAlerts = () => store.view.alerts.filter((alert) => alert.kind !== "advice");
