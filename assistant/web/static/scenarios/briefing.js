// The chosen scenario in set-up: each side's part in it, and whether the armies are in their zones.
import { change } from "../page/changes.js";
import { button, pictured, row } from "../page/controls.js";
import { icon } from "../page/icons.js";
import { t } from "../page/language.js";
import { crest } from "../page/sides.js";
import { store } from "../page/store.js";
import { armyOf } from "../setup/armies.js";
import { crop } from "../table/picture.js";
import { h } from "../vendor/preact.js";
import { openScenarios } from "./choosing.js";
import { sharedGoal } from "./goal.js";

/** @import { ChosenScenario, Mission } from "contract" */

/** @type {(mission: Mission, side: number) => object} */
const missionRow = ({ role, goal, suggested, deployed }, side) =>
  h(
    "li",
    { key: side, class: deployed ? "deployed" : undefined },
    crest(side, `${armyOf(side).length}`),
    h("p", null, h("b", null, role || store.view.sides[side].label), " ", !sharedGoal() && goal, !store.camera.practice && h("small", null, suggested)),
    deployed && icon("tick"),
  );

/** @param {"roles" | "ends"} what */
const swap = (what) => () => change("/api/scenarios/swap", { what });

/** @param {ChosenScenario} scenario */
function missions({ missions: all, deployment, marked }) {
  const crowned = store.view.table.figures.filter(({ signs }) => signs.includes("crown"));
  const ready = all.every(({ deployed }) => deployed);
  return [
    h("p", { id: "deployment", class: ready ? "ready" : undefined, role: "status" }, icon(ready ? "tick" : "place"), h("span", null, deployment)),
    !ready && !store.view.table.live && row(pictured("hand", t("scenarios-deploy"), () => change("/api/scenarios/deploy", {}), { class: "go" })),
    sharedGoal() && h("p", null, sharedGoal()),
    h("ul", { class: "missions" }, all.map(missionRow)),
    !store.camera.practice && all.some(({ suggested }) => suggested) && h("p", { class: "small-print" }, t("scenarios-any-number")),
    marked && row(crowned.map(({ id }) => crop(id)), h("p", { class: "detail" }, marked)),
    h("div", { class: "segments" }, all.some(({ role }) => role) && pictured("swap", t("scenarios-swap-roles"), swap("roles")), pictured("turn", t("scenarios-swap-ends"), swap("ends"))),
  ];
}

export function briefing() {
  const { scenario, game } = store.view;
  const label = h("span", { class: "grow" }, h("small", null, scenario?.ours ? t("scenarios-one-of-ours") : t("scenarios-one")), h("b", null, scenario?.title ?? t("scenarios-choose")));
  return game.opponent && h("div", { id: "briefing", class: "stack" }, button([icon(scenario?.icon ?? "crown"), label, icon("next")], openScenarios, { id: "scenario" }), scenario && missions(scenario));
}
