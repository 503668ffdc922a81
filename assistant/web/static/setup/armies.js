// The sides: whose each toy is, and their names, allies and dice.
import { openTrial } from "../games/trial.js";
import { act, change, choose } from "../page/changes.js";
import { button, field, folded, input, pictured, row, select } from "../page/controls.js";
import { t } from "../page/language.js";
import { limits } from "../page/limits.js";
import { coloursOf, crest } from "../page/sides.js";
import { store } from "../page/store.js";
import { crop } from "../table/picture.js";
import { h } from "../vendor/preact.js";

/** @import { Side } from "contract" */
/** @import { SetSides } from "contract/actions" */

// Larger armies are too many to go through one by one. They are circled on the table.
export const MOST_PICTURES = 24;
const PLAYERS = /** @type {const} */ (["", "easy", "hard"]);

/** @param {number} side */
export const armyOf = (side) => store.view.table.figures.filter((figure) => figure.side === side && !figure.unseen);
/** @param {SetSides["sides"]} sides */
const setSides = (sides) => act({ do: "set_sides", sides: sides.map(({ name, team, colour, real_dice, named, computer }) => ({ name, team, colour, real_dice, named, computer })) });
/** @type {(index: number, changes: Partial<Side>) => Promise<unknown>} */
const alter = (index, changes) => setSides(store.view.sides.map((side, i) => (i === index ? { ...side, ...changes } : side)));

/** @type {(side: Side, index: number) => object} */
export const diceChoice = (side, index) =>
  field(t("sides-dice", { side: side.label }), select([[false, t("sides-app-dice")], [true, t("sides-own-dice")]], side.real_dice, (real_dice) => alter(index, { real_dice })));

/** @type {(side: Side, index: number) => object} */
export const playerChoice = (side, index) =>
  field(t("sides-player", { side: side.label }), select(PLAYERS.map((level) => [level, t("sides-played-by", { level })]), side.computer, (computer) => alter(index, { computer })));

/** @type {(side: Side, index: number) => object} */
function armyCard(side, index) {
  const { sides, game, table } = store.view;
  const army = armyOf(index).map(({ id }) => id);
  const next = (index + 1) % sides.length;
  /** @param {number} id */
  const toy = (id) => button(crop(id), () => act({ do: "correct", figures: [id], side: next }), { key: id, class: "bare", title: t("sides-give-to", { side: sides[next].label }) });
  return h(
    "div",
    { key: index, class: "side", style: coloursOf(index) },
    row(
      button(crest(index, `${army.length}`), () => choose(army), { class: "bare", "aria-label": t("sides-choose-all", { count: army.length }), disabled: !army.length }),
      input(side.label, ({ value }) => alter(index, { name: value, named: true }), { class: "grow", maxlength: limits.side_name, "aria-label": t("sides-name", { number: index + 1 }) }),
    ),
    table.live && table.figures.length <= MOST_PICTURES && h("div", { class: "toys" }, army.map(toy)),
    row(
      diceChoice(side, index),
      game.opponent && playerChoice(side, index),
      sides.length > 2 && field(t("sides-allies", { side: side.label }), select(sides.map((_, team) => [team, t("sides-team", { number: team + 1 })]), side.team, (team) => alter(index, { team }))),
    ),
  );
}

function dropSide() {
  const left = store.view.sides.slice(0, -1);
  return setSides(left.length > 2 ? left : left.map((side, team) => ({ ...side, team })));
}

export function Armies() {
  const { sides, game } = store.view;
  const more = row(
    button(t("sides-by-colour"), () => change("/api/guess", { by: "colour" })),
    button(t("sides-by-end"), () => change("/api/guess", { by: "end" })),
    sides.length < limits.sides && button(t("sides-add"), () => change("/api/set-up/side", {})),
    sides.length > 2 && button(t("sides-drop"), dropSide),
    game.opponent && pictured("scales", t("sides-fair-fight"), openTrial),
  );
  return h("div", { id: "armies", class: "stack" }, sides.map(armyCard), folded(t("sides-more"), more));
}
