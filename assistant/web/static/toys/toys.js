// Teaching the camera a family's own toys, in steps of rising effort: taps, three pictures, fine-tuning.
import { change } from "../page/changes.js";
import { button, card, folded, row } from "../page/controls.js";
import { closeDialog, openDialog } from "../page/dialog.js";
import { t } from "../page/language.js";
import { get } from "../page/server.js";
import { store } from "../page/store.js";
import { useTool } from "../table/pointing.js";
import { useEffect, useState } from "../vendor/hooks.js";
import { h } from "../vendor/preact.js";
import { backboneCard } from "./backbone.js";
import { keptToys } from "./kept-toys.js";
import { findingTool, mayTap, ringed } from "./taps.js";

/** @import { Collection, Toys } from "contract" */
/** @import { Order } from "./kept-toys.js" */
/** @import { ComponentChildren } from "../vendor/preact.js" */

const PICTURES = /** @type {const} */ (["empty", "standing", "fallen"]);

/**
 * On the practice table, the page is the pair of hands.
 * @param {typeof PICTURES[number] | "as-left"} how
 */
const arrange = (how) => store.camera.practice && change(`/api/practice/arrange/${how}`, {});

const endLesson = async () => (await change("/api/toys/cancel", {})) && arrange("as-left");

/** A page that is loaded again has lost its place in a lesson. */
export const abandonLesson = () => store.teaching?.under_way && endLesson();

export const openToys = () => openDialog(t("toys-title"), Teaching);

function Teaching() {
  const [toys, setToys] = useState(/** @type {Toys | null} */ (null));
  const [working, setWorking] = useState(false);
  const [inLesson, setInLesson] = useState(false);
  const fetchToys = () => get("/api/toys").then(setToys, () => {});
  useEffect(() => void fetchToys(), [store.teaching?.changes]);
  /** @type {Order} The buttons wait until the request is answered. */
  const order = (label, request, props) => button(label, () => waitFor(request()), { disabled: working, ...props });
  /** @param {Promise<unknown>} request */
  async function waitFor(request) {
    setWorking(true);
    await request;
    await fetchToys();
    setWorking(false);
  }
  return toys && (inLesson ? h(Lesson, { draft: toys.draft, working, order, leave: () => setInLesson(false) }) : remedies(toys, working, order, () => setInLesson(true)));
}

/** @type {(title: string, words: string, outcome: string | false | undefined, action: ComponentChildren) => object} */
const remedy = (title, words, outcome, action) => h("li", { class: "card" }, h("h3", null, title), h("p", null, words), row(action, outcome && h("b", { class: "grow" }, outcome)));

/** @type {(toys: Toys, working: boolean, order: Order, beginLesson: () => void) => ComponentChildren} */
function remedies(toys, working, order, beginLesson) {
  const used = toys.collections.find(/** @returns {each is Collection} */ (each) => each.key === toys.in_use && "taps" in each);
  const { busy, said, warning } = store.teaching ?? {};
  const tap = button(t("toys-tap"), () => (closeDialog(), useTool(findingTool)), { class: "go", disabled: !mayTap() });
  const teach = button(used?.lesson ? t("toys-pictures-again") : t("toys-pictures"), beginLesson, { disabled: working || Boolean(toys.refusal) });
  const tune = order(t("toys-tune"), () => change("/api/toys/tune", {}), { disabled: working || Boolean(busy) || !used?.lesson });
  return [
    warning && h("p", { class: "refusal", role: "alert" }, warning),
    Boolean(used?.damaged) && row(order(t("toys-forget-damaged"), () => change("/api/toys/discard", {}))),
    h("p", { role: "status", id: "teaching" }, busy || said || toys.refusal || null),
    h(
      "ol",
      { class: "teaching" },
      remedy(t("toys-tap-title"), t("toys-tap-how"), mayTap() && t("toys-seen", { count: ringed().length }), tap),
      remedy(t("toys-pictures-title"), t("toys-pictures-how"), used?.lesson && t("toys-learnt", { count: used.toys }), teach),
      toys.can_tune && remedy(t("toys-tune-title"), t("toys-tune-how"), used?.tuned && t("toys-tuned"), tune),
    ),
    h("p", { class: "detail" }, t("toys-privacy")),
    store.backbone.lacking && folded(t("toys-download"), backboneCard(false)),
    keptToys(toys, order),
  ];
}

/** @param {{ draft: Toys["draft"], working: boolean, order: Order, leave: () => void }} props */
function Lesson({ draft: { found, takes }, working, order, leave }) {
  const [taken, setTaken] = useState(0);
  const [next, last] = [PICTURES.at(taken), found[taken - 2]];
  useEffect(() => void (next && arrange(next)), [next]);
  useEffect(() => () => void endLesson(), []);
  async function take() {
    const done = await (next ? change(`/api/toys/show/${next}`, {}) : change("/api/toys/save", {}));
    if (done && next) setTaken(taken + 1);
    else if (done) leave();
    return done;
  }
  const uneven = !next && found[0] !== found[1];
  return [
    h("h3", null, t(`lesson-title-${next ?? "done"}`)),
    h("p", null, t(`lesson-how-${next ?? "done"}`)),
    row(order(working ? t("taps-looking") : t(`lesson-take-${next ?? "done"}`), take, { key: "take", class: "go" }), button(t("lesson-cancel"), leave, { disabled: working })),
    !working &&
      last !== undefined &&
      card(
        "",
        h("p", { id: "found" }, t("lesson-found", { count: last, pose: PICTURES[taken - 1] }), uneven && [" ", t("lesson-uneven", { count: found[0] })]),
        h("img", { class: "preview", src: `/api/toys/proof.jpg?${takes}`, alt: t("lesson-proof") }),
        row(button(t("lesson-again"), () => setTaken(taken - 1))),
      ),
  ];
}
