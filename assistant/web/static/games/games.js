// Starting, ending, resuming and deleting games.
import { act, change, choose } from "../page/changes.js";
import { button, fileButton, pictured, row } from "../page/controls.js";
import { closeDialog, openDialog } from "../page/dialog.js";
import { icon } from "../page/icons.js";
import { locale, t } from "../page/language.js";
import { get, post, upload } from "../page/server.js";
import { mayAct, store } from "../page/store.js";
import { goToStep } from "../play/replay.js";
import { openStory } from "../story/story.js";
import { useState } from "../vendor/hooks.js";
import { h } from "../vendor/preact.js";
import { openEditor } from "./editor.js";

/** @import { Listing, Offer, Save, Saves } from "contract" */

/** @type {(path: "/api/games/new" | "/api/games/resume", name: string) => Promise<void>} */
async function switchTo(path, name) {
  if (!(await change(path, { name }))) return;
  closeDialog();
  choose([]);
}

/** @type {(key: string, play: boolean) => unknown} */
const saved = (key, play) => (play ? switchTo("/api/games/new", key) : openGames(key));

/** @type {(path: string, label: string, query?: Record<string, string>) => object} */
const link = (path, label, query) => h("a", { class: "button", href: `/api/${path}?${new URLSearchParams({ ...query, language: locale })}`, download: "" }, label);

/** @param {Listing} game */
function fileButtons({ key, title, problem }) {
  const own = key.startsWith("own:");
  const remove = () => confirm(t("games-delete-rules-question", { title })) && post("/api/designs/delete", { name: key }).then(() => openGames());
  return [
    !problem && button(own ? t("games-edit") : t("games-edit-copy"), () => openEditor(key, saved)),
    !problem && link("designs/game.toml", t("page-download"), { key }),
    own && button(t("games-delete-rules"), remove),
  ];
}

/** @param {Listing} game */
const gameCard = (game) =>
  h(
    "div",
    { class: "card game", key: game.key },
    row(icon(game.icon), h("div", { class: "grow" }, h("h3", null, game.title), h("small", null, game.key.startsWith("example:") ? t("games-example", { credit: game.credit }) : game.credit))),
    h("p", { class: game.problem ? "refusal" : undefined }, game.problem || game.summary),
    row(!game.problem && button(t("games-new"), () => switchTo("/api/games/new", game.key), { class: "go", "data-game": game.key }), game.key.includes(":") && fileButtons(game)),
  );

/** @param {File} file */
async function loadRules(file) {
  const kept = await upload("/api/designs/import", file, { name: file.name });
  if (kept) await openGames(kept.key);
}

/** @param {File} file */
async function importGame(file) {
  const imported = await upload("/api/games/import", file, { name: file.name });
  if (imported) switchTo("/api/games/resume", imported.name);
}

/** @param {HTMLElement | null} node */
const focus = (node) => node?.focus();

/** @param {{ first: Saves }} props */
function SavedGames({ first }) {
  const [{ saves, older, pages }, setListed] = useState({ ...first, pages: 1 });
  const [deleting, askToDelete] = useState(/** @type {string | null} */ (null));

  /** @param {number} wanted */
  const list = (wanted) => get("/api/games", new URLSearchParams({ pages: `${wanted}` })).then((listed) => setListed({ ...listed, pages: wanted }), () => {});

  /** @param {string} name */
  async function remove(name) {
    await change("/api/games/delete", { name });
    // Whether or not it went: another player may have deleted or resumed it, and older ones may now fit the list.
    await list(pages);
    askToDelete(null);
  }

  /** @param {Save} save */
  const saveCard = ({ name, title, summary, problem, played }) =>
    h(
      "div",
      { class: "card save", key: name },
      h("b", null, problem || summary || t("games-not-started")),
      h("p", null, [title, new Date(played * 1000).toLocaleString(locale)].filter(Boolean).join(", ")),
      deleting === name
        ? row(h("b", null, t("games-delete-question")), button(t("games-yes-delete"), () => remove(name)), button(t("games-keep"), () => askToDelete(null), { ref: focus }))
        : row(!problem && button(t("games-resume"), () => switchTo("/api/games/resume", name)), button(t("page-delete"), () => askToDelete(name))),
    );

  return [
    row(h("h3", { class: "grow" }, t("games-saved")), fileButton(t("games-import"), { accept: ".json" }, importGame)),
    saves.map(saveCard),
    older > 0 && row(button(t("games-older", { count: older }), () => list(pages + 1))),
  ];
}

function thisGame() {
  const problem = store.view.export_problem;
  return [
    h("h3", null, t("games-this-game")),
    row(
      button(t("games-replay"), () => (closeDialog(), goToStep(0))),
      link("report.html", t("games-report")),
      button(t("story-open"), openStory),
      link("rolls.csv", t("games-rolls")),
      problem ? h("span", { class: "detail" }, problem) : link("game.json", t("games-export")),
    ),
  ];
}

/** @param {Offer} offer */
const ending = (offer) => button(offer.label, () => act(offer.action).then((done) => done && closeDialog()));

/** @param {string} [kept] the key of a game file that has just been saved or loaded, which is shown first */
export async function openGames(kept) {
  const [games, first] = await Promise.all([get("/api/catalogue"), get("/api/games")]);
  const fresh = games.find((game) => game.key === kept);
  openDialog(t("menu-games"), () => [
    fresh && [h("p", { class: "confirmation", role: "status" }, icon("tick"), " ", t("games-kept", { title: fresh.title })), gameCard(fresh)],
    store.view.started ? thisGame() : row(pictured("star", t("story-records"), openStory)),
    mayAct() && store.view.endings.length > 0 && [h("h3", null, t("games-end-now")), row(store.view.endings.map(ending))],
    mayAct() && [
      games.filter((game) => game !== fresh).map(gameCard),
      row(pictured("plus", t("games-make"), () => openEditor(null, saved)), fileButton(t("games-load-file"), { accept: ".toml,.txt" }, loadRules)),
      h(SavedGames, { first }),
    ],
  ]);
}
