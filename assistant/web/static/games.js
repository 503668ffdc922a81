// Starting, ending and resuming games.

import { closeDialog, openDialog } from "./dialog.js";
import { button, el, fileButton, row } from "./dom.js";
import { goToStep } from "./replay.js";
import { act, change, choose, get, mayAct, post, store } from "./store.js";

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

const link = (path, label) => el("a", { href: `/api/${path}`, download: true }, label);

export const keepsakes = () => [
  button("Replay", () => (closeDialog(), goToStep(0))),
  link("report.html", "Battle report"),
  link("rolls.csv", "Rolls (CSV)"),
];

const thisGame = () => [el("h3", null, "This game"), row(keepsakes(), link("game.json", "Export"))];

async function importGame(file) {
  const saved = await post(`/api/games/import?name=${encodeURIComponent(file.name)}`, file);
  if (saved) switchTo("/api/games/resume", saved.name);
}

export async function openGames() {
  const [games, { saves }] = await Promise.all([get("/api/catalogue"), get("/api/games")]);
  const ending = (offer) => button(offer.label, () => act(offer.action).then((done) => done && closeDialog()));
  openDialog("Games", () => store.view.endings, () => [
    store.view.started && thisGame(),
    mayAct() && store.view.endings.length > 0 && [el("h3", null, "End this game now"), row(store.view.endings.map(ending))],
    mayAct() && [
      games.map(gameCard),
      el("div", { class: "bar" }, el("h3", null, "Saved games"), fileButton("Import a game", { accept: ".json" }, importGame)),
      saves.map(saveCard),
    ],
  ]);
}
