// The editor's units, and what only a game with units has: a limit of points, coherency, morale and striking back.
import { row } from "../page/controls.js";
import { t } from "../page/language.js";
import { limits } from "../page/limits.js";
import { h } from "../vendor/preact.js";
import { choice, isWrong, listOf, number, text, tick } from "./fields.js";
import { freeName, rulesField, same, troopField } from "./names.js";
import { gist } from "./troops.js";

/** @import { Design, Member, UnitType } from "contract" */

/** @type {Design["morale"]["rout"][]} */
const ROUTS = ["second", "fight", "first"];

/** @type {(design: Design, members: Member[]) => Member} */
function newMember({ troops }, members) {
  const troop = troops.find(({ name }) => !members.some((member) => same(member.name, name)));
  return { name: troop?.name ?? "", count: members.length ? 1 : 3, most: null };
}

/** @type {(design: Design, unit: UnitType) => unknown[]} */
const unitFields = (design, unit) => [
  text(unit, "name", t("editor-unit")),
  number(unit, "points", t("editor-extra-cost")),
  number(unit, "count", t("editor-count")),
  tick(unit, "tray", t("editor-tray")),
  rulesField(design, unit),
  h(
    "div",
    { class: "row", role: "group", "aria-label": t("editor-made-of"), tabIndex: -1, "aria-invalid": isWrong(unit, "troops") },
    listOf(unit.troops, {
      kind: "member",
      most: Math.min(limits.troops_in_unit, design.troops.length),
      fresh: () => newMember(design, unit.troops),
      fields: (member) => [troopField(design, member, "name", t("editor-made-of")), number(member, "count", t("editor-least")), number(member, "most", t("editor-most"))],
    }),
  ),
];

/** @param {Member} member */
const size = ({ name, count, most }) => `${count ?? 1}${most && most !== count ? `–${most}` : ""} × ${name}`;

/** @param {Design} design */
export function unitList(design) {
  const { units, army, morale, fights } = design;
  // Without units these are mistakes, which must be in view to be mended.
  const wanted = units.length > 0 || fights.strike_back || morale.test_at !== 50 || morale.rout !== "second" || army.points !== null || isWrong(army, "coherency");
  return [
    listOf(units, {
      kind: "unit",
      most: limits.units,
      fresh: () => ({ name: freeName(units, (number) => t("editor-new-unit", { number })), troops: [newMember(design, [])], points: 0, tray: false, count: 1, rules: [] }),
      fields: (unit) => unitFields(design, unit),
      brief: (unit) => ["people", unit.name, gist([...unit.troops.map(size), ...unit.rules])],
    }),
    wanted && [
      row(number(army, "points", t("editor-army-points")), number(army, "coherency", t("editor-coherency")), tick(fights, "strike_back", t("editor-strike-back"))),
      row(number(morale, "test_at", t("editor-test-at")), choice(morale, "rout", t("editor-rout"), ROUTS.map((rout) => [rout, t(`editor-rout-${rout}`)]))),
    ],
  ];
}
