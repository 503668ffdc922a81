// The figures that have been tapped: the distance, what they can do, and corrections.
import { act, choose } from "../page/changes.js";
import { button, card, field, folded, iconButton, input, pictured, row } from "../page/controls.js";
import { icon } from "../page/icons.js";
import { t } from "../page/language.js";
import { limits } from "../page/limits.js";
import { crest } from "../page/sides.js";
import { figuresOf, mayAct, store } from "../page/store.js";
import { RecordOf } from "../story/records.js";
import { finishChoice } from "../table/choosing.js";
import { crop } from "../table/picture.js";
import { askForPoint } from "../table/pointing.js";
import { mayTap, tapWrong } from "../toys/taps.js";
import { h } from "../vendor/preact.js";
import { OfferCard, offerButton } from "./offers.js";

/** @import { Figure, Offer, Side, Tag } from "contract" */
/** @import { Correct } from "contract/actions" */

const MOST_OFFERS = 2; // the rest are a tap away

/** @param {Offer} offer */
const plain = ({ preview, refusal }) => !preview.text && !refusal;

export function Chosen() {
  const { chosen, started, waiting } = store.view;
  const figures = figuresOf(chosen.ids);
  if (!figures.length) return null;
  const { distance } = chosen;
  const cards = chosen.offers.filter((offer) => !plain(offer)).map((offer) => h(OfferCard, { key: `${chosen.ids}/${offer.label}/${offer.figures}`, offer }));
  const rest = cards.splice(MOST_OFFERS);
  const editing = started
    ? figures.length === 1 && folded(t("chosen-correct"), naming(figures), identity(figures), corrections(figures))
    : [identity(figures), folded(t("chosen-name-or-correct"), naming(figures), corrections(figures))];
  const title = distance
    ? h("h3", { class: distance.secret ? "grow" : "grow distance" }, distance.text, " ", h("small", null, [distance.error, distance.sight].filter(Boolean).join(", ")))
    : h("h3", { class: "grow" }, figures.length === 1 ? [figures[0].name, " ", h("small", null, figures[0].badges.join(", "))] : t("chosen-figures", { count: figures.length }));
  return h(
    "div",
    { id: "chosen" },
    card(
      "",
      row(figures.slice(0, 2).map(({ id }) => crop(id)), title, iconButton("fold", t("chosen-nothing"), () => choose([]))),
      figures.length === 1 && figures[0].called && h(RecordOf, { key: figures[0].called, name: figures[0].called }),
      !waiting && [cards, rest.length > 0 && folded(t("chosen-more", { count: rest.length }), rest), row(chosen.offers.filter((offer) => plain(offer) && !offer.at_once).map(offerButton))],
      mayAct() && editing,
    ),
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
  /** @param {HTMLInputElement} box */
  const rename = ({ value }) => (finishChoice(), act({ do: "name_toy", figure: figure.id, called: value }));
  return !others.length && field(t("chosen-name"), input(figure.called, rename, { class: "grow", maxlength: limits.side_name }));
}

/** @param {Figure[]} figures */
function identity(figures) {
  const { game, sides } = store.view;
  /** @param {Tag} tag */
  const tagButton = (tag) => {
    const on = figures.every((figure) => figure.tags.includes(tag.key));
    const flip = () => correct(figures, on ? { untag: tag.key } : { tag: tag.key });
    return button([tag.icon && icon(tag.icon), h("span", null, tag.label)], flip, { key: tag.key, "aria-pressed": on });
  };
  /** @type {(side: Side, index: number) => object} */
  const sideButton = (side, index) =>
    button([crest(index), h("span", null, side.label)], () => correct(figures, { side: index }), { key: index, "aria-pressed": figures.every((figure) => figure.side === index) });
  const presets = game.presets.map(({ label, tags, icon: name }) =>
    pictured(name, label, () => correct(figures, { tags }), { "aria-pressed": figures.every((figure) => `${figure.tags}` === `${tags}`) }),
  );
  const tags = row(game.tags.map(tagButton));
  const remove = pictured("bin", figures[0].in_view ? t("chosen-not-a-figure") : t("chosen-remove"), () => act({ do: "remove", figures: figures.map(({ id }) => id) }));
  return [presets.length ? [h("div", { class: "tiles" }, presets), folded(t("chosen-tags"), tags)] : tags, row(sides.map(sideButton), remove)];
}

/** @param {Figure[]} figures */
function corrections(figures) {
  const [first] = figures;
  const alone = figures.length === 1;
  const { started } = store.view;
  const width = input(first.base_mm, (box) => correct(figures, { radius: box.valueAsNumber / 2 }), { type: "number", required: true, ...limits.base_mm });
  const move = () => askForPoint(t("chosen-move-hint"), (to) => act({ do: "move", figure: first.id, to }));
  const shift = () => askForPoint(t("chosen-elsewhere-hint"), (at) => correct(figures, { at }));
  return h(
    "div",
    { class: "corrections" },
    row(
      started && button(first.down ? t("chosen-still-in") : t("chosen-fallen"), () => correct(figures, { down: !first.down })),
      alone && started && button(t("chosen-move"), move),
      alone && button(t("chosen-elsewhere"), shift),
      mayTap() && first.in_view && button(t("chosen-none-like-it"), () => tapWrong(figures)),
    ),
    field(t("chosen-base"), width),
  );
}
