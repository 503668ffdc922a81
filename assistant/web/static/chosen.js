// The figures that have been tapped: the distance, what they can do, and corrections.

import { act, choose } from "./changes.js";
import { button, byId, el, field, row, show } from "./dom.js";
import { limits } from "./limits.js";
import { offerButton, offerCard } from "./offers.js";
import { crop } from "./picture.js";
import { askForPoint } from "./pointing.js";
import { colourOf, figuresOf, mayAct, store } from "./store.js";
import { mayTap, tapWrong } from "./taps.js";

/** @import { Figure, Offer, Side, Tag } from "contract" */
/** @import { Correct } from "contract/actions" */

let shownFor = "";

export function drawChosen() {
  const { chosen, started, sides, game, waiting } = store.view;
  const figures = figuresOf(chosen.ids);
  const facts = figures.map(({ at, ring, radius, ...rest }) => rest);
  show(byId("chosen"), [chosen, facts, started, sides, game.key, waiting, mayTap()], () => figures.length > 0 && card(figures));
  if (`${chosen.ids}` !== shownFor && started) byId("chosen").querySelector(".offer")?.scrollIntoView({ block: "nearest" });
  shownFor = `${chosen.ids}`;
}

/** @param {Offer} offer */
const plain = ({ preview, refusal }) => !preview.text && !refusal;

/** @param {Figure[]} figures */
function card(figures) {
  const { chosen, started, waiting } = store.view;
  const { distance } = chosen;
  const title = figures.length === 1 ? figures[0].name : `${figures.length} figures`;
  const editing = [identity(figures), corrections(figures)];
  return el(
    "div",
    { class: "card" },
    row(
      figures.slice(0, 2).map(({ id }) => crop(id)),
      distance
        ? el("h3", { class: "grow distance" }, distance.text, " ", el("small", null, distance.error))
        : el("h3", { class: "grow" }, title, " ", el("small", null, figures.length === 1 && figures[0].badges.join(", "))),
      button("✕", () => choose([]), { "aria-label": "Choose nothing" }),
    ),
    !waiting && mayAct() && [
      chosen.offers.filter((offer) => !plain(offer)).map(offerCard),
      row(chosen.offers.filter((offer) => plain(offer) && !offer.at_once).map(offerButton)),
    ],
    mayAct() && (started ? figures.length === 1 && el("details", null, el("summary", null, "Correct this figure"), editing) : editing),
  );
}

/**
 * @param {Figure[]} figures
 * @param {Omit<Correct, "figures">} changes
 */
const correct = (figures, changes) => act({ do: "correct", figures: figures.map((figure) => figure.id), ...changes });

/** @param {Figure[]} figures */
function identity(figures) {
  const { game, sides } = store.view;
  /** @param {Tag} tag */
  const tagButton = (tag) => {
    const on = figures.every((figure) => figure.tags.includes(tag.key));
    const flip = () => correct(figures, on ? { untag: tag.key } : { tag: tag.key });
    return button(`${tag.icon} ${tag.label}`.trim(), flip, { "aria-pressed": on });
  };
  /** @type {(side: Side, index: number) => HTMLElement} */
  const sideButton = (side, index) =>
    button(side.name, () => correct(figures, { side: index }), {
      class: "sided",
      "aria-pressed": figures.every((figure) => figure.side === index),
      vars: { side: colourOf(index) },
    });
  const presets = game.presets.map(({ label, tags }) =>
    button(label, () => correct(figures, { tags }), { "aria-pressed": figures.every((figure) => `${figure.tags}` === `${tags}`) }),
  );
  const tags = row(game.tags.map(tagButton));
  return [
    presets.length ? [row(presets), el("details", null, el("summary", null, "Or say what it has"), tags)] : tags,
    row(sides.map(sideButton)),
  ];
}

/** @param {Figure[]} figures */
function corrections(figures) {
  const [first] = figures;
  const alone = figures.length === 1;
  const { started } = store.view;
  const width = el("input", {
    type: "number",
    ...limits.base_mm,
    value: first.base_mm,
    onchange: (event) => correct(figures, { radius: event.target.valueAsNumber / 2 || 0 }),
  });
  const move = () => askForPoint("Tap where it goes.", (to) => act({ do: "move", figure: first.id, to }));
  const shift = () => askForPoint("Tap where it really is.", (at) => correct(figures, { at }));
  return [
    row(
      started && button(first.down ? "It is still in the game" : "It has fallen", () => correct(figures, { down: !first.down })),
      alone && started && button("Move it by hand", move),
      alone && button("It is somewhere else", shift),
      button(first.in_view ? "Not a figure" : "Remove", () => act({ do: "remove", figures: figures.map((f) => f.id) })),
      mayTap() && first.in_view && button("Not a toy, nor any like it", () => tapWrong(figures)),
    ),
    field("Width of base (mm)", width),
  ];
}
