// What has been taught, folded away: forgetting parts of it, and switching or deleting whole collections.

import { change } from "../page/changes.js";
import { drawDialog } from "../page/dialog.js";
import { button, el, row } from "../page/dom.js";

/** @import { Collection, DamagedCollection, Tap, Toys } from "contract" */
/** @typedef {(label: string, request: () => Promise<object | null>, attributes?: import("../page/dom.js").Attributes<HTMLButtonElement>) => HTMLElement} Order */

/** @type {string | null} */
let deleting = null;

export const keptData = () => deleting;

/** @param {string | null} key */
const ask = (key) => () => ((deleting = key), drawDialog());

/** @type {(toys: Toys, order: Order) => HTMLElement | false} */
export const keptToys = ({ collections, in_use }, order) =>
  collections.length > 0 && el("details", null, el("summary", null, "What it remembers"), collections.map((each) => card(each, each.key === in_use, order)));

/** @type {(number: number, noun: string) => string} */
export const count = (number, noun) => `${number} ${noun}${number === 1 ? "" : "s"}`;

/** @param {Collection} collection */
const factsOf = ({ toys, corrections, tuned, lesson, taps }) =>
  [lesson && count(toys, "toy"), (taps.length || !lesson) && count(taps.length, "tap"), corrections && count(corrections, "correction"), tuned && "fine-tuned"];

/** @type {(collection: Collection | DamagedCollection, used: boolean, order: Order) => HTMLElement} */
function card(collection, used, order) {
  const { key, name } = collection;
  const sound = "taps" in collection;
  const facts = sound ? [...factsOf(collection), used && "in use"].filter(Boolean).join(", ") : collection.problem;
  const { taps, corrections } = used && sound ? collection : { taps: [], corrections: 0 };
  /** @param {Tap} tap */
  const tapItem = ({ picture, toy }) => el(
    "li",
    { class: toy ? "toy" : "wrong" },
    el("img", { src: `/api/taps/picture.jpg?${new URLSearchParams({ key, name: picture })}`, alt: "" }),
    el("small", null, toy ? "A toy" : "Not a toy"),
    order("Forget", () => change("/api/taps/forget", { picture }), { "aria-label": `Forget this tap: ${toy ? "a toy" : "not a toy"}` }),
  );
  return el(
    "div",
    { class: "card collection" },
    row(
      el("div", { class: "grow" }, el("h3", null, name), el("small", null, facts)),
      (used || sound) && order(used ? "Stop using it" : "Use it", () => change("/api/toys/use", { key: used ? null : key })),
    ),
    el("ul", { class: "row taps" }, taps.map(tapItem)),
    deleting === key
      ? row(el("b", { class: "grow" }, "Delete it and its pictures for good?"), order("Yes, delete it", () => ((deleting = null), change("/api/toys/delete", { key }))), button("Keep it", ask(null)))
      : row(
          taps.length > 0 && order("Forget the taps", () => change("/api/taps/forget", { picture: null })),
          corrections > 0 && order("Forget the corrections", () => change("/api/toys/uncorrect", {})),
          button("Delete", ask(key)),
        ),
  );
}
