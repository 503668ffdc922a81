// Reading and saving the battle report, and choosing its pictures.
import { row } from "../page/controls.js";
import { openDialog } from "../page/dialog.js";
import { icon } from "../page/icons.js";
import { locale, t } from "../page/language.js";
import { get, post } from "../page/server.js";
import { mayAct, store } from "../page/store.js";
import { useState } from "../vendor/hooks.js";
import { h } from "../vendor/preact.js";
import { recordList } from "./records.js";

/** @import { Story } from "contract" */

/** @param {{ first: Story }} props */
function StoryDialog({ first }) {
  const [story, setStory] = useState(first);
  const reload = () => get("/api/story").then(setStory, () => {});
  const address = `/api/report.html?${new URLSearchParams({ language: locale })}`;

  /** @type {(wanted: boolean, label: string) => object} */
  function choice(wanted, label) {
    const onChange = () => (setStory({ ...story, photographs: wanted }), post("/api/story/photographs", { wanted }).then(reload));
    return h("label", null, h("input", { type: "radio", name: "pictures", checked: story.photographs === wanted, onChange }), label);
  }

  const pictures = h(
    "fieldset",
    null,
    h("legend", null, t("story-pictures")),
    choice(false, t("story-pictures-drawn")),
    choice(true, t("story-pictures-photographs")),
    h("p", { class: "detail" }, t("story-pictures-hint")),
  );
  return [
    store.view.started && [
      h("p", null, t("story-about")),
      row(
        h("a", { class: "button read", href: `${address}&read`, target: "_blank" }, icon("book"), t("story-read")),
        h("a", { class: "button", href: address, download: "" }, icon("scroll"), t("story-save")),
      ),
      mayAct() && story.can_photograph && pictures,
    ],
    recordList(story, reload),
  ];
}

export async function openStory() {
  const first = await get("/api/story");
  openDialog(t("story-open"), () => h(StoryDialog, { first }));
}
