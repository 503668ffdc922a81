// Making a game of your own. The fields write straight into the draft, and the server says what is wrong with it.
import { iconButton, pictured } from "../page/controls.js";
import { drawDialog, openDialog } from "../page/dialog.js";
import { button, el, field, row, select } from "../page/dom.js";
import { limits } from "../page/limits.js";
import { get, post } from "../page/server.js";
import { complain } from "../page/complaint.js";

/** @import { AttackType, Design, TerrainEffect, TroopType } from "contract" */
/** @import { Child } from "../page/dom.js" */

/** @type {[Design["turn"]["order"], string][]} */
const ORDERS = [["sides", "Each side does everything"], ["phases", "All move, then shoot, then fight"], ["units", "One unit each, by turns"], ["actions", "Roll for actions"]];
/** @type {Design["turn"]["phases"][]} */
const PHASES = [["move", "shoot", "fight"], ["shoot", "move", "fight"], ["move", "fight", "shoot"], ["move", "fight"], ["move", "shoot"]];

let edits = 0;
let keep = () => {};

// For a change that brings other fields. Typing rebuilds nothing.
function reshape() {
  edits += 1;
  keep();
  drawDialog();
}

/**
 * @template {string} Key
 * @param {Record<Key, string>} part
 * @param {Key} key
 * @param {string} label
 */
const text = (part, key, label) => field(label, el("input", { class: "grow", value: part[key], oninput: ({ target }) => (part[key] = target.value) }));

/**
 * Left empty, it is none.
 * @template {string} Key
 * @param {Record<Key, number | null>} part
 * @param {Key} key
 * @param {string} label
 */
const number = (part, key, label) =>
  field(label, el("input", { type: "number", step: "any", value: part[key], oninput: ({ target }) => (part[key] = target.value === "" ? null : target.valueAsNumber) }));

/**
 * @template {string} Key
 * @param {Record<Key, boolean>} part
 * @param {Key} key
 * @param {string} label
 */
const tick = (part, key, label) => field(label, el("input", { type: "checkbox", checked: part[key], onchange: ({ target }) => (part[key] = target.checked) }));

/**
 * @template Item
 * @param {Item[]} list
 * @param {string} noun
 * @param {number} most
 * @param {() => Item} fresh
 * @param {(item: Item) => Child} fields
 */
const listOf = (list, noun, most, fresh, fields) => [
  list.map((item, index) =>
    el("div", { class: `part ${noun}` }, el("div", { class: "row grow" }, fields(item)), iconButton("cross", `Take this ${noun} away`, () => (list.splice(index, 1), reshape()))),
  ),
  list.length < most && row(pictured("plus", `Another ${noun}`, () => (list.push(fresh()), reshape()))),
];

/** @param {AttackType} attack */
function attackFields(attack) {
  /** @param {boolean} opposed */
  const how = (opposed) => (Object.assign(attack, { opposed, needs: opposed ? null : 4, bands: [] }), reshape());
  return [
    text(attack, "name", "Attack"),
    field("Kind", select([["fight", "Fight"], ["shoot", "Shoot"]], attack.kind, (kind) => (attack.kind = kind))),
    number(attack, "range", "Range"),
    number(attack, "dice", "Dice"),
    field("Each", select([[6, "d6"], [10, "d10"]], attack.sides, (sides) => (attack.sides = sides))),
    field("Rolled", select([[false, "Against a number"], [true, "Against the enemy's dice"]], attack.opposed, how)),
    !attack.opposed && number(attack, "needs", "Needs"),
    number(attack, "damage", "Wounds for a hit"),
    !attack.opposed && listOf(attack.bands, "band", limits.bands, () => ({ range: attack.range / 2, needs: 3 }), (band) => [number(band, "range", "Within"), number(band, "needs", "it needs")]),
  ];
}

/** @returns {AttackType} */
const newAttack = () => ({ name: "Bow", kind: "shoot", range: 12, dice: 1, sides: 6, needs: 4, opposed: false, bands: [], damage: 1 });

