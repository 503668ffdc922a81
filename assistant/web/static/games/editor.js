// Making a game of your own. The fields write straight into the draft, and the server says what is wrong with it.
import { complain } from "../page/complaint.js";
import { button, field, iconButton, pictured, row, select } from "../page/controls.js";
import { openDialog } from "../page/dialog.js";
import { t } from "../page/language.js";
import { limits } from "../page/limits.js";
import { get, post } from "../page/server.js";
import { redraw } from "../page/store.js";
import { h } from "../vendor/preact.js";

/** @import { AttackType, Design, Failure, TerrainEffect, TroopType } from "contract" */
/** @import { ComponentChildren } from "../vendor/preact.js" */
/** @import { Props } from "../page/controls.js" */

/** @type {Design["turn"]["order"][]} */
const ORDERS = ["sides", "phases", "units", "actions"];
/** @type {Design["turn"]["phases"][]} */
const PHASES = [["move", "shoot", "fight"], ["shoot", "move", "fight"], ["move", "fight", "shoot"], ["move", "fight"], ["move", "shoot"]];

let keep = () => {};
/** @type {{ part: unknown, key: unknown } | null} */
let mistake = null;

/** @type {(change: unknown) => void} */
const edited = () => (keep(), redraw());

/** @type {(part: object, key: string, label: string, props: Props, read: (box: HTMLInputElement) => unknown) => object} */
function box(part, key, label, props, read) {
  /** @param {{ currentTarget: HTMLInputElement }} event */
  const onInput = ({ currentTarget }) => edited(Reflect.set(part, key, read(currentTarget)));
  return field(label, h("input", { ...props, onInput, "aria-invalid": mistake?.part === part && mistake.key === key }));
}

/** @type {<Key extends string>(part: Record<Key, string>, key: Key, label: string) => object} */
const text = (part, key, label) => box(part, key, label, { class: "grow", defaultValue: part[key] }, ({ value }) => value);

/**
 * Left empty, it is none.
 * @type {<Key extends string>(part: Record<Key, number | null>, key: Key, label: string) => object}
 */
const number = (part, key, label) => box(part, key, label, { type: "number", step: "any", defaultValue: `${part[key] ?? ""}` }, ({ value }) => (value === "" ? null : Number(value)));

/** @type {<Key extends string>(part: Record<Key, boolean>, key: Key, label: string) => object} */
const tick = (part, key, label) => box(part, key, label, { type: "checkbox", checked: part[key] }, ({ checked }) => checked);

/** @type {<Part, Key extends keyof Part>(part: Part, key: Key, label: string, choices: [Part[Key], string][]) => object} */
const choice = (part, key, label, choices) => field(label, select(choices, part[key], (chosen) => edited((part[key] = chosen))));

/**
 * Each item is its own key, so that its fields go with it.
 * @template Item
 * @param {Item[]} list
 * @param {"troop" | "attack" | "band"} kind
 * @param {number} most
 * @param {() => Item} fresh
 * @param {(item: Item) => ComponentChildren} fields
 */
const listOf = (list, kind, most, fresh, fields) => [
  list.map((item, index) =>
    h("div", { key: item, class: `part ${kind}` }, h("div", { class: "row grow" }, fields(item)), iconButton("cross", t(`editor-remove-${kind}`), () => edited(list.splice(index, 1)))),
  ),
  list.length < most && row(pictured("plus", t(`editor-another-${kind}`), () => edited(list.push(fresh())))),
];

/** @param {AttackType} attack */
function attackFields(attack) {
  /** @param {boolean} opposed */
  const how = (opposed) => edited(Object.assign(attack, { opposed, needs: opposed ? null : 4, bands: [] }));
  const newBand = () => ({ range: attack.range / 2, needs: 3 });
  return [
    text(attack, "name", t("editor-attack")),
    choice(attack, "kind", t("editor-kind"), [["fight", t("editor-fight")], ["shoot", t("editor-shoot")]]),
    number(attack, "range", t("editor-range")),
    number(attack, "dice", t("editor-dice")),
    choice(attack, "sides", t("editor-each"), [[6, t("dice-kind", { sides: 6 })], [10, t("dice-kind", { sides: 10 })]]),
    field(t("editor-rolled"), select([[false, t("editor-against-number")], [true, t("editor-against-dice")]], attack.opposed, how)),
    !attack.opposed && number(attack, "needs", t("editor-needs")),
    number(attack, "damage", t("editor-damage")),
    !attack.opposed && listOf(attack.bands, "band", limits.bands, newBand, (band) => [number(band, "range", t("editor-within")), number(band, "needs", t("editor-it-needs"))]),
  ];
}

