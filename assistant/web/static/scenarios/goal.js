// What each side must do, and how long is left. It stays above the panel for the whole battle.
import { icon } from "../page/icons.js";
import { t } from "../page/language.js";
import { coloursOf, crest } from "../page/sides.js";
import { store } from "../page/store.js";
import { h } from "../vendor/preact.js";

/** @import { Mission } from "contract" */

// More than this are left to the numbers in the dock.
const MOST_PIPS = 15;

/** Empty unless every side has the same. */
export function sharedGoal() {
  const [first = "", ...others] = store.view.scenario?.missions.map(({ goal }) => goal) ?? [];
  return others.every((goal) => goal === first) ? first : "";
}

/** @type {(kind: string, filled: number, count: number | null, label: string) => object | false} */
const pips = (kind, filled, count, label) =>
  count !== null && count <= MOST_PIPS && h("span", { class: `pips ${kind}`, role: "img", "aria-label": label }, Array.from({ length: count }, (_, n) => h("i", { class: n < filled ? "filled" : undefined })));

export function Goal() {
  const { scenario, started, sides } = store.view;
  if (!(started && scenario?.missions.some(({ goal }) => goal))) return null;
  const { title, turn, turns, points, missions } = scenario;
  /** @type {(mission: Mission, side: number) => object | false} */
  const ownGoal = ({ goal }, side) => sides.findIndex(({ team }) => team === sides[side].team) === side && h("p", null, crest(side), h("span", { class: "unseen" }, `${sides[side].label}: `), goal);
  const race = sides.map((side, index) => h("span", { style: coloursOf(index) }, crest(index), pips("scored", side.points ?? 0, points, `${side.label}: ${t("dock-points", { points: side.points ?? 0 })}`)));
  return h(
    "section",
    { id: "goal", "aria-label": t("scenarios-goal") },
    h("h3", null, icon(scenario.icon), h("span", { class: "grow" }, title), pips("turns", turn, turns, t("stage-turn-of", { number: turn, last: turns ?? 0 }))),
    sharedGoal() ? h("p", null, sharedGoal()) : missions.map(ownGoal),
    points !== null && points <= MOST_PIPS && h("div", { class: "race" }, race),
  );
}

/** For the rules card. */
export function scenarioRules() {
  const { scenario, game } = store.view;
  return (
    scenario && [
      h("h3", null, scenario.title),
      h("p", { class: "detail" }, [scenario.summary, scenario.ours && t("scenarios-ours-in-full")].filter(Boolean).join(" ")),
      h("ul", { class: "rules" }, scenario.card.map((rule) => h("li", null, icon(rule.icon), h("p", null, rule.text)))),
      h("h3", null, game.title),
    ]
  );
}
