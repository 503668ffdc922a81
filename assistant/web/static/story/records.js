// What named toys have done, from battle to battle.
import { button, row } from "../page/controls.js";
import { icon } from "../page/icons.js";
import { t } from "../page/language.js";
import { get, post } from "../page/server.js";
import { mayAct, store } from "../page/store.js";
import { crop } from "../table/picture.js";
import { useEffect, useState } from "../vendor/hooks.js";
import { h } from "../vendor/preact.js";

/** @import { Story, ToyRecord } from "contract" */

/** @type {(a: string, b: string) => boolean} */
const same = (a, b) => a.toLowerCase() === b.toLowerCase();

/** @param {ToyRecord} record */
const summary = ({ battles, wins, felled, hero }) => t("story-record", { battles, wins, felled, hero });

/**
 * Beside a toy that has been tapped.
 * @param {{ name: string }} props
 */
export function RecordOf({ name }) {
  const [records, setRecords] = useState(/** @type {readonly ToyRecord[]} */ ([]));
  useEffect(() => void get("/api/story").then((story) => setRecords(story.records), () => {}), [Boolean(store.view.ending)]);
  const record = records.find((each) => same(each.name, name));
  return record ? h("p", { class: "detail record" }, icon("star"), " ", summary(record)) : null;
}

/** @type {(story: Story, reload: () => unknown) => unknown[]} */
export function recordList({ records, problem }, reload) {
  /** @param {ToyRecord} record */
  function line(record) {
    const { name } = record;
    const figure = store.view.table.figures.find(({ called }) => same(called, name));
    const forget = () => confirm(t("story-forget-question", { name })) && post("/api/story/forget", { name }).then(reload);
    const words = h("div", { class: "grow" }, h("b", null, name), h("p", { class: "detail" }, summary(record)));
    return h("li", { class: "card record", key: name }, row(figure && crop(figure.id), words, mayAct() && button(t("story-forget"), forget)));
  }
  const list = records.length ? h("ul", { id: "records" }, records.map(line)) : h("p", { class: "detail" }, t("story-no-records"));
  return [h("h3", null, t("story-records")), problem ? h("p", { class: "refusal" }, problem) : list];
}
