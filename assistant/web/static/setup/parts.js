// Giving the toys their parts: each of the game's questions is asked once, over all their pictures.
import { act } from "../page/changes.js";
import { button, iconButton, pictured } from "../page/controls.js";
import { icon } from "../page/icons.js";
import { t } from "../page/language.js";
import { figuresOf, redraw, store } from "../page/store.js";
import { crop } from "../table/picture.js";
import { h } from "../vendor/preact.js";

/** @import { Figure, Question } from "contract" */

/** @type {string | null} the tag that is being asked about */
let asked = null;

const usual = () => store.view.game.questions.filter((each) => each.usual);
export const question = () => store.view.game.questions.find(({ tag }) => tag === asked);
export const toysInPlay = () => store.view.table.figures.filter((figure) => !figure.unseen);

/** @param {Question | undefined} next none to stop asking */
export function ask(next) {
  asked = next?.tag ?? null;
  redraw();
}

/** After a question that is seldom asked, there is none. */
export function nextQuestion() {
  const now = question();
  return now && !now.usual ? undefined : usual()[now ? usual().indexOf(now) + 1 : 0];
}

/**
 * A second tap takes the answer back.
 * @param {Question} question
 * @param {number[]} ids
 */
export function answer({ tag, otherwise }, ids) {
  const given = figuresOf(ids).every((figure) => figure.tags.includes(tag));
  return act({ do: "correct", figures: ids, ...(given ? { untag: tag, tag: otherwise } : { tag }) });
}

/**
 * Its picture, with a sign for each thing that it has.
 * @param {Figure} figure
 */
export const portrait = ({ id, tags }) => [
  crop(id),
  h("span", { class: "has" }, store.view.game.questions.filter(({ tag }) => tags.includes(tag)).map((each) => icon(each.icon))),
];

/** @param {{ question: Question }} props */
export function Asked({ question: now }) {
  const { questions, tags } = store.view.game;
  const before = now.usual ? usual()[usual().indexOf(now) - 1] : usual().at(-1);
  /** @param {Figure} figure */
  const toy = (figure) => button(portrait(figure), () => answer(now, [figure.id]), { key: figure.id, class: "portrait", "aria-pressed": figure.tags.includes(now.tag) });
  /** @param {Question} other */
  const seldom = (other) => pictured(other.icon, tags.find(({ key }) => key === other.tag)?.label ?? "", () => ask(other), { "aria-pressed": other === now });
  const back = () => ask(before);
  return [
    h("div", { id: "parts", class: "portraits" }, toysInPlay().map(toy)),
    h("div", { class: "seldom" }, iconButton("back", t("setup-back"), back), h("div", { class: "segments" }, questions.filter((each) => !each.usual).map(seldom))),
    store.view.table.live && !store.camera.practice && h("p", { class: "small-print" }, t("setup-parts-kept")),
  ];
}
