// Making a game of your own: the whole form, and the parts that a game has only one of.
import { button, pictured, row } from "../page/controls.js";
import { openDialog } from "../page/dialog.js";
import { t } from "../page/language.js";
import { get, post } from "../page/server.js";
import { h } from "../vendor/preact.js";
import { choice, draftOf, Fold, number, text, tick } from "./fields.js";
import { ruleList, withBareRules } from "./special-rules.js";
import { dieField, troopList } from "./troops.js";
import { unitList } from "./units.js";

/** @import { Design, TerrainEffect } from "contract" */
/** @import { ComponentChildren as Children } from "../vendor/preact.js" */

/** @type {Design["turn"]["order"][]} */
const ORDERS = ["sides", "phases", "units", "actions"];
/** @type {Design["turn"]["phases"][]} */
const PHASES = [["move", "shoot", "fight"], ["shoot", "move", "fight"], ["move", "fight", "shoot"], ["move", "fight"], ["move", "shoot"]];

/** @param {Design} design */
function turnFields(design) {
  const { turn } = design;
  const orders = [turn.phases, ...PHASES.filter((phases) => `${phases}` !== `${turn.phases}`)].sort();
  return row(
    choice(turn, "order", t("editor-order"), ORDERS.map((order) => [order, t(`editor-order-${order}`)])),
    choice(turn, "first", t("editor-first"), [["roll", t("editor-first-roll")], ["alternate", t("editor-first-alternate")]]),
    turn.order === "phases" && choice(turn, "phases", t("editor-phases"), orders.map((phases) => [phases, phases.map((phase) => t("editor-phase", { phase })).join(", ")])),
    turn.order === "actions" && number(turn, "action_dice", t("editor-action-dice")),
    dieField(design, "die", t("editor-die")),
  );
}

/** @type {(kind: string, effect: TerrainEffect, saves: boolean) => object} */
const terrainFields = (kind, effect, saves) =>
  h(
    "div",
    { class: "part row", role: "group", "aria-label": t("editor-terrain-kind", { kind }) },
    h("b", { class: "grow" }, t("editor-terrain-kind", { kind })),
    number(effect, "cover", t("editor-cover")),
    (saves || effect.save !== 0) && number(effect, "save", t("editor-betters-save")),
    number(effect, "height", t("editor-height")),
    number(effect, "slows", t("editor-slows")),
    tick(effect, "blocks_sight", t("editor-blocks-sight")),
  );

/** @param {Design["victory"]} victory */
const victoryFields = (victory) =>
  row(
    tick(victory, "last_standing", t("editor-last-standing")),
    number(victory, "points", t("editor-points")),
    number(victory, "hold_within", t("editor-hold-within")),
    (victory.points !== null || victory.stay_held) && tick(victory, "stay_held", t("editor-stay-held")),
    number(victory, "turns", t("editor-turns")),
  );

/** @type {(title: string, note: string, open: boolean, ...children: Children[]) => object} */
const section = (title, note, open, ...children) => h(Fold, { kind: "section", open, summary: h("h3", null, title, " ", h("small", null, note)) }, h("div", { class: "options" }, ...children));

/** What a game does not use begins folded away. */
function form(/** @type {Design} */ design) {
  const { moves, terrain, troops, units, rules } = design;
  const hasTerrain = Object.values(terrain).some((each) => each.cover || each.save || each.height || each.slows > 1 || each.blocks_sight);
  const saves = troops.some(({ save }) => save);
  return [
    row(text(design, "title", t("editor-game-title")), text(design, "author", t("editor-author"))),
    row(text(design, "summary", t("editor-summary"))),
    section(t("editor-troops"), t("editor-troops-note"), true, troopList(design)),
    section(t("editor-units"), t("editor-units-note"), units.length > 0, unitList(design)),
    section(t("editor-rules"), t("editor-rules-note"), rules.length > 0, ruleList(design)),
    section(t("editor-turn"), "", true, turnFields(design)),
    section(t("editor-moves"), t("editor-victory-note"), Boolean(moves.rush || moves.charge), row(number(moves, "rush", t("editor-rush")), number(moves, "charge", t("editor-charge")))),
    section(t("editor-terrain"), "", hasTerrain, Object.entries(terrain).map(([kind, effect]) => terrainFields(kind, effect, saves))),
    section(t("editor-victory"), t("editor-victory-note"), true, victoryFields(design.victory)),
  ];
}

/**
 * @param {string | null} from the game to begin with, which is changed only if it is the players' own
 * @param {(key: string, play: boolean) => void} saved
 */
export async function openEditor(from, saved) {
  const original = await get("/api/designs", new URLSearchParams(from ? { key: from } : {}));
  const { draft: design, save, discard } = draftOf(`draft/${from}`, withBareRules(original), from ? original : null);
  /** @param {boolean} play */
  async function finish(play) {
    const kept = await save((manner) => post("/api/designs/save", { design, key: from?.startsWith("own:") ? from : null }, manner));
    if (kept) saved(kept.key, play);
  }
  const buttons = () => [
    pictured("flag", t("editor-save-and-play"), () => finish(true), { class: "go" }),
    pictured("tick", t("editor-save"), () => finish(false)),
    button(t("editor-discard"), () => discard() && openEditor(from, saved)),
  ];
  openDialog(t("editor-title"), () => h("div", { class: "editor options" }, form(design), h("div", { class: "row saving" }, buttons())));
}
