// For a class: predicting an attack by vote, and a chart of rolled against expected.
import { act, change } from "../page/changes.js";
import { button, folded, iconButton, pictured, row } from "../page/controls.js";
import { icon } from "../page/icons.js";
import { number, t } from "../page/language.js";
import { post } from "../page/server.js";
import { colourOf, mayAct, redraw, store } from "../page/store.js";
import { crop } from "../table/picture.js";
import { h } from "../vendor/preact.js";

/** @import { Answer, Offer, Poll, Series } from "contract" */
/** @import { Step } from "../page/store.js" */

/** @param {Offer} offer */
export const askTheClass = (offer) => change("/api/poll/ask", { action: offer.action });

/**
 * While the class is predicting, the big button asks, then reveals, and then rolls.
 * @type {(primary?: Offer) => Step | null}
 */
export function classStep(primary) {
  const { predicting, poll } = store.spotlight;
  const action = poll?.action;
  if (poll && !poll.revealed) return { label: t("class-reveal"), icon: "eye", press: () => change("/api/poll/reveal", {}) };
  if (action) return { label: t("class-roll"), icon: "dice", press: () => act(action) };
  return predicting && primary?.predictable ? { label: t("class-ask"), icon: "ask", press: () => askTheClass(primary) } : null;
}

export function ClassCard() {
  const { audience, chart, started } = store.view;
  const { predicting } = store.spotlight;
  if (audience !== "class" || !started || (store.role === "viewer" && !chart.length)) return null;
  const toggle = mayAct() && pictured("people", t("class-predict"), () => change("/api/poll/predict", { on: !predicting }), { "aria-pressed": predicting });
  const charts = [chart.map(bars), h("p", { class: "detail" }, t("class-chart-note"))];
  return h("div", { id: "class", class: "card" }, store.bigScreen ? charts : [toggle, chart.length > 0 && folded(t("class-chart"), charts)]);
}

// It tells one phone's vote from another's, and names nobody.
function voter() {
  const id = localStorage.getItem("voter") ?? crypto.getRandomValues(new Uint32Array(2)).join("-");
  localStorage.setItem("voter", id);
  return id;
}

/** @param {{ poll: Poll }} props */
export function PollCard({ poll: { key, question, figures, answers, voters, revealed } }) {
  /** @param {number} answer */
  async function vote(answer) {
    if (await post("/api/poll/vote", { voter: voter(), answer })) localStorage.setItem("vote", `${key}/${answer}`); // it outlasts a reload
    redraw();
  }
  const votes = store.role === "viewer" && !store.bigScreen;
  /** @type {(answer: Answer, index: number) => object} */
  const choice = ({ label }, index) =>
    votes ? button(label, () => vote(index), { "aria-pressed": localStorage.getItem("vote") === `${key}/${index}` }) : h("span", { class: "answer" }, label);
  /** @type {(kind: string, share: number, words: string) => object} */
  const bar = (kind, share, words) => h("div", { class: `share ${kind}`, style: { "--share": share } }, h("i", null), h("small", null, words));
  /** @param {Answer} answer */
  const outcome = (answer) =>
    h(
      "div",
      { class: answer.happened ? "outcome happened" : "outcome" },
      h("b", null, answer.label, answer.happened && h("span", null, " ", icon("tick"), " ", t("class-happened"))),
      bar("votes", (answer.votes ?? 0) / (voters || 1), t("class-voted", { votes: answer.votes ?? 0, voters })),
      bar("chance", answer.share ?? 0, t("class-chance", { percent: answer.percent ?? "" })),
    );
  return h(
    "div",
    { id: "poll", class: "card poll" },
    row(figures.map((id) => crop(id)), h("h3", { class: "grow" }, t("class-question")), mayAct() && iconButton("cross", t("class-close"), () => change("/api/poll/close", {}))),
    h("p", null, question),
    revealed ? answers.map(outcome) : [row(answers.map(choice)), h("p", { class: "detail", role: "status" }, t("class-votes", { count: voters }))],
  );
}

/** @param {Series} series */
function bars({ title, kind, labels, rolled, expected }) {
  const most = Math.max(1, ...rolled, ...expected);
  /** @param {number} n */
  const counts = (n) => ({ rolled: rolled[n], expected: number(expected[n], 1) });
  const words = labels.map((label, n) => t("class-bar", { label, ...counts(n) }));
  /** @type {(label: string, n: number) => object} */
  const column = (label, n) =>
    h(
      "div",
      { style: { "--rolled": rolled[n] / most, "--expected": expected[n] / most, "--side": kind === "hits" ? colourOf(n) : "var(--green)" } },
      h("small", null, kind === "hits" ? t("class-rolled-for", counts(n)) : rolled[n]),
      h("i", null),
      h("b", null, label),
    );
  return h("figure", { class: `chart ${kind}`, role: "img", "aria-label": `${title}. ${words.join("; ")}` }, h("figcaption", null, title), h("div", { class: "bars" }, labels.map(column)));
}
