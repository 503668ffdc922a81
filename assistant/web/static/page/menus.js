// The menu, and the buttons for this screen alone: sound, language, seat, zoom and full screen. And Quit.
import { openCamera } from "../camera/camera.js";
import { openHardware } from "../dice/hardware.js";
import { openGames } from "../games/games.js";
import { openOptions } from "../games/options.js";
import { openLights } from "../light/lights.js";
import { scenarioRules } from "../scenarios/goal.js";
import { openShare } from "../screens/share.js";
import { movedByHand, showWholeTable, turnTable } from "../table/director.js";
import { showsTools, toggleTools } from "../table/tools.js";
import { openToys } from "../toys/toys.js";
import { h } from "../vendor/preact.js";
import { speakButton } from "../voice/offer.js";
import { play, sounding, toggleSounds, wakeSounds } from "../voice/sounds.js";
import { button, iconButton, pictured, row } from "./controls.js";
import { closeDialog, openDialog } from "./dialog.js";
import { icon } from "./icons.js";
import { languageNames, t, useLanguage } from "./language.js";
import { askToQuit } from "./quit.js";
import { mayAct, redraw, store } from "./store.js";

document.addEventListener("fullscreenchange", redraw);

export const Menu = () =>
  h(
    "nav",
    { id: "menu", "aria-label": t("menu") },
    pictured("box", t("menu-games"), openGames),
    pictured("book", t("menu-rules"), openRules),
    mayAct() && pictured("pencil", t("menu-tools"), toggleTools, { "aria-expanded": showsTools() }),
    mayAct() && pictured("camera", t("menu-camera"), openCamera),
    mayAct() && store.role === "host" && pictured("teddy", t("menu-toys"), openToys),
    pictured("tower", t("menu-dice"), openHardware),
    mayAct() && store.role === "host" && pictured("lamp", t("menu-lights"), openLights),
    mayAct() && pictured("sliders", t("menu-options"), openOptions),
    pictured("phone", t("menu-share"), openShare),
  );

export function ScreenButtons() {
  const full = Boolean(document.fullscreenElement);
  const toggleFull = () => (full ? document.exitFullscreen() : document.documentElement.requestFullscreen());
  return h(
    "div",
    { id: "screen", role: "group", "aria-label": t("screen") },
    movedByHand() && iconButton("whole", t("screen-whole-table"), showWholeTable, { class: "round go" }),
    speakButton(),
    iconButton("sound", t("screen-sounds"), () => (toggleSounds(), wakeSounds(), play("good"), redraw()), { "aria-pressed": sounding() }),
    iconButton("globe", t("screen-language"), openLanguages),
    iconButton("turn", t("screen-turn"), turnTable),
    document.fullscreenEnabled && iconButton("full", t("screen-full"), toggleFull, { "aria-pressed": full }),
    store.role === "host" && pictured("power", t("screen-quit"), askToQuit, { id: "quit", "aria-label": t("screen-quit") }),
  );
}

function openLanguages() {
  /** @param {[string, string]} language */
  const choice = ([lang, name]) => button(name, () => useLanguage(lang), { lang, "aria-pressed": lang === document.documentElement.lang });
  openDialog(t("screen-language"), () => [Object.entries(languageNames).map(choice), h("p", { class: "detail" }, t("screen-language-note"))]);
}

function openRules() {
  const { title, credit, card } = store.view.game;
  openDialog(store.view.scenario ? t("menu-rules") : title, () => [
    scenarioRules(),
    h("p", { class: "detail" }, t("menu-rules-in-brief", { credit: credit[0].toUpperCase() + credit.slice(1) })),
    h("ul", { class: "rules" }, card.map((rule) => h("li", null, icon(rule.icon), h("p", null, rule.text)))),
    row(pictured("tick", t("menu-got-it"), closeDialog, { class: "go" })),
  ]);
}
