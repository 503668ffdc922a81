// The page: a bar of menus, the table, a panel beside it and a dock under it. None lies over another.
import { recordingSign } from "../camera/clips.js";
import { pill } from "../camera/status.js";
import { strip } from "../dice/tray.js";
import { Actions, Dock } from "../play/dock.js";
import { isCelebrating, moment } from "../play/moment.js";
import { Panel } from "../play/panel.js";
import { Goal } from "../scenarios/goal.js";
import { Board } from "../table/board.js";
import { Confetti } from "../table/effects.js";
import { h, render } from "../vendor/preact.js";
import { Dialog } from "./dialog.js";
import { Menu, ScreenButtons } from "./menus.js";
import { Farewell, running } from "./quit.js";
import { store } from "./store.js";

function Page() {
  const { ending } = store.view;
  return [
    h("header", null, h("h1", { class: "unseen" }, document.title), h(Menu, null), h("div", { id: "signs" }, pill(), recordingSign(), strip()), h(ScreenButtons, null)),
    h("main", null, h(Board, null), h(Dock, null), h("div", { id: "panel" }, h(Goal, null), h(Panel, null), h(Actions, null))),
    ending && isCelebrating() && h(Confetti, { winners: ending.winners }),
    h(Dialog, null),
  ];
}

export function drawPage() {
  const { dataset, classList } = document.body;
  dataset.audience = store.view.audience;
  classList.toggle("flying", moment() === "flying");
  classList.toggle("replaying", Boolean(store.view.replay));
  classList.toggle("guessing", store.spotlight.predicting && store.role === "viewer");
  render(h(running.aborted ? Farewell : Page, null), /** @type {HTMLElement} */ (document.getElementById("page")));
}
