// Each side's army in set-up: choosing its list, and which toy is which figure.
import { change, whileBusy } from "../page/changes.js";
import { button, fileButton, pictured, row } from "../page/controls.js";
import { openDialog } from "../page/dialog.js";
import { icon } from "../page/icons.js";
import { t } from "../page/language.js";
import { get, post, upload } from "../page/server.js";
import { coloursOf, crest } from "../page/sides.js";
import { store } from "../page/store.js";
import { crop } from "../table/picture.js";
import { useEffect, useState } from "../vendor/hooks.js";
import { h } from "../vendor/preact.js";
import { openBuilder } from "./builder.js";
import { pointsOf, toysNeeded } from "./totals.js";

/** @import { Lists, MusteredUnit, ShelvedList, SideArmy, Soldier } from "contract" */

/** They are fetched again whenever the game changes. */
function useArmies() {
  const [armies, setArmies] = useState(/** @type {SideArmy[]} */ ([]));
  useEffect(() => {
    let wanted = store.view.game.key === "custom";
    if (wanted) get("/api/lists/armies").then(({ sides }) => wanted && setArmies(sides), () => {});
    else setArmies([]);
    return () => void (wanted = false);
  }, [store.view.version]);
  return armies.slice(0, store.view.sides.length);
}

/** @param {{ side: number }} props */
function Muster({ side }) {
  const army = useArmies()[side];
  const [held, hold] = useState(/** @type {number | null} */ (null));
  if (!army || !(army.units.length || army.spare.length)) return null;

  /** @param {number} id */
  function tap(id) {
    hold(held === null ? id : null);
    if (held !== null && held !== id) change("/api/lists/exchange", { figures: [held, id] });
  }
  /** @param {Partial<Soldier> & { id: number }} soldier */
  const toy = ({ id, troop, icon: sign }) =>
    button([h("span", { class: "portrait" }, crop(id), sign && store.view.table.live && h("span", { class: "has" }, icon(sign))), troop && h("small", null, troop)], () => tap(id), { key: id, class: "bare", "data-toy": id, "aria-pressed": id === held });
  /** @param {MusteredUnit} unit */
  const unitCard = ({ label, name, points, figures, scattered }) =>
    h(
      "div",
      { class: "card mustered" },
      h("div", { class: "bar" }, h("b", null, name || label, name && h("small", null, " ", label)), h("small", null, t("editor-brief-points", { count: points }))),
      h("div", { class: "soldiers" }, figures.map(toy)),
      scattered && h("p", { class: "detail refusal" }, t("lists-scattered")),
    );
  return h(
    "div",
    { id: "muster", class: "stack" },
    h("div", { class: "bar" }, h("h3", null, army.title || t("lists-as-they-stand")), pointsOf(army.points, army.limit)),
    army.units.map(unitCard),
    army.spare.length > 0 && h("div", { class: "card mustered spare" }, h("b", null, t("lists-spare", { count: army.spare.length })), h("div", { class: "soldiers" }, army.spare.map((id) => toy({ id }))), h("p", { class: "detail" }, t("lists-spare-how"))),
    h("p", { class: "detail" }, t("lists-exchange-how")),
  );
}

/** @type {(side: number, key: string) => Promise<void>} */
const use = async (side, key) => void ((await change("/api/lists/use", { side, key })) && (await openLists(side, { inUse: true })));

/** @type {(shelf: Lists, from: string | null, side: number) => void} */
const build = (shelf, from, side) => openBuilder(shelf, from, side, (key, used) => (used ? use(side, key) : openLists(side, { kept: key })));

/** @type {(shelf: Lists, list: ShelvedList, side: number) => object} */
function listCard(shelf, { key, title, points, limit, figures, problem }, side) {
  const remove = () => confirm(t("lists-delete-question", { title })) && post("/api/lists/delete", { name: key }).then(() => openLists(side));
  return h(
    "div",
    { class: "card army-list", key },
    h("h3", null, title),
    problem ? h("p", { class: "refusal" }, problem) : h("p", null, pointsOf(points, limit), " ", toysNeeded(figures, side)),
    row(
      !problem && [button(t("lists-use"), () => use(side, key), { class: "go" }), button(key ? t("games-edit") : t("games-edit-copy"), () => build(shelf, key, side))],
      key && [h("a", { class: "button", href: `/api/lists/list.toml?${new URLSearchParams({ key })}`, download: "" }, t("page-download")), button(t("page-delete"), remove)],
    ),
  );
}

/**
 * @param {number} side
 * @param {{ kept?: string, inUse?: boolean }} first what is shown first: a list that has just been saved, or the toys of one in use
 */
async function openLists(side, { kept, inUse } = {}) {
  const shelf = await whileBusy(() => get("/api/lists", new URLSearchParams({ side: `${side}` })));
  const fresh = shelf.lists.find(({ key }) => key === kept);
  /** @param {File} file */
  const load = (file) => upload("/api/lists/import", file, { name: file.name }).then((answer) => answer && openLists(side, { kept: answer.key }));
  openDialog(t("lists-army-of", { side: store.view.sides[side].label }), () => [
    fresh && [h("p", { class: "confirmation", role: "status" }, icon("tick"), " ", t("lists-kept", { title: fresh.title })), listCard(shelf, fresh, side)],
    inUse && [h(Muster, { side }), h("h3", null, t("lists-heading"))],
    row(pictured("plus", t("lists-make"), () => build(shelf, null, side)), fileButton(t("lists-load"), { accept: ".toml,.txt" }, load)),
    shelf.lists.filter((list) => list !== fresh).map((list) => listCard(shelf, list, side)),
    !inUse && h(Muster, { side }),
  ]);
}

/** In the last step of set-up, for a game with units. */
export function ArmyLists() {
  /** @type {(army: SideArmy, side: number) => object} */
  function sideButton({ title, points, limit, units, spare }, side) {
    const note = spare.length ? t("lists-spare", { count: spare.length }) : units.some(({ scattered }) => scattered) && t("lists-some-scattered");
    const words = h("span", { class: "grow" }, title || t("lists-choose", { side: store.view.sides[side].label }), h("small", null, units.length > 0 && pointsOf(points, limit), note && h("span", { class: "refusal" }, " ", note)));
    return button([crest(side), words, icon("list")], () => openLists(side, { inUse: Boolean(title) }), { key: side, style: coloursOf(side), "data-army": side });
  }
  const armies = useArmies();
  return armies.length > 0 && h("div", { id: "army-lists", role: "group", "aria-label": t("lists-heading") }, armies.map(sideButton));
}