/** @param {TroopType} troop */
const troopFields = (troop) => [
  text(troop, "name", "Troop"),
  field("Picture", select(limits.pictures.map((name) => [name, name]), troop.picture, (picture) => (troop.picture = picture))),
  number(troop, "move", "Move"),
  number(troop, "wounds", "Wounds"),
  number(troop, "save", "Saves on"),
  number(troop, "defence", "Dice in defence"),
  number(troop, "count", "In a usual army"),
  listOf(troop.attacks, "attack", limits.attacks, newAttack, attackFields),
];

/** @param {Design["turn"]} turn */
function turnFields(turn) {
  const orders = [...new Set([turn.phases, ...PHASES].map((phases) => phases.join(", ")))];
  /** @param {string} chosen */
  const phases = (chosen) => (turn.phases = [turn.phases, ...PHASES].find((other) => other.join(", ") === chosen) ?? turn.phases);
  return row(
    field("Order", select(ORDERS, turn.order, (order) => ((turn.order = order), reshape()))),
    field("Who goes first", select([["roll", "Roll for it"], ["alternate", "Take turns"]], turn.first, (first) => (turn.first = first))),
    turn.order === "phases" && field("Phases", select(orders.map((words) => [words, words]), orders[0], phases)),
    turn.order === "actions" && number(turn, "action_dice", "Dice for actions"),
  );
}

/** @param {[string, TerrainEffect]} terrain */
const terrainFields = ([kind, effect]) =>
  el("div", { class: "part row", role: "group", "aria-label": kind }, el("b", { class: "grow" }, kind), number(effect, "cover", "Cover"), number(effect, "height", "Height"), number(effect, "slows", "An inch counts as"), tick(effect, "blocks_sight", "Blocks sight"));

/**
 * @param {string | null} from the game to begin with, which is changed only if it is the players' own
 * @param {(key: string, play: boolean) => void} saved
 */
export async function openEditor(from, saved) {
  const original = await get("/api/designs", new URLSearchParams(from ? { key: from } : {}));
  const [key, slot, basis] = [from?.startsWith("own:") ? from : null, `draft/${from}`, JSON.stringify(original)];
  // The browser keeps a draft until it is saved, with the game as it was, so that it hides no later change to its file.
  const draft = JSON.parse(localStorage.getItem(slot) ?? "null");
  /** @type {Design} */
  const design = draft?.basis === basis ? draft.design : original;
  keep = () => localStorage.setItem(slot, JSON.stringify({ basis, design }));
  const discard = () => confirm("Throw away these changes?") && (localStorage.removeItem(slot), openEditor(from, saved));
  /** @param {boolean} play */
  async function save(play) {
    complain("");
    const kept = await post("/api/designs/save", { design, key });
    if (!kept) return;
    localStorage.removeItem(slot);
    saved(kept.key, play);
  }
  /** @returns {TroopType} */
  const newTroop = () => ({ name: `Troop ${design.troops.length + 1}`, picture: "bow", move: 6, wounds: 1, save: null, defence: 1, count: 3, attacks: [newAttack()] });
  openDialog("A game of your own", () => edits, () =>
    el(
      "div",
      { class: "editor options", oninput: keep, onchange: keep },
      row(text(design, "title", "Title"), text(design, "author", "By")),
      row(text(design, "summary", "In a line")),
      el("h3", null, "Troops ", el("small", null, "Lengths are in inches. Figures begin as the first kind.")),
      listOf(design.troops, "troop", limits.troops, newTroop, troopFields),
      el("h3", null, "A turn"),
      turnFields(design.turn),
      el("h3", null, "Terrain"),
      Object.entries(design.terrain).map(terrainFields),
      el("h3", null, "Ways to win ", el("small", null, "Leave empty any that you do not want.")),
      row(tick(design.victory, "last_standing", "Last side standing"), number(design.victory, "points", "Points from objectives"), number(design.victory, "hold_within", "Held from within"), number(design.victory, "turns", "Limit of turns")),
      el("div", { class: "row saving" }, pictured("flag", "Save and play", () => save(true), { class: "go" }), pictured("tick", "Save", () => save(false)), button("Throw away my changes", discard)),
    ),
  );
}
