// What has been taught, folded away: forgetting parts of it, and switching or deleting whole collections.
import { change } from "../page/changes.js";
import { button, card, folded, row } from "../page/controls.js";
import { t } from "../page/language.js";
import { useState } from "../vendor/hooks.js";
import { h } from "../vendor/preact.js";

/** @import { Collection, DamagedCollection, Tap, Toys } from "contract" */
/** @typedef {(label: string, request: () => Promise<object | null>, props?: import("../page/controls.js").Props) => object} Order */

/** @type {(toys: Toys, order: Order) => object | false} */
export const keptToys = ({ collections, in_use }, order) =>
  collections.length > 0 && folded(t("kept-title"), collections.map((collection) => h(Kept, { key: collection.key, collection, used: collection.key === in_use, order })));

/** @param {Collection} collection */
const factsOf = ({ toys, corrections, tuned, lesson, taps }) => [
  lesson && t("kept-toys", { count: toys }),
  (taps.length || !lesson) && t("kept-taps", { count: taps.length }),
  corrections && t("kept-corrections", { count: corrections }),
  tuned && t("kept-tuned"),
];

/** @param {{ collection: Collection | DamagedCollection, used: boolean, order: Order }} props */
function Kept({ collection, used, order }) {
  const [deleting, setDeleting] = useState(false);
  const { key, name } = collection;
  const sound = "taps" in collection;
  const facts = sound ? [...factsOf(collection), used && t("kept-in-use")].filter(Boolean).join(", ") : collection.problem;
  const { taps, corrections } = used && sound ? collection : { taps: [], corrections: 0 };
  /** @param {Tap} tap */
  const tapItem = ({ picture, toy }) =>
    h(
      "li",
      { key: picture, class: toy ? "toy" : "wrong" },
      h("img", { src: `/api/taps/picture.jpg?${new URLSearchParams({ key, name: picture })}`, alt: "" }),
      h("small", null, t("kept-tap", { toy })),
      order(t("kept-forget"), () => change("/api/taps/forget", { picture }), { "aria-label": t("kept-forget-tap", { toy }) }),
    );
  return card(
    "collection",
    row(
      h("div", { class: "grow" }, h("h3", null, name), h("small", null, facts)),
      (used || sound) && order(used ? t("kept-stop-using") : t("kept-use"), () => change("/api/toys/use", { key: used ? null : key })),
    ),
    h("ul", { class: "row taps" }, taps.map(tapItem)),
    deleting
      ? row(h("b", { class: "grow" }, t("kept-delete-sure")), order(t("kept-delete-yes"), () => change("/api/toys/delete", { key })), button(t("kept-keep"), () => setDeleting(false)))
      : row(
          taps.length > 0 && order(t("kept-forget-taps"), () => change("/api/taps/forget", { picture: null })),
          corrections > 0 && order(t("kept-forget-corrections"), () => change("/api/toys/uncorrect", {})),
          button(t("kept-delete"), () => setDeleting(true)),
        ),
  );
}
