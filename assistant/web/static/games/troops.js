// The editor's troops and their attacks. A field that means nothing in this game is shown only while it has a value.
import { field, row } from "../page/controls.js";
import { t } from "../page/language.js";
import { limits } from "../page/limits.js";
import { h } from "../vendor/preact.js";
import { choice, Fold, isWrong, listOf, menu, number, text, tick } from "./fields.js";
import { forget, freeName, nameField, rulesField } from "./names.js";

/** @import { AttackType, BaseType, Design, TroopType } from "contract" */

const DICE = [4, 6, 8, 10, 12, 20];

/**
 * A file may have a die that shops do not sell.
 * @type {<Key extends string>(part: Record<Key, number>, key: Key, label: string) => object}
 */
export function dieField(part, key, label) {
  const dice = [...new Set([...DICE, part[key]])].sort((a, b) => a - b);
  return choice(/** @type {Record<string, number>} */ (part), key, label, dice.map((sides) => [sides, t("dice-kind", { sides })]));
}

/** @type {(design: Design, attack: AttackType) => unknown[]} */
function attackFields(design, attack) {
  const inUnits = design.units.length > 0;
  /** @param {boolean} opposed */
  const roll = (opposed) => Object.assign(attack, { opposed, needs: opposed ? null : 4, bands: [] });
  const ways = menu([[false, t("editor-against-number")], [true, t("editor-against-dice")]], attack.opposed, roll, { "aria-invalid": isWrong(attack, "opposed") });
  return [
    text(attack, "name", t("editor-attack")),
    choice(attack, "kind", t("editor-kind"), [["fight", t("editor-fight")], ["shoot", t("editor-shoot")]]),
    number(attack, "range", t("editor-range")),
    number(attack, "dice", t("editor-dice")),
    dieField(attack, "sides", t("editor-each")),
    (!inUnits || attack.opposed) && field(t("editor-rolled"), ways),
    !attack.opposed && number(attack, "needs", t("editor-needs")),
    number(attack, "damage", t("editor-damage")),
    (design.troops.some(({ save }) => save) || attack.pierce !== 0) && number(attack, "pierce", t("editor-pierce")),
    (inUnits || attack.blast !== 1) && number(attack, "blast", t("editor-blast")),
    rulesField(design, attack, "attack"),
    !attack.opposed &&
      listOf(attack.bands, {
        kind: "band",
        most: limits.bands,
        fresh: () => ({ range: attack.range / 2, needs: 3 }),
        fields: (band) => [number(band, "range", t("editor-within")), number(band, "needs", t("editor-it-needs"))],
      }),
  ];
}

/** @returns {AttackType} */
const newAttack = () => ({ name: t("editor-new-attack"), kind: "shoot", range: 12, dice: 1, sides: 6, needs: 4, opposed: false, bands: [], damage: 1, pierce: 0, blast: 1, rules: [] });

/** @param {TroopType} troop */
function baseFields(troop) {
  /** @type {[BaseType["shape"] | "", string][]} */
  const shapes = [["", t("editor-base-round")], ["oval", t("editor-base-oval")], ["rectangle", t("editor-base-rectangle")]];
  const { base } = troop;
  return [
    field(t("editor-base"), menu(shapes, base?.shape ?? "", (shape) => (troop.base = shape ? { width: 25, depth: 50, ...base, shape } : null))),
    base && [number(base, "width", t("editor-width")), number(base, "depth", t("editor-depth"))],
  ];
}

/** @type {(design: Design, troop: TroopType) => unknown[]} */
function troopFields(design, troop) {
  const inUnits = design.units.length > 0;
  const more = row(
    number(troop, "points", t("editor-cost")),
    (inUnits || troop.morale !== null) && number(troop, "morale", t("editor-morale")),
    (inUnits || troop.leader) && tick(troop, "leader", t("editor-leader")),
    baseFields(troop),
    rulesField(design, troop),
  );
  return [
    nameField(design, "troops", troop, t("editor-troop")),
    choice(troop, "picture", t("editor-picture"), limits.pictures.map((picture) => [picture, t("editor-picture-of", { picture })])),
    number(troop, "move", t("editor-move")),
    number(troop, "wounds", t("editor-wounds")),
    number(troop, "save", t("editor-save-on")),
    (!inUnits || isWrong(troop, "defence")) && number(troop, "defence", t("editor-defence")),
    (!inUnits || isWrong(troop, "count")) && number(troop, "count", t("editor-count")),
    h(Fold, { open: inUnits || Boolean(troop.points || troop.base || troop.rules.length), summary: t("editor-more-of-troop") }, more),
    listOf(troop.attacks, { kind: "attack", most: limits.attacks, fresh: newAttack, fields: (attack) => attackFields(design, attack) }),
  ];
}

/** @param {TroopType} troop */
const profile = ({ move, wounds, save }) => [t("editor-brief-move", { move: move ?? 0 }), wounds > 1 && t("editor-brief-wounds", { count: wounds }), save && t("editor-brief-save", { face: save })];

/** @param {unknown[]} facts */
export const gist = (facts) => facts.filter(Boolean).join(" · ");

/** @param {Design} design */
export const troopList = (design) =>
  listOf(design.troops, {
    kind: "troop",
    most: limits.troops,
    /** @returns {TroopType} */
    fresh: () => ({
      name: freeName(design.troops, (number) => t("editor-new-troop", { number })),
      ...{ picture: "bow", move: 6, wounds: 1, save: null, defence: 1, count: 3, points: 0, leader: false, morale: null, base: null, rules: [], attacks: [newAttack()] },
    }),
    fields: (troop) => troopFields(design, troop),
    brief: (troop) => [troop.picture, troop.name, gist([...profile(troop), ...troop.attacks.map(({ name }) => name), ...troop.rules, troop.points && t("editor-brief-points", { count: troop.points })])],
    removing: (troop) => forget(design, "troops", troop),
  });
