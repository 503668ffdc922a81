// What needs seeing to: toys to tip, questions, warnings and advice. One is shown at a time.
import { refresh } from "../page/changes.js";
import { folded, pictured, row } from "../page/controls.js";
import { icon } from "../page/icons.js";
import { t } from "../page/language.js";
import { redraw, store, urgentAlerts } from "../page/store.js";
import { closeUp, crop } from "../table/picture.js";
import { doChores, hasHelped } from "../table/practice.js";
import { h } from "../vendor/preact.js";
import { sayNow } from "../voice/speech.js";
import { toyNumbers } from "./chores.js";
import { offerButton, previewOf } from "./offers.js";

/** @import { Alert } from "contract" */

const MOST_CROPS = 2;
const MOST_CLOSE_UPS = 6;

/** @param {Alert} alert */
const keyOf = ({ kind, text, figures }) => `${kind}/${figures.length ? figures : text}`;

let turnedTo = ""; // the one that the players have asked to see

/** With figures chosen, only one that is about them. */
export function currentAlert() {
  const urgent = urgentAlerts();
  if (store.chosen.length) return urgent.find((alert) => alert.figures.some((id) => store.chosen.includes(id)));
  return urgent.find((alert) => keyOf(alert) === turnedTo) ?? urgent.at(0);
}

/** @param {{ alert: Alert }} props */
export function Asking({ alert }) {
  const urgent = urgentAlerts();
  const next = () => ((turnedTo = keyOf(urgent[(urgent.indexOf(alert) + 1) % urgent.length])), redraw());
  return h(
    "div",
    { id: "alerts" },
    alert.kind === "task" ? taskCard(alert) : alertCard(alert),
    urgent.length > 1 && !store.chosen.length && pictured("cards", t("alert-more", { count: urgent.length - 1 }), next, { key: "more", class: "more" }),
  );
}

/** @param {Alert} alert */
function taskCard({ text, figures, offers, icon: name }) {
  const shown = store.chosen.length ? [] : figures.slice(0, MOST_CLOSE_UPS);
  // A child's big button is the first of these.
  const answers = offers.slice(Number(store.view.audience === "child")).map(offerButton);
  return h(
    "div",
    { key: `task/${name}`, class: "card alert task" },
    row(name && icon(name), h("p", { class: "grow" }, text), answers),
    h("div", { class: "close-ups", style: { "--across": Math.min(3, shown.length) } }, shown.map((id) => closeUp(id, toyNumbers().get(id) ?? 0))),
    hasHelped() && pictured("hand", t("step-do-it-for-me"), doChores),
  );
}

/** @param {Alert} alert */
export const alertCard = (alert) =>
  h(
    "div",
    { key: keyOf(alert), class: `card alert ${alert.kind}` },
    row(alert.icon && icon(alert.icon), alert.figures.slice(0, MOST_CROPS).map((id) => crop(id)), h("p", { class: "grow" }, alert.text)),
    previewOf(alert.preview),
    alert.offers.length > 0 && row(alert.offers.map(offerButton)),
  );

export function advice() {
  const cards = store.view.alerts.filter((alert) => alert.kind === "advice").map(alertCard);
  return cards.length > 1 ? h("div", { class: "card advised" }, folded(t("alert-advice", { count: cards.length }), cards)) : cards;
}

/** What the computer would do. Asking again takes it away. */
export async function toggleHint() {
  store.hinted = store.hinted === null ? store.view.revision : null;
  await refresh();
  if (store.view.hint) sayNow(store.view.hint.text);
}
