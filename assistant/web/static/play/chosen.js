// The figures that have been tapped: the distance, what they can do, and corrections.

import { act, choose } from "../page/changes.js";
import { finishChoice } from "../table/choosing.js";
import { crest, iconButton, pictured } from "../page/controls.js";
import { button, byId, el, field, row, show } from "../page/dom.js";
import { icon } from "../page/icons.js";
import { limits } from "../page/limits.js";
import { offerButton, offerCard } from "./offers.js";
import { crop } from "../table/picture.js";
import { askForPoint } from "../table/pointing.js";
import { figuresOf, mayAct, store, urgentAlerts } from "../page/store.js";
import { mayTap, tapWrong } from "../toys/taps.js";

/** @import { Figure, Offer, Side, Tag } from "contract" */
/** @import { Correct } from "contract/actions" */
/** @import { Child } from "../page/dom.js" */

// The rest are a tap away, so that the card leaves the table in view.
const mostOffers = () => (urgentAlerts().length ? 1 : 2);

export function drawChosen() {
  const { chosen, started, sides, game, waiting, audience } = store.view;
  const figures = figuresOf(chosen.ids);
  const facts = figures.map(({ at, ring, radius, ...rest }) => rest);
  const shown = [chosen, facts, started, sides, game.tags, waiting, audience, mayTap(), store.spotlight.predicting, mostOffers()];
  show(byId("chosen"), shown, () => figures.length > 0 && card(figures));
}

/** @param {Offer} offer */
const plain = ({ preview, refusal }) => !preview.text && !refusal;

/** @param {Figure[]} figures */
function card(figures) {
  const { chosen, started, waiting } = store.view;
  const { distance } = chosen;
  const title = figures.length === 1 ? figures[0].name : `${figures.length} figures`;
  const cards = chosen.offers.filter((offer) => !plain(offer)).map(offerCard);
  const rest = cards.splice(mostOffers());
  /** @type {(summary: string, content: Child) => HTMLElement} */
  const folded = (summary, content) => el("details", null, el("summary", null, summary), content);
  const editing = started
    ? figures.length === 1 && folded("Correct this figure", [naming(figures), identity(figures), corrections(figures)])
    : [identity(figures), folded("Name it, or put it right", [naming(figures), corrections(figures)])];
  return el(
    "div",
    { class: "card" },
    row(
      figures.slice(0, 2).map(({ id }) => crop(id)),
      distance
        ? el("h3", { class: distance.secret ? "grow" : "grow distance" }, distance.text, " ", el("small", null, [distance.error, distance.sight].filter(Boolean).join(", ")))
        : el("h3", { class: "grow" }, title, " ", el("small", null, figures.length === 1 && figures[0].badges.join(", "))),
      iconButton("cross", "Choose nothing", () => choose([])),
    ),
    !waiting && [
      cards,
      rest.length > 0 && folded(`${rest.length} more`, rest),
      row(chosen.offers.filter((offer) => plain(offer) && !offer.at_once).map(offerButton)),
    ],
    mayAct() && editing,
  );
}

/**
 * @param {Figure[]} figures
 * @param {Omit<Correct, "figures">} changes
 */
function correct(figures, changes) {
  finishChoice();
  return act({ do: "correct", figures: figures.map((figure) => figure.id), ...changes });
}

/** @param {Figure[]} figures */
function naming([figure, ...others]) {
  /** @param {{ target: HTMLInputElement }} event */
  function onchange({ target }) {
    finishChoice();
    act({ do: "name_toy", figure: figure.id, called: target.value });
  }
  return !others.length && field("Its name", el("input", { class: "grow", value: figure.called, maxlength: limits.side_name, onchange }));
}

/** @param {Figure[]} figures */
function identity(figures) {
  const { game, sides } = store.view;
  /** @param {Tag} tag */
  const tagButton = (tag) => {
    const on = figures.every((figure) => figure.tags.includes(tag.key));
    const flip = () => correct(figures, on ? { untag: tag.key } : { tag: tag.key });
    return button([tag.icon && icon(tag.icon), el("span", null, tag.label)], flip, { "aria-pressed": on });
  };
  /** @type {(side: Side, index: number) => HTMLElement} */
  const sideButton = (side, index) =>
    button([crest(index, ""), el("span", null, side.name)], () => correct(figures, { side: index }), {
      "aria-pressed": figures.every((figure) => figure.side === index),
    });
  const presets = game.presets.map(({ label, tags, icon: name }) =>
    pictured(name, label, () => correct(figures, { tags }), { "aria-pressed": figures.every((figure) => `${figure.tags}` === `${tags}`) }),
  );
  const tags = row(game.tags.map(tagButton));
  return [
    presets.length ? [el("div", { class: "tiles" }, presets), el("details", null, el("summary", null, "Or say what it has"), tags)] : tags,
    row(sides.map(sideButton), removal(figures)),
  ];
}

/** @param {Figure[]} figures */
const removal = (figures) => pictured("cross", figures[0].in_view ? "Not a figure" : "Remove", () => act({ do: "remove", figures: figures.map(({ id }) => id) }));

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
  return el(
    "div",
    { class: "corrections" },
    row(
      started && button(first.down ? "It is still in the game" : "It has fallen", () => correct(figures, { down: !first.down })),
      alone && started && button("Move it by hand", move),
      alone && button("It is somewhere else", shift),
      mayTap() && first.in_view && button("Not a toy, nor any like it", () => tapWrong(figures)),
    ),
    field("Width of base (mm)", width),
  );
}
