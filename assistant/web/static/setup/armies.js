// The sides: their names, allies and dice in set-up, and their reserves in play.

import { act, change, choose } from "../page/changes.js";
import { tapFigure } from "../table/choosing.js";
import { crest, pictured } from "../page/controls.js";
import { button, byId, el, field, row, select, show } from "../page/dom.js";
import { limits } from "../page/limits.js";
import { audienceChoice } from "../games/options.js";
import { crop } from "../table/picture.js";
import { store } from "../page/store.js";
import { openTrial } from "../games/trial.js";

/** @import { Figure, Side } from "contract" */
/** @import { SetSides } from "contract/actions" */

const COLOURS = { Red: "#d8372f", Blue: "#2f6fd8", Green: "#2f9e44", Yellow: "#d4ad12", Purple: "#8e4fd0", Orange: "#e07b1a" };

/** @param {number} side */
const armyOf = (side) => store.view.table.figures.filter((figure) => figure.side === side);
/** @param {SetSides["sides"]} sides */
const setSides = (sides) => act({ do: "set_sides", sides: sides.map(({ name, team, colour, real_dice, named, computer }) => ({ name, team, colour, real_dice, named, computer })) });
/**
 * @param {number} index
 * @param {Partial<Side>} changes
 */
const alter = (index, changes) => setSides(store.view.sides.map((side, i) => (i === index ? { ...side, ...changes } : side)));

export function drawArmies() {
  const { sides, started, table, prompt, audience, game } = store.view;
  if (!started) return show(byId("armies"), [sides, audience, game.title, sides.map((_, side) => armyOf(side).length), store.chosen.length > 0], setUp);
  // Those that are not in view can be chosen only here.
  const reserve = table.figures.filter((figure) => figure.side === prompt.side && !(figure.placed || figure.drawn || figure.down));
  /** @param {Figure} figure */
  const waiting = (figure) => button(crop(figure.id), () => tapFigure(figure.id), { class: "bare", "aria-pressed": store.chosen.includes(figure.id) });
  return show(byId("armies"), [reserve, store.chosen], () => reserve.length > 0 && el("div", { class: "card" }, row(`${reserve.length} to place`, reserve.map(waiting))));
}

/**
 * @param {Side} side
 * @param {number} index
 * @param {string} label
 */
export function diceChoice(side, index, label) {
  return field(label, select([[false, "App's dice"], [true, "Our own dice"]], side.real_dice, (real_dice) => alter(index, { real_dice })));
}

/** @type {[Side["computer"], string][]} */
const PLAYERS = [["", "A person"], ["easy", "Easy computer"], ["hard", "Hard computer"]];

/** @type {(side: Side, index: number) => HTMLElement} */
export const playerChoice = (side, index) => field(`Who plays ${side.name}`, select(PLAYERS, side.computer, (computer) => alter(index, { computer })));

/**
 * @param {Side} side
 * @param {number} index
 */
function sideCard(side, index) {
  const { sides } = store.view;
  const name = el("input", {
    class: "grow",
    value: side.name,
    maxlength: limits.side_name,
    "aria-label": `Name of side ${index + 1}`,
    onchange: (event) => alter(index, { name: event.target.value, named: true }),
  });
  const army = armyOf(index);
  /** @type {[number, string][]} */
  const teams = Array.from({ length: sides.length }, (_, team) => [team, `Team ${team + 1}`]);
  return el(
    "div",
    { class: "side" },
    button(crest(index, `${army.length}`), () => choose(armyOf(index).map((figure) => figure.id)), { class: "bare", "aria-label": `Choose all ${army.length}`, disabled: !army.length }),
    name,
    diceChoice(side, index, `${side.name}'s dice`),
    store.view.game.opponent && playerChoice(side, index),
    sides.length > 2 && field(`${side.name}'s allies`, select(teams, side.team, (team) => alter(index, { team }))),
  );
}

function addSide() {
  const { sides } = store.view;
  const [name, colour] = Object.entries(COLOURS).find(([name]) => sides.every((side) => side.name !== name)) ?? [`Side ${sides.length + 1}`];
  return setSides([...sides, { name, colour, team: sides.length }]);
}

function dropSide() {
  const left = store.view.sides.slice(0, -1);
  return setSides(left.length > 2 ? left : left.map((side, team) => ({ ...side, team })));
}

function setUp() {
  const { sides, game } = store.view;
  const guesses = row(
    button("Sides by colour", () => change("/api/guess", { by: "colour" })),
    button("Sides by table end", () => change("/api/guess", { by: "end" })),
    sides.length < limits.sides && button("Add a player", addSide),
    sides.length > 2 && button("One player fewer", dropSide),
    game.opponent && pictured("scales", "Is this a fair fight?", openTrial),
  );
  return (
    !store.chosen.length &&
    el(
      "div",
      { class: "card" },
      audienceChoice(),
      sides.map(sideCard),
      el("details", null, el("summary", null, "More players, sides and fairness"), guesses),
      el("p", { id: "credit" }, el("cite", null, game.title), `, ${game.credit}`),
    )
  );
}
