// The one download, which is made only when whoever is at the laptop agrees.
import { complain } from "../page/complaint.js";
import { button, field, folded, form, row } from "../page/controls.js";
import { t } from "../page/language.js";
import { limits } from "../page/limits.js";
import { post } from "../page/server.js";
import { redraw, store } from "../page/store.js";
import { h } from "../vendor/preact.js";

const DECLINED = "backbone-declined";

export const wantsBackbone = () => store.role === "host" && store.backbone.lacking && !sessionStorage.getItem(DECLINED);

const decline = () => (sessionStorage.setItem(DECLINED, "yes"), redraw());
/** @param {string | null} folder */
const fetchFrom = (folder) => (complain(""), post("/api/taps/fetch", { folder }));

/** @param {boolean} waiting a tap is, so the players may go on without */
export function backboneCard(waiting) {
  if (!("percent" in store.backbone)) return null;
  const { percent, problem, name, file, mb } = store.backbone;
  const path = h("input", { name: "folder", class: "grow", required: true, pattern: ".*\\S.*", maxlength: limits.path });
  return h(
    "div",
    { class: "card", id: "backbone" },
    h("h3", null, t("backbone-title")),
    h("p", null, t("backbone-what", { name, mb })),
    problem && h("p", { class: "refusal", role: "alert" }, problem),
    percent !== null && h("progress", { max: 100, value: percent, "aria-label": t("backbone-getting") }),
    percent === null && row(button(t("backbone-download", { mb }), () => fetchFrom(null), { class: "go" }), waiting && button(t("backbone-decline"), decline)),
    h("p", { class: "detail" }, t("backbone-without")),
    h("div", { key: "offline", hidden: percent !== null }, folded(t("backbone-offline"), h("p", null, t("backbone-offline-how", { file })), form((typed) => fetchFrom(typed("folder")), field(t("backbone-folder"), path), h("button", null, t("backbone-use-folder"))))),
  );
}
