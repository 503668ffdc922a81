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

/** @param {number} side */
function chooseAll(side) {
  const army = armyOf(side).map(({ id }) => id);
  return button(crest(side, `${army.length}`), () => choose(army), { class: "bare", "aria-label": t("sides-choose-all", { count: army.length }), disabled: !army.length });
}

/** @param {number} side */
function lineUp(side) {
  const next = (side + 1) % store.view.sides.length;
  const props = { class: "bare", title: t("sides-give-to", { side: store.view.sides[next].label }) };
  const toys = armyOf(side).map(({ id }) => button(crop(id), () => act({ do: "correct", figures: [id], side: next }), { key: id, ...props }));
  return h("div", { key: side, class: "line-up" }, chooseAll(side), h("div", { class: "toys" }, toys));
}

/** @type {(side: Side, index: number, sign: object) => object} */
function sideCard(side, index, sign) {
  const { sides, game } = store.view;
  const name = input(side.label, ({ value }) => alter(index, { name: value, named: true }), { class: "grow", maxlength: limits.side_name, "aria-label": t("sides-name", { number: index + 1 }) });
  const teams = sides.map(/** @returns {[number, string]} */ (_, team) => [team, t("sides-team", { number: team + 1 })]);
  return h(
    "div",
    { key: index, class: "side", style: coloursOf(index) },
    row(sign, name),
    row(diceChoice(side, index), game.opponent && playerChoice(side, index), sides.length > 2 && field(t("sides-allies", { side: side.label }), select(teams, side.team, (team) => alter(index, { team })))),
  );
}

function dropSide() {
  const left = store.view.sides.slice(0, -1);
  return setSides(left.length > 2 ? left : left.map((side, team) => ({ ...side, team })));
}

export function Armies() {
  const { sides, game, table } = store.view;
  const shown = table.live && table.figures.length <= MOST_PICTURES;
  const more = row(
    button(t("sides-by-colour"), () => change("/api/guess", { by: "colour" })),
    button(t("sides-by-end"), () => change("/api/guess", { by: "end" })),
    sides.length < limits.sides && button(t("sides-add"), () => change("/api/set-up/side", {})),
    sides.length > 2 && button(t("sides-drop"), dropSide),
    game.opponent && pictured("scales", t("sides-fair-fight"), openTrial),
  );
  return h(
    "div",
    { id: "armies", class: "stack" },
    shown && [sides.map((_, side) => lineUp(side)), h("p", null, t("sides-swap-how"))],
    sides.map((side, index) => sideCard(side, index, shown ? crest(index) : chooseAll(index))),
    folded(t("sides-more"), more),
  );
}