/** @returns {AttackType} */
const newAttack = () => ({ name: t("editor-new-attack"), kind: "shoot", range: 12, dice: 1, sides: 6, needs: 4, opposed: false, bands: [], damage: 1 });

/** @param {TroopType} troop */
const troopFields = (troop) => [
  text(troop, "name", t("editor-troop")),
  choice(troop, "picture", t("editor-picture"), limits.pictures.map((picture) => [picture, t("editor-picture-of", { picture })])),
  number(troop, "move", t("editor-move")),
  number(troop, "wounds", t("editor-wounds")),
  number(troop, "save", t("editor-save-on")),
  number(troop, "defence", t("editor-defence")),
  number(troop, "count", t("editor-count")),
  listOf(troop.attacks, "attack", limits.attacks, newAttack, attackFields),
];

/** @param {Design["turn"]} turn */
function turnFields(turn) {
  const orders = [turn.phases, ...PHASES.filter((phases) => `${phases}` !== `${turn.phases}`)].sort();
  return row(
    choice(turn, "order", t("editor-order"), ORDERS.map((order) => [order, t(`editor-order-${order}`)])),
    choice(turn, "first", t("editor-first"), [["roll", t("editor-first-roll")], ["alternate", t("editor-first-alternate")]]),
    turn.order === "phases" && choice(turn, "phases", t("editor-phases"), orders.map((phases) => [phases, phases.map((phase) => t("editor-phase", { phase })).join(", ")])),
    turn.order === "actions" && number(turn, "action_dice", t("editor-action-dice")),
  );
}

/** @param {[string, TerrainEffect]} terrain */
const terrainFields = ([kind, effect]) =>
  h(
    "div",
    { class: "part row", role: "group", "aria-label": t("editor-terrain-kind", { kind }) },
    h("b", { class: "grow" }, t("editor-terrain-kind", { kind })),
    number(effect, "cover", t("editor-cover")),
    number(effect, "height", t("editor-height")),
    number(effect, "slows", t("editor-slows")),
    tick(effect, "blocks_sight", t("editor-blocks-sight")),
  );

/** @type {(design: Design, failure: Failure) => void} */
function markMistake(design, { field: path }) {
  const part = path.slice(0, -1).reduce(/** @type {(outer: unknown, key: string | number) => unknown} */ (outer, key) => Reflect.get(Object(outer), key), design);
  mistake = { part, key: path.at(-1) };
  redraw();
  /** @type {HTMLElement | null} */ (document.querySelector('.editor [aria-invalid="true"]'))?.focus();
}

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
  const discard = () => confirm(t("editor-discard-question")) && (localStorage.removeItem(slot), openEditor(from, saved));
  /** @param {boolean} play */
  async function save(play) {
    mistake = null;
    complain("");
    const kept = await post("/api/designs/save", { design, key }, { onFailure: (failure) => markMistake(design, failure) });
    if (!kept) return;
    localStorage.removeItem(slot);
    saved(kept.key, play);
  }
  /** @returns {TroopType} */
  const newTroop = () => ({ name: t("editor-new-troop", { number: design.troops.length + 1 }), picture: "bow", move: 6, wounds: 1, save: null, defence: 1, count: 3, attacks: [newAttack()] });
  const { victory } = design;
  openDialog(t("editor-title"), () =>
    h(
      "div",
      { class: "editor options" },
      row(text(design, "title", t("editor-game-title")), text(design, "author", t("editor-author"))),
      row(text(design, "summary", t("editor-summary"))),
      h("h3", null, t("editor-troops"), " ", h("small", null, t("editor-troops-note"))),
      listOf(design.troops, "troop", limits.troops, newTroop, troopFields),
      h("h3", null, t("editor-turn")),
      turnFields(design.turn),
      h("h3", null, t("editor-terrain")),
      Object.entries(design.terrain).map(terrainFields),
      h("h3", null, t("editor-victory"), " ", h("small", null, t("editor-victory-note"))),
      row(
        tick(victory, "last_standing", t("editor-last-standing")),
        number(victory, "points", t("editor-points")),
        number(victory, "hold_within", t("editor-hold-within")),
        number(victory, "turns", t("editor-turns")),
      ),
      h("div", { class: "row saving" }, pictured("flag", t("editor-save-and-play"), () => save(true), { class: "go" }), pictured("tick", t("editor-save"), () => save(false)), button(t("editor-discard"), discard)),
    ),
  );
}
