// Starting, ending and resuming games.

import { closeDialog, openDialog } from "./dialog.js";
import { button, el, row } from "./dom.js";
import { act, change, choose, get, store } from "./store.js";

async function switchTo(path, name) {
  if (!(await change(path, { name }))) return;
  closeDialog();
  choose([]);
}

const gameCard = (game) =>
  el(
    "div",
    { class: "card row" },
    el("div", { class: "grow" }, el("h3", null, game.title), el("small", null, game.credit), el("p", null, game.summary)),
    button("New game", () => switchTo("/api/games/new", game.key), { class: "go", "data-game": game.key }),
  );

const saveCard = (save) =>
  el(
    "div",
    { class: "card row" },
    el(
      "div",
      { class: "grow" },
      el("b", null, save.problem || save.summary || "Not started"),
      el("p", null, [save.title, new Date(save.played * 1000).toLocaleString()].filter(Boolean).join(", ")),
    ),
    !save.problem && button("Resume", () => switchTo("/api/games/resume", save.name)),
  );

export async function openGames() {
  const [games, { saves }] = await Promise.all([get("/api/catalogue"), get("/api/games")]);
  const ending = (offer) => button(offer.label, () => act(offer.action).then((done) => done && closeDialog()));
  openDialog("Games", () => store.view.endings, () => [
    store.view.endings.length > 0 && [el("h3", null, "End this game now"), row(store.view.endings.map(ending))],
    games.map(gameCard),
    saves.length > 0 && [el("h3", null, "Saved games"), saves.map(saveCard)],
  ]);
}
