// Starting, ending, resuming and deleting games.

import { act, change, choose } from "../page/changes.js";
import { pictured } from "../page/controls.js";
import { closeDialog, drawDialog, openDialog } from "../page/dialog.js";
import { button, el, fileButton, row } from "../page/dom.js";
import { openEditor } from "./editor.js";
import { icon } from "../page/icons.js";
import { goToStep } from "../play/replay.js";
import { get, post, upload } from "../page/server.js";
import { mayAct, store } from "../page/store.js";

/** @import { Listing, Offer, Save } from "contract" */

/** @type {Save[]} */
let saves = [];
let [pages, older] = [1, 0];
/** @type {string | null} */
let deleting = null;

/** @type {(path: "/api/games/new" | "/api/games/resume", name: string) => Promise<void>} */
async function switchTo(path, name) {
  if (!(await change(path, { name }))) return;
  closeDialog();
  choose([]);
}

/** @type {(key: string, play: boolean) => unknown} */
const saved = (key, play) => (play ? switchTo("/api/games/new", key) : openGames());

/** @param {Listing} game */
function fileButtons({ key, title, problem }) {
  const own = key.startsWith("own:");
  const remove = () => confirm(`Delete the rules of ${title} for good? Saved games keep their own copy.`) && post("/api/designs/delete", { name: key }).then(openGames);
  return row(
    !problem && button(own ? "Edit" : "Edit a copy", () => openEditor(key, saved)),
    !problem && link(`designs/game.toml?${new URLSearchParams({ key })}`, "Download"),
    own && button("Delete the rules", remove),
  );
}

/** @param {Listing} game */
const gameCard = (game) =>
  el(
    "div",
    { class: "card row game" },
    icon(game.icon),
    el(
      "div",
      { class: "grow" },
      el("h3", null, game.title),
      el("small", null, game.key.startsWith("example:") && "An example that we wrote, ", game.credit),
      el("p", { class: game.problem && "refusal" }, game.problem || game.summary),
      game.key.includes(":") && fileButtons(game),
    ),
    !game.problem && button("New game", () => switchTo("/api/games/new", game.key), { class: "go", "data-game": game.key }),
  );

/** @param {File} file */
const loadRules = async (file) => void ((await upload("/api/designs/import", file, { name: file.name })) && (await openGames()));

/** @param {string | null} name */
function askToDelete(name) {
  deleting = name;
  drawDialog();
  document.getElementById("keep-save")?.focus();
}

/** @param {number} wanted */
async function listSaves(wanted) {
  const listed = await get("/api/games", new URLSearchParams({ pages: `${wanted}` })).catch(() => null);
  if (listed) [saves, older, pages] = [listed.saves, listed.older, wanted];
}

/** @param {string} name */
async function deleteSave(name) {
  await change("/api/games/delete", { name });
  // Whether or not it went: another player may have deleted or resumed it, and older ones may now fit the list.
  await listSaves(pages);
  askToDelete(null);
}

/** @param {Save} save */
const saveCard = (save) =>
  el(
    "div",
    { class: "card row save" },
    el(
      "div",
      { class: "grow" },
      el("b", null, save.problem || save.summary || "Not started"),
      el("p", null, [save.title, new Date(save.played * 1000).toLocaleString()].filter(Boolean).join(", ")),
    ),
    deleting === save.name
      ? row(
          el("b", null, "Delete it for good?"),
          button("Yes, delete it", () => deleteSave(save.name)),
          button("Keep it", () => askToDelete(null), { id: "keep-save" }),
        )
      : [!save.problem && button("Resume", () => switchTo("/api/games/resume", save.name)), button("Delete", () => askToDelete(save.name))],
  );

/** @type {(path: string, label: string) => HTMLElement} */
const link = (path, label) => el("a", { class: "button", href: `/api/${path}`, download: true }, label);

const keepsakes = () => [
  button("Replay", () => (closeDialog(), goToStep(0))),
  link("report.html", "Battle report"),
  link("rolls.csv", "Rolls (CSV)"),
];

function thisGame() {
  const problem = store.view.export_problem;
  return [el("h3", null, "This game"), row(keepsakes(), problem ? el("span", { class: "detail" }, problem) : link("game.json", "Export"))];
}

/** @param {File} file */
async function importGame(file) {
  const saved = await upload("/api/games/import", file, { name: file.name });
  if (saved) switchTo("/api/games/resume", saved.name);
}

/** @param {Offer} offer */
const ending = (offer) => button(offer.label, () => act(offer.action).then((done) => done && closeDialog()));

export async function openGames() {
  const [games, listed] = await Promise.all([get("/api/catalogue"), get("/api/games")]);
  [saves, older, pages, deleting] = [listed.saves, listed.older, 1, null];
  openDialog("Games", () => [store.view.endings, store.view.export_problem, saves, deleting], () => [
    store.view.started && thisGame(),
    mayAct() && store.view.endings.length > 0 && [el("h3", null, "End this game now"), row(store.view.endings.map(ending))],
    mayAct() && [
      games.map(gameCard),
      row(pictured("pencil", "Make a game", () => openEditor(null, saved)), fileButton("Load a game file", { accept: ".toml,.txt" }, loadRules)),
      el("div", { class: "bar" }, el("h3", null, "Saved games"), fileButton("Import a game", { accept: ".json" }, importGame)),
      saves.map(saveCard),
      older > 0 && row(button(`Show older games (${older})`, () => listSaves(pages + 1).then(drawDialog))),
    ],
  ]);
}
