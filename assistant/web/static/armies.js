// The sides: their names, allies and dice in set-up, and their strength in play.

import { act, change, choose } from "./changes.js";
import { tapFigure } from "./choosing.js";
import { button, byId, el, field, row, select, show } from "./dom.js";
import { limits } from "./limits.js";
import { crop } from "./picture.js";
import { colourOf, mayAct, store } from "./store.js";

/** @import { Figure, Side } from "contract" */
/** @import { SetSides } from "contract/actions" */

const COLOURS = { Red: "#d8372f", Blue: "#2f6fd8", Green: "#2f9e44", Yellow: "#d4ad12", Purple: "#8e4fd0", Orange: "#e07b1a" };

/** @param {number} side */
const armyOf = (side) => store.view.table.figures.filter((figure) => figure.side === side);
/** @param {SetSides["sides"]} sides */
const setSides = (sides) => act({ do: "set_sides", sides });
/**
 * @param {number} index
 * @param {Partial<Side>} changes
 */
const alter = (index, changes) => setSides(store.view.sides.map((side, i) => (i === index ? { ...side, ...changes } : side)));

export function drawArmies() {
  const { sides, started, table } = store.view;
  const counts = table.figures.map((figure) => [figure.id, figure.side, figure.down, figure.placed, figure.name]);
  show(byId("armies"), [sides, started, counts, mayAct()], () => (started || !mayAct() ? sides.map(strength) : setUp()));
}

/**
 * @param {Side} side
 * @param {number} index
 */
function strength(side, index) {
  const army = armyOf(index);
  const lost = army.filter((figure) => figure.down).length;
  const reserve = army.filter((figure) => !figure.placed && !figure.down);
  /** @param {Figure} figure */
  const waiting = (figure) => button(crop(figure.id), () => tapFigure(figure.id), { class: "pictured" });
  return el(
    "div",
    { class: "army", vars: { side: colourOf(index) } },
    row(el("b", { class: "grow" }, side.name), `${army.length - lost - reserve.length} standing, ${lost} fallen`),
    reserve.length > 0 && row(`${reserve.length} to place`, reserve.map(waiting)),
  );
}

/**
 * @param {Side} side
 * @param {number} index
 */
export function diceChoice(side, index, label = "Dice") {
  return field(label, select([[false, "The app rolls"], [true, "Our own dice"]], side.real_dice, (real_dice) => alter(index, { real_dice })));
}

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
  const army = armyOf(index).map((figure) => figure.id);
  /** @type {[number, string][]} */
  const teams = Array.from({ length: sides.length }, (_, team) => [team, `Team ${team + 1}`]);
  return el(
    "div",
    { class: "army", vars: { side: colourOf(index) } },
    row(name, button(`Choose all ${army.length}`, () => choose(army), { disabled: !army.length })),
    row(
      diceChoice(side, index),
      sides.length > 2 && field("Allies", select(teams, side.team, (team) => alter(index, { team }))),
    ),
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
  const { sides } = store.view;
  return [
    sides.map(sideCard),
    row(
      button("Sides by colour", () => change("/api/guess", { by: "colour" })),
      button("Sides by table end", () => change("/api/guess", { by: "end" })),
      sides.length < limits.sides && button("Add a player", addSide),
      sides.length > 2 && button("One player fewer", dropSide),
    ),
  ];
}
