// Offering a download, which is made only when whoever is at the laptop agrees.
import { h } from "../vendor/preact.js";
import { complain } from "./complaint.js";
import { button, field, folded, form, row } from "./controls.js";
import { t } from "./language.js";
import { limits } from "./limits.js";
import { post } from "./server.js";

/**
 * @param {"/api/taps/fetch" | "/api/voice/fetch"} route
 * @param {import("contract").Download} download
 * @param {import("../vendor/preact.js").ComponentChildren} decline a button
 * @param {string} without what is lost by declining
 */
export function downloadControls(route, { percent, problem, file, mb }, decline, without) {
  /** @param {string | null} folder */
  const fetchFrom = (folder) => (complain(""), post(route, { folder }));
  const path = h("input", { name: "folder", class: "grow", required: true, pattern: ".*\\S.*", maxlength: limits.path });
  return [
    problem && h("p", { class: "refusal", role: "alert" }, problem),
    percent !== null && h("progress", { max: 100, value: percent, "aria-label": t("fetch-getting") }),
    percent === null && row(button(t("fetch-download", { mb }), () => fetchFrom(null), { class: "go" }), decline),
    h("p", { class: "detail" }, without),
    h("div", { key: "offline", hidden: percent !== null }, folded(t("fetch-offline"), h("p", null, t("fetch-offline-how", { file })), form((typed) => fetchFrom(typed("folder")), field(t("fetch-folder"), path), h("button", null, t("fetch-use-folder"))))),
  ];
}
