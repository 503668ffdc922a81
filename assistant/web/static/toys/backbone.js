// The one download, which is made only when whoever is at the laptop agrees.

import { closeDialog, dialog, openDialog } from "../page/dialog.js";
import { all, button, el, field, form, row } from "../page/dom.js";
import { limits } from "../page/limits.js";
import { post } from "../page/server.js";
import { onChange, store } from "../page/store.js";
import { complain } from "../page/complaint.js";

const DECLINED = "backbone-declined";

let offered = false;
let typed = "";

// Only the laptop is made an offer, and only while it lacks the backbone.
const offer = () => ("percent" in store.backbone ? store.backbone : null);
const fetching = () => typeof offer()?.percent === "number";

onChange(() => {
  if (offered && !store.backbone.lacking) closeDialog();
  // Not by building it again, which would take the focus from a keyboard.
  all("#backbone progress", HTMLProgressElement).forEach((bar) => (bar.value = offer()?.percent ?? 0));
});

// Resolves to whether the tap should go ahead, which it does not if the dialog is simply closed.
export async function offerBackbone() {
  const settled = () => store.role !== "host" || !store.backbone.lacking || Boolean(sessionStorage.getItem(DECLINED));
  if (settled()) return true;
  const decline = () => (sessionStorage.setItem(DECLINED, "yes"), closeDialog());
  offered = true;
  openDialog("Find toys from a tap", backboneData, () => backboneCard(decline));
  await new Promise((done) => dialog.addEventListener("close", done, { once: true }));
  offered = false;
  return settled();
}

export const backboneData = () => [store.backbone.lacking, offer()?.problem, fetching()];

/** @param {() => void} [decline] */
export function backboneCard(decline) {
  const terms = offer();
  if (!terms) return null;
  const { percent, problem, name, file, mb } = terms;
  /** @param {string | null} folder */
  const order = (folder) => (complain(""), post("/api/taps/fetch", { folder }));
  const path = el("input", { class: "grow", required: true, pattern: ".*\\S.*", maxlength: limits.path, value: typed, oninput: ({ target }) => (typed = target.value) });
  return el(
    "div",
    { class: "card", id: "backbone" },
    el("p", null, `To find every toy like the one that you tap, it needs DINOv2-small, a free image model by Meta. It is downloaded once, from huggingface.co (${name}), and is ${mb} MB. No picture of yours is sent, and play needs no internet.`),
    problem && el("p", { class: "refusal", role: "alert" }, problem),
    fetching()
      ? el("progress", { max: 100, value: percent, "aria-label": "Getting the model" })
      : [
          row(button(`Download (${mb} MB)`, () => order(null), { class: "go" }), decline && button("Go on without it", decline)),
          el("p", { class: "detail" }, "Without it, taps go mostly by colour, and miss many toys."),
          el("p", null, `No internet here? Get its ${file} on another machine, and say which folder it is in.`),
          form(() => order(path.value), field("Folder", path), el("button", null, "Use this folder")),
        ],
  );
}
