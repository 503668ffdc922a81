// The one dialog, which the menus take turns to fill.

import { byId, show } from "./dom.js";

let current = null;
let opened = 0;

byId("dialog-close").onclick = () => closeDialog();

// `data` gives what the content depends on; it is built again whenever that changes.
export function openDialog(title, data, build) {
  current = { data, build };
  opened += 1;
  byId("dialog-title").textContent = title;
  byId("dialog-error").textContent = "";
  byId("dialog").showModal();
  drawDialog();
}

export const closeDialog = () => byId("dialog").close();

export function drawDialog() {
  if (byId("dialog").open) show(byId("dialog-body"), [opened, current.data()], current.build);
}
