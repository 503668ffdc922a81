// Choosing between the practice table and a real one.
import { whileBusy } from "../page/changes.js";
import { closeDialog, openDialog } from "../page/dialog.js";
import { button, el } from "../page/dom.js";
import { post } from "../page/server.js";

/**
 * If it is another table, the page loads again when it hears of that.
 * @param {"practice" | "real"} table
 */
export async function switchTable(table) {
  if (await whileBusy(() => post("/api/venue/table", { table }))) closeDialog();
}

export function openWelcome() {
  /** @type {(table: "practice" | "real", picture: string, title: string, words: string) => HTMLElement} */
  const choice = (table, picture, title, words) =>
    button([el("img", { src: `/static/${picture}.svg`, alt: "" }), el("b", null, title), el("span", null, words)], () => switchTable(table));
  openDialog("Where shall we play?", () => null, () =>
    el(
      "div",
      { class: "choices" },
      choice("practice", "setup/practice", "On the practice table", "Try it now, with toys that you drag."),
      choice("real", "camera/webcam", "On our own table", "With a webcam, a phone, or no camera at all."),
    ),
  );
}
