// What needs seeing to: toys to tip, questions, warnings and advice.
import { refresh } from "../page/changes.js";
import { pictured } from "../page/controls.js";
import { byId, el, row, show } from "../page/dom.js";
import { icon } from "../page/icons.js";
import { sheet } from "../page/layout.js";
import { offerButton, previewOf } from "./offers.js";
import { closeUp, crop } from "../table/picture.js";
import { doChores, hasHelped } from "../table/practice.js";
import { play } from "../voice/sounds.js";
import { sayNow } from "../voice/speech.js";
import { store, tasks, urgentAlerts } from "../page/store.js";

/** @import { Alert } from "contract" */

const MOST_CROPS = 4;
const MOST_CLOSE_UPS = 6;

/** @type {Map<number, number>} */
let numbers = new Map();
let revision = -1;

/** The toys to be seen to, by figure. Each keeps its number as the others are done. */
export function toyNumbers() {
  const due = tasks().flatMap((task) => task.figures);
  if (due.some((id) => !numbers.has(id))) numbers = new Map(due.map((id, index) => [id, index + 1]));
  // A task that goes with no press from anyone was seen by the camera.
  if (due.length < numbers.size && revision === store.view.revision) play("good");
  revision = store.view.revision;
  return (numbers = new Map([...numbers].filter(([id]) => due.includes(id))));
}

// More would hide the table, or push another card off the screen. Each that is dealt with makes room for the next.
function mostCards() {
  const { waiting, plan, hint } = store.view;
  const beside = waiting || hint || store.spotlight.poll || (plan.rows.length && !tasks().length);
  return store.chosen.length ? 1 : (sheet() ? 2 : 3) - (beside ? 1 : 0);
}

/** @param {Alert} alert */
const aboutTheChosen = (alert) => Number(alert.figures.some((id) => store.chosen.includes(id)));

export function drawAlerts() {
  const { alerts, sides, tip } = store.view;
  // Advice makes room for whatever a player is doing.
  const advice = store.chosen.length || store.tool ? [] : alerts.filter((alert) => alert.kind === "advice");
  const urgent = urgentAlerts().sort((a, b) => aboutTheChosen(b) - aboutTheChosen(a));
  const shown = urgent.slice(0, mostCards());
  const more = urgent.length - shown.length;
  const folded = advice.length > 1 && (sheet() || advice.length > 2);
  show(byId("alerts"), [shown, more, advice, folded, sides, [...toyNumbers()], hasHelped()], () => [
    shown.map((alert) => (alert.kind === "task" ? taskCard(alert) : alertCard(alert))),
    more > 0 && el("p", { class: "card alert advice more" }, `And ${more} more, ringed in orange.`),
    folded ? el("details", { class: "card" }, el("summary", null, `${advice.length} pieces of advice`), advice.map(alertCard)) : advice.map(alertCard),
  ]);
  const { hint } = store.view;
  show(byId("hint"), hint, () => hint && alertCard({ ...hint, kind: "question" }));
  const advised = !store.chosen.length && !urgent.length && !store.view.waiting && !hint && tip?.text;
  show(byId("tip"), advised, () => advised && el("div", { class: "card tip" }, icon("hand"), el("p", null, advised)));
}

/** @param {Alert} alert */
function taskCard({ text, figures, offers, icon: name }) {
  const shown = figures.slice(0, MOST_CLOSE_UPS);
  return el(
    "div",
    { class: "card alert task" },
    row(name && icon(name), el("p", { class: "grow" }, text), offers.map(offerButton)),
    el("div", { class: "close-ups", vars: { across: shown.length === 4 ? 2 : Math.min(3, shown.length) } }, shown.map((id) => closeUp(id, numbers.get(id) ?? 0))),
    hasHelped() && pictured("hand", "Do it for me", doChores),
  );
}

/** @param {Alert} alert */
const alertCard = (alert) =>
  el(
    "div",
    { class: `card alert ${alert.kind}` },
    row(alert.icon && icon(alert.icon), alert.figures.slice(0, MOST_CROPS).map((id) => crop(id)), el("p", { class: "grow" }, alert.text)),
    previewOf(alert.preview),
    row(alert.offers.map(offerButton)),
  );

/** What the computer would do. Asking again takes it away. */
export async function toggleHint() {
  store.hinted = store.hinted === null ? store.view.revision : null;
  await refresh();
  if (store.view.hint) sayNow(store.view.hint.text);
}
