// The last step: who is playing, and which game.
import { audienceChoice } from "../games/options.js";
import { ArmyLists } from "../lists/lists.js";
import { button, folded, row } from "../page/controls.js";
import { icon } from "../page/icons.js";
import { t } from "../page/language.js";
import { get } from "../page/server.js";
import { store } from "../page/store.js";
import { changeGame } from "../scenarios/choosing.js";
import { terrainButtons } from "../table/tools.js";
import { useEffect, useState } from "../vendor/hooks.js";
import { h } from "../vendor/preact.js";
import { ask, nextQuestion, portrait, toysInPlay } from "./parts.js";

/** @import { Listing } from "contract" */

// Every game has these, so they are asked for before the game is known.
const USUAL_GROUND = ["hill", "fort", "obstacle"];

/** Whether the game has questions that nobody has answered for any of these toys. The practice toys need none. */
const wantsParts = () => !store.camera.practice && store.view.game.questions.length > 0 && toysInPlay().length > 0 && toysInPlay().every((figure) => figure.plain);

/** @param {Listing} game */
const isFromFile = ({ key }) => key.includes(":");
/** @param {Listing} game */
const isChosen = (game) => (isFromFile(game) ? game.title === store.view.game.title : game.key === store.view.game.key);

/** @param {Listing} game */
async function chooseGame(game) {
  if ((isChosen(game) || (await changeGame(game.key))) && wantsParts()) ask(nextQuestion());
}

export function GameChoice() {
  const { game } = store.view;
  const [games, setGames] = useState(/** @type {Listing[]} */ ([]));
  useEffect(() => void get("/api/catalogue").then(setGames, () => {}), [game.title]);
  /** @param {Listing} each */
  const tile = (each) => button([icon(each.icon), isFromFile(each) && h("i", null, icon("pencil")), h("span", null, each.title)], () => chooseGame(each), { key: each.key, "data-choice": each.key, title: each.summary, "aria-pressed": isChosen(each) });
  const cast = h("span", { class: "portraits" }, toysInPlay().map((figure) => h("span", { key: figure.id, class: "portrait" }, portrait(figure))));
  return [
    audienceChoice(),
    h("div", { class: "tiles games", role: "group", "aria-label": t("setup-which-game") }, games.filter(({ problem }) => !problem).map(tile)),
    h(ArmyLists, null),
    game.questions.length > 0 && toysInPlay().length > 0 && button([cast, h("span", null, t("setup-change-parts"))], () => ask(nextQuestion()), { id: "cast" }),
    game.terrain.some((kind) => !USUAL_GROUND.includes(kind)) && folded(t("setup-more-ground"), row(terrainButtons())),
    h("p", { id: "credit" }, h("cite", null, game.title), ", ", game.credit),
  ];
}
