// The scenarios to choose from, and saving the table as one.
import { change } from "../page/changes.js";
import { button, fileButton, form, row } from "../page/controls.js";
import { closeDialog, openDialog } from "../page/dialog.js";
import { icon, ICONS } from "../page/icons.js";
import { locale, t } from "../page/language.js";
import { get, post, upload } from "../page/server.js";
import { colourOf, store } from "../page/store.js";
import { path } from "../table/overlay.js";
import { h } from "../vendor/preact.js";

/** @import { ScenarioCard } from "contract" */

// A map is this many times as long as it is deep.
const LONG = 1.5;

/** @param {Pick<ScenarioCard, "patches" | "spots">} card */
function map({ patches, spots }) {
  const teams = [...new Set(store.view.sides.map(({ team }) => team))];
  /** @param {number | null} role */
  const colour = (role) => colourOf(role === null ? null : store.view.sides.findIndex(({ team }) => team === teams[role]));
  return h(
    "svg",
    { class: "map", viewBox: `0 0 ${100 * LONG} 100`, "aria-hidden": true },
    h("g", { transform: `scale(${LONG} 1)` }, patches.map(({ kind, points, role }) => h("polygon", { class: kind, points: path(points), style: { "--side": colour(role) } }))),
    spots.map(({ at: [x, y], icon: name }) => h("path", { d: ICONS[name], transform: `translate(${x * LONG} ${y}) scale(${spots.length > 2 ? 0.95 : 1.3}) translate(-12 -12)` })),
  );
}

/** @param {string | null} key */
const choose = async (key) => (await change("/api/scenarios/choose", { key })) && closeDialog();

/**
 * A scenario is suited to one game, so for another it is chosen afresh.
 * @param {string} name the game's key
 */
export async function changeGame(name) {
  const kept = store.view.scenario && (await get("/api/scenarios")).find(({ chosen }) => chosen);
  const done = await change("/api/games/new", { name });
  if (done && kept && store.view.game.opponent) await change("/api/scenarios/choose", { key: kept.key });
  return done;
}

/** @type {(key: string | null, card: Pick<ScenarioCard, "title" | "summary" | "chosen" | "patches" | "spots">) => object} */
const choice = (key, card) =>
  button([map(card), h("span", null, h("b", null, card.title), h("small", null, card.summary))], () => choose(key), { "data-scenario": key ?? "", "aria-pressed": card.chosen, disabled: store.view.started });

/** @param {ScenarioCard} card */
function scenarioCard(card) {
  const { key, title, author, ours, problem } = card;
  const remove = () => confirm(t("scenarios-delete-question", { title })) && post("/api/scenarios/delete", { name: key }).then((done) => done && openScenarios());
  return h(
    "div",
    { key, class: "scenario" },
    problem ? [h("b", null, title), h("p", { class: "refusal" }, problem)] : choice(key, card),
    row(
      h("small", { class: "grow" }, ours ? t("scenarios-ours") : author),
      !problem && h("a", { href: `/api/scenarios/scenario.toml?${new URLSearchParams({ key, language: locale })}`, download: "", "aria-label": t("scenarios-download", { title }) }, t("page-download")),
      !ours && button(t("page-delete"), remove),
    ),
  );
}

/** @param {{ key: string } | null} kept */
const show = async (kept) => kept && openScenarios(kept.key);

const saving = () =>
  form(
    (typed) => post("/api/scenarios/save", { title: typed("title") }).then(show),
    h("input", { name: "title", class: "grow", required: true, placeholder: t("scenarios-name"), "aria-label": t("scenarios-name") }),
    h("button", { class: "go" }, t("scenarios-save")),
  );

/** @param {string} [kept] the key of one that has just been saved or loaded, which is shown first */
export async function openScenarios(kept) {
  const cards = await get("/api/scenarios");
  const fresh = cards.find(({ key }) => key === kept);
  const none = () => choice(null, { title: t("scenarios-none"), summary: t("scenarios-none-summary"), chosen: !store.view.scenario, patches: [], spots: [] });
  const own = () => [h("h3", null, t("scenarios-save-table")), h("p", { class: "detail" }, t("scenarios-save-how")), saving(), row(fileButton(t("scenarios-load"), { accept: ".toml,.txt" }, (file) => upload("/api/scenarios/import", file, { name: file.name }).then(show)))];
  openDialog(t("scenarios"), () => [
    fresh && [h("p", { class: "confirmation", role: "status" }, icon("tick"), " ", t("games-kept", { title: fresh.title })), scenarioCard(fresh)],
    store.view.started ? [own(), h("p", { class: "detail" }, t("scenarios-fixed"))] : h("div", { class: "scenario" }, none()),
    cards.filter((card) => card !== fresh).map(scenarioCard),
    !store.view.started && own(),
  ]);
}
