// Making an army list: which units, and how many figures in each.
import { draftOf, edited, isWrong, number, text } from "../games/fields.js";
import { button, folded, iconButton, pictured, row } from "../page/controls.js";
import { openDialog } from "../page/dialog.js";
import { icon } from "../page/icons.js";
import { t } from "../page/language.js";
import { limits } from "../page/limits.js";
import { post } from "../page/server.js";
import { store } from "../page/store.js";
import { h } from "../vendor/preact.js";
import { pointsOf, toysNeeded } from "./totals.js";

/** @import { ArmyList, ListedTroop, ListedUnit, Lists, TroopChoice, UnitChoice } from "contract" */

/** @param {number[]} numbers */
const sum = (numbers) => numbers.reduce((total, each) => total + each, 0);
/** @type {(choice: UnitChoice) => ListedUnit} */
const smallest = ({ name, troops }) => ({ kind: name, name: "", troops: troops.map((troop) => ({ name: troop.name, count: troop.least })) });
/** @type {(unit: ListedUnit, choice: UnitChoice) => number} The two have their troops in one order. */
const cost = (unit, choice) => choice.points + sum(unit.troops.map(({ count }, index) => count * choice.troops[index].points));

/** @type {(listed: ListedTroop, troop: TroopChoice) => object} */
function troopLine(listed, troop) {
  /** @type {(by: 1 | -1, label: string, end: number) => object} */
  const step = (by, label, end) => iconButton(by > 0 ? "plus" : "minus", label, () => edited((listed.count += by)), { disabled: listed.count === end, hidden: troop.least === troop.most });
  return h(
    "div",
    { class: "troop-line", role: "group", "aria-label": troop.label },
    icon(troop.icon),
    h("div", { class: "grow" }, h("b", null, troop.label), " ", h("small", null, t("lists-each", { count: troop.points }))),
    h("div", { class: "stepper" }, step(-1, t("lists-fewer", { troop: troop.label }), troop.least), h("output", null, listed.count), step(1, t("lists-more", { troop: troop.label }), troop.most)),
  );
}

/** @type {(units: ListedUnit[], unit: ListedUnit, choice: UnitChoice) => object} */
const unitCard = (units, unit, choice) =>
  h(
    "section",
    { key: unit, class: "card listed", "aria-label": choice.label },
    h(
      "div",
      { class: "bar" },
      h("div", { class: "grow" }, h("b", null, choice.label), " ", t("editor-brief-points", { count: cost(unit, choice) })),
      iconButton("cross", t("editor-remove-unit"), () => edited(units.splice(units.indexOf(unit), 1))),
    ),
    unit.troops.map((listed, index) => troopLine(listed, choice.troops[index])),
    folded(t("lists-unit-rules"), choice.rules.map((line) => h("p", { class: "detail" }, line))),
    row(text(unit, "name", t("lists-unit-name"), { maxlength: limits.side_name })),
  );

/** @type {(list: ArmyList, choice: UnitChoice, full: boolean) => object} */
function offer(list, choice, full) {
  const [unit, signs] = [smallest(choice), h("span", null, icon("plus"), choice.troops.map((troop) => icon(troop.icon)))];
  const label = [signs, h("b", null, choice.label), h("small", null, t("editor-brief-points", { count: cost(unit, choice) }))];
  return button(label, () => edited(list.units.push(unit)), { key: choice.name, disabled: full });
}

/**
 * @param {Lists} shelf
 * @param {string | null} from the list to begin with, which is changed only if it is the players' own
 * @param {number} side whose toys it is held against
 * @param {(key: string, use: boolean) => unknown} saved
 */
export function openBuilder(shelf, from, side, saved) {
  const { lists, choices, most_units } = shelf;
  const usual = /** @type {ArmyList} */ (lists[0].content);
  const begun = from === null ? { ...usual, units: [] } : (lists.find(({ key }) => key === from)?.content ?? usual);
  const original = from ? begun : { ...begun, title: t("lists-new-title", { side: store.view.sides[side].label }) };
  // A draft holds only while the game has the same units.
  const shape = choices.map(({ name, troops }) => [name, troops.map((troop) => [troop.name, troop.least, troop.most])]);
  const { draft: list, save, discard } = draftOf(`list/${usual.game}/${side}/${from}`, original, [from && original, shape]);
  /** @param {ListedUnit} unit */
  const choiceOf = (unit) => /** @type {UnitChoice} */ (choices.find(({ name }) => name === unit.kind));

  /** @param {boolean} use */
  async function finish(use) {
    const kept = await save((manner) => post("/api/lists/save", { content: list, key: from || null }, manner));
    if (kept) await saved(kept.key, use);
  }

  function totals() {
    const [points, limit] = [sum(list.units.map((unit) => cost(unit, choiceOf(unit)))), list.points ?? shelf.limit];
    const figures = sum(list.units.flatMap(({ troops }) => troops.map(({ count }) => count)));
    return h("div", { class: "totals grow", role: "status" }, h("div", null, pointsOf(points, limit), " ", toysNeeded(figures, side)), limit ? h("progress", { max: limit, value: points, "aria-hidden": true }) : null);
  }

  openDialog(t("lists-builder", { game: store.view.game.title }), () =>
    h(
      "div",
      { class: "editor builder options" },
      row(text(list, "title", t("lists-name")), number(list, "points", t("lists-limit"), { placeholder: shelf.limit })),
      h("div", { class: "tiles offers", role: "group", "aria-label": t("editor-another-unit"), tabIndex: -1, "aria-invalid": isWrong(list, "units") }, choices.map((choice) => offer(list, choice, list.units.length >= most_units))),
      list.units.length ? h("div", { class: "listed-units" }, list.units.map((unit) => unitCard(list.units, unit, choiceOf(unit)))) : h("p", { class: "detail" }, t("lists-empty")),
      row(button(t("editor-discard"), () => discard() && openBuilder(shelf, from, side, saved))),
      h("div", { class: "row saving" }, totals(), pictured("flag", t("lists-save-and-use"), () => finish(true), { class: "go" }), pictured("tick", t("editor-save"), () => finish(false))),
    ),
  );
}
