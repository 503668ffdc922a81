// Telling the players what went wrong.

import { dialog } from "./dialog.js";
import { button, byId, el } from "./dom.js";

const SHOWN_MS = 12000;

let timer = 0;

/**
 * @param {string} text empty to take the last complaint away
 * @param {() => void} [allow] does it anyway
 */
export function complain(text, allow) {
  if (dialog.open) {
    byId("dialog-error").textContent = text;
    if (text) byId("dialog-error").scrollIntoView({ block: "nearest" });
    return;
  }
  const clear = () => complain("");
  const buttons = [allow ? button("Allow it anyway", allow) : "", button(allow ? "Leave it" : "OK", clear)];
  byId("toast").replaceChildren(...(text ? [el("span", null, text), ...buttons] : []));
  clearTimeout(timer);
  if (text) timer = setTimeout(() => byId("toast").replaceChildren(), SHOWN_MS);
}
