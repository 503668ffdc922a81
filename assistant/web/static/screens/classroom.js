// For a class: predicting an attack by vote, and a chart of rolled against expected.
import { act, change } from "../page/changes.js";
import { iconButton, pictured } from "../page/controls.js";
import { button, byId, el, row, show } from "../page/dom.js";
import { icon } from "../page/icons.js";
import { crop } from "../table/picture.js";
import { post } from "../page/server.js";
import { mayAct, redraw, store } from "../page/store.js";

/** @import { Answer, Offer, Poll, Series } from "contract" */
/** @import { Step } from "../play/next-step.js" */

let voted = { key: "", answer: -1 };

/** @param {Offer} offer */
export const askTheClass = (offer) => change("/api/poll/ask", { action: offer.action });

/**
 * While the class is predicting, the big button asks, then reveals, and then rolls.
 * @type {(primary?: Offer) => Step | null}
 */
export function classStep(primary) {
  const { predicting, poll } = store.spotlight;
  const action = poll?.action;
  if (poll && !poll.revealed) return { label: "Reveal the odds", icon: "eye", press: () => change("/api/poll/reveal", {}) };
  if (action) return { label: "Roll", icon: "dice", press: () => act(action) };
  return predicting && primary?.predictable ? { label: "Ask the class", icon: "ask", press: () => askTheClass(primary) } : null;
}

export function drawClassroom() {
  const { audience, chart, started } = store.view;
  const { predicting, poll } = store.spotlight;
  const inClass = audience === "class" && started;
  document.body.classList.toggle("guessing", predicting && store.role === "viewer");
  show(byId("poll"), [poll, voted, mayAct()], () => poll && pollCard(poll));
  const predict = () => change("/api/poll/predict", { on: !predicting });
  const toggle = () => mayAct() && pictured("ask", "Predict, then reveal", predict, { "aria-pressed": predicting });
  const charts = () => [chart.map(bars), el("p", { class: "detail" }, "Bars are what was rolled. Lines are what fair dice give on average.")];
  show(byId("class"), [inClass, chart, predicting, mayAct()], () => {
    if (!inClass || (store.role === "viewer" && !chart.length)) return null;
    if (store.projector) return el("div", { class: "card" }, charts());
    return el("div", { class: "card" }, toggle(), chart.length > 0 && el("details", null, el("summary", null, "Rolled against expected"), charts()));
  });
}

// It tells one phone's vote from another's, and names nobody.
function voter() {
  const id = localStorage.getItem("voter") ?? crypto.getRandomValues(new Uint32Array(2)).join("-");
  localStorage.setItem("voter", id);
  return id;
}

/** @param {Poll} poll */
function pollCard({ key, question, figures, answers, voters, revealed }) {
  /** @param {number} answer */
  async function vote(answer) {
    if (await post("/api/poll/vote", { voter: voter(), answer })) voted = { key, answer };
    redraw();
  }
  const votes = store.role === "viewer" && !store.projector;
  /** @type {(answer: Answer, index: number) => HTMLElement} */
  const choice = ({ label }, index) =>
    votes ? button(label, () => vote(index), { "aria-pressed": voted.key === key && voted.answer === index }) : el("span", { class: "answer" }, label);
  /** @type {(kind: string, share: number, words: string) => HTMLElement} */
  const bar = (kind, share, words) => el("div", { class: `share ${kind}`, vars: { share } }, el("i"), el("small", null, words));
  /** @param {Answer} answer */
  const outcome = (answer) =>
    el(
      "div",
      { class: answer.happened ? "outcome happened" : "outcome" },
      el("b", null, answer.label, answer.happened && el("span", null, " ", icon("tick"), " it happened")),
      bar("votes", (answer.votes ?? 0) / (voters || 1), `${answer.votes} of ${voters} voted`),
      bar("chance", answer.share ?? 0, `${answer.percent} chance`),
    );
  return el(
    "div",
    { class: "card poll" },
    row(figures.map((id) => crop(id)), el("h3", { class: "grow" }, "What will happen?"), mayAct() && iconButton("cross", "Close the vote", () => change("/api/poll/close", {}))),
    el("p", null, question),
    revealed ? answers.map(outcome) : [row(answers.map(choice)), el("p", { class: "detail", role: "status" }, `${voters} ${voters === 1 ? "vote" : "votes"} so far`)],
  );
}

/** @param {Series} series */
function bars({ title, kind, labels, rolled, expected }) {
  const most = Math.max(1, ...rolled, ...expected);
  const words = labels.map((label, n) => `${label}: ${rolled[n]}, expected ${expected[n].toFixed(1)}`);
  return el(
    "figure",
    { class: `chart ${kind}`, role: "img", "aria-label": `${title}. ${words.join("; ")}` },
    el("figcaption", null, title),
    el(
      "div",
      { class: "bars" },
      labels.map((label, n) =>
        el(
          "div",
          { vars: { rolled: rolled[n] / most, expected: expected[n] / most, ...(kind === "hits" && { side: store.view.sides[n].colour }) } },
          el("small", null, kind === "hits" ? `${rolled[n]} for ${expected[n].toFixed(1)}` : `${rolled[n]}`),
          el("i"),
          el("b", null, label),
        ),
      ),
    ),
  );
}
