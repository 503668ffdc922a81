// The menu, and the buttons for this screen alone: sound, seat, zoom and full screen.
import { openCamera } from "../camera/camera.js";
import { iconButton, pictured } from "./controls.js";
import { closeDialog, openDialog } from "./dialog.js";
import { movedByHand, showWholeTable, turnTable } from "../table/director.js";
import { byId, el, row, show } from "./dom.js";
import { openGames } from "../games/games.js";
import { openHardware } from "../dice/hardware.js";
import { icon } from "./icons.js";
import { openOptions } from "../games/options.js";
import { openShare } from "../screens/share.js";
import { play, sounding, toggleSounds, wakeSounds } from "../voice/sounds.js";
import { speaks, toggleSpeech, voice } from "../voice/speech.js";
import { mayAct, redraw, store } from "./store.js";
import { complain } from "./toast.js";
import { showsTools, toggleTools } from "../table/tools.js";
import { openToys } from "../toys/toys.js";

const NO_VOICE = "This browser has no English voice of its own, so it cannot speak. Install one in the system's settings.";

document.addEventListener("fullscreenchange", redraw);

export function drawMenus() {
  show(byId("menu"), [mayAct(), showsTools()], () => [
    pictured("flag", "Games", openGames),
    pictured("book", "Rules", openRules),
    mayAct() && pictured("pencil", "Tools", toggleTools, { "aria-expanded": showsTools() }),
    mayAct() && pictured("camera", "Camera", openCamera),
    mayAct() && store.role === "host" && pictured("pawn", "Toys", openToys),
    pictured("dice", "Dice", openHardware),
    mayAct() && pictured("sliders", "Options", openOptions),
    pictured("phone", "Share", () => openShare()),
  ]);
  const full = Boolean(document.fullscreenElement);
  show(byId("screen"), [speaks(), sounding(), full, movedByHand()], () => [
    iconButton("voice", "Speak", () => (voice() ? toggleSpeech() : complain(NO_VOICE), redraw()), { "aria-pressed": speaks() }),
    iconButton("sound", "Sounds", () => (toggleSounds(), wakeSounds(), play("good"), redraw()), { "aria-pressed": sounding() }),
    iconButton("turn", "Turn the table", turnTable),
    document.fullscreenEnabled && iconButton("full", "Full screen", () => (full ? document.exitFullscreen() : document.documentElement.requestFullscreen()), { "aria-pressed": full }),
    movedByHand() && iconButton("whole", "Show the whole table", showWholeTable, { class: "round go" }),
  ]);
}

function openRules() {
  const { title, credit, card } = store.view.game;
  openDialog(title, () => null, () => [
    el("p", { class: "detail" }, `${credit[0].toUpperCase()}${credit.slice(1)}. In brief:`),
    el("ul", { class: "rules" }, card.map((rule) => el("li", null, icon(rule.icon), el("p", null, rule.text)))),
    row(pictured("tick", "Got it", closeDialog, { class: "go" })),
  ]);
}
