// Asking for the backbone.
import { button } from "../page/controls.js";
import { downloadControls } from "../page/download.js";
import { t } from "../page/language.js";
import { redraw, store } from "../page/store.js";
import { h } from "../vendor/preact.js";

const DECLINED = "backbone-declined";

export const wantsBackbone = () => store.role === "host" && store.backbone.lacking && !sessionStorage.getItem(DECLINED);

const decline = () => (sessionStorage.setItem(DECLINED, "yes"), redraw());

/** @param {boolean} waiting a tap is, so the players may go on without */
export function backboneCard(waiting) {
  if (!("percent" in store.backbone)) return null;
  const { name, mb } = store.backbone;
  return h(
    "div",
    { class: "card", id: "backbone" },
    h("h3", null, t("backbone-title")),
    h("p", null, t("backbone-what", { name, mb })),
    downloadControls("/api/taps/fetch", store.backbone, waiting && button(t("backbone-decline"), decline), t("backbone-without")),
  );
}
