// Telling the players what went wrong.
import { h } from "../vendor/preact.js";
import { button, card, row } from "./controls.js";
import { isDialogOpen, showInDialog } from "./dialog.js";
import { t } from "./language.js";
import { redraw } from "./store.js";

const SHOWN_MS = 12000;

/** @type {{ text: string, allow?: () => void } | null} */
let current = null;
let timer = 0;

/**
 * @param {string} text empty to take the last complaint away
 * @param {() => void} [allow] does it anyway
 */
export function complain(text, allow) {
  if (isDialogOpen()) return showInDialog(text);
  if (!text && !current) return;
  current = text ? { text, allow } : null;
  clearTimeout(timer);
  if (text) timer = setTimeout(() => ((current = null), redraw()), SHOWN_MS);
  redraw();
}

export const complaint = () => current;

export function Complaint() {
  const { text, allow } = current ?? {};
  const answers = [allow && button(t("page-allow-anyway"), allow), button(allow ? t("page-leave-it") : t("page-ok"), () => complain(""))];
  return h("div", { id: "toast", role: "alert" }, text && card("complaint", h("span", null, text), row(answers)));
}
