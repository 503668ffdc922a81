// The one dialog, which the menus take turns to fill.

import { byId, one, show } from "./dom.js";

/** @import { Child } from "./dom.js" */

export const dialog = one("#dialog", HTMLDialogElement);

/** @type {{ data: () => unknown, build: () => Child } | null} */
let current = null;
let opened = 0;

byId("dialog-close").onclick = () => closeDialog();

/**
 * @param {string} title
 * @param {() => unknown} data what the content depends on; it is built again whenever that changes
 * @param {() => Child} build
 */
export function openDialog(title, data, build) {
  current = { data, build };
  opened += 1;
  byId("dialog-title").textContent = title;
  byId("dialog-error").textContent = "";
  dialog.showModal();
  // One menu may open another, which must begin at its top.
  byId("dialog-close").focus();
  drawDialog();
  dialog.scrollTo(0, 0);
}

export const closeDialog = () => dialog.close();

export function drawDialog() {
  if (current && dialog.open) show(byId("dialog-body"), [opened, current.data()], current.build);
}
