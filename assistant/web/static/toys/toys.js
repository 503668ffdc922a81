// Teaching the camera a family's own toys, in steps of rising effort: taps, three pictures, fine-tuning.

import { backboneCard, backboneData } from "./backbone.js";
import { change } from "../page/changes.js";
import { closeDialog, dialog, drawDialog, openDialog } from "../page/dialog.js";
import { button, el, row } from "../page/dom.js";
import { count, keptData, keptToys } from "./kept-toys.js";
import { preview } from "../table/picture.js";
import { useTool } from "../table/pointing.js";
import { get } from "../page/server.js";
import { onChange, store } from "../page/store.js";
import { findingTool, mayTap, ringed } from "./taps.js";

/** @import { Collection, Toys } from "contract" */
/** @import { Child } from "../page/dom.js" */

/** @typedef {{ key: "empty" | "standing" | "fallen", title: string, hint: string, label: string }} Picture */

/** @type {Picture[]} */
const PICTURES = [
  { key: "empty", title: "Show the empty table", hint: "Take every toy off. Leave the hills, walls, cups and anything else that will stay.", label: "The table is empty" },
  { key: "standing", title: "Show your toys standing", hint: "Stand them on the table, spread out and not touching. Take your hands away.", label: "They are all standing" },
  { key: "fallen", title: "Tip them all over", hint: "Lay every one down, still not touching. Take your hands away.", label: "They have all fallen" },
];

/** @type {Toys | null} */
let toys = null;
/** @type {number | null} */
let taking = null; // which picture is being asked for; 3 when all have been taken
let working = false;
/** @type {number | undefined} */
let fetched;

async function fetchToys() {
  fetched = store.teaching?.changes;
  toys = await get("/api/toys");
  drawDialog();
}

onChange(() => toys && dialog.open && store.teaching?.changes !== fetched && fetchToys());

/**
 * The buttons wait until the request is answered.
 * @param {Promise<object | null>} request
 */
async function waitFor(request) {
  working = true;
  drawDialog();
  const done = await request;
  working = false;
  await fetchToys().catch(drawDialog);
  return done;
}

/** @type {import("./kept-toys.js").Order} */
const order = (label, request, attributes) => button(label, () => waitFor(request()), { disabled: working, ...attributes });

/**
 * On the practice table, the page is the pair of hands.
 * @param {Picture["key"] | "as-left"} how
 */
const arrange = (how) => store.camera.practice && change(`/api/practice/arrange/${how}`, {});

/** @param {number | null} next */
async function goTo(next) {
  const leaving = next === null && taking !== null;
  taking = next;
  drawDialog();
  if (leaving) await waitFor(change("/api/toys/cancel", {}));
  const layout = next === null ? leaving && "as-left" : PICTURES.at(next)?.key;
  if (layout) await arrange(layout);
}

/** A page that is loaded again has lost its place in a lesson. */
export async function abandonLesson() {
  if (store.teaching?.under_way && (await change("/api/toys/cancel", {}))) await arrange("as-left");
}

export async function openToys() {
  taking = null;
  await fetchToys();
  dialog.addEventListener("close", () => goTo(null), { once: true });
  const data = () => [taking === null ? [toys, store.teaching, keptData(), backboneData(), mayTap(), ringed().length] : toys?.draft, taking, working];
  openDialog("Find my toys", data, () => toys && (taking === null ? steps(toys) : pictures(toys, taking)));
}

/** @type {(title: string, words: string, outcome: string | false | undefined, ...rest: Child[]) => HTMLElement} */
const step = (title, words, outcome, ...rest) =>
  el("li", { class: "card" }, el("h3", null, title), el("p", null, words), row(rest, outcome && el("b", { class: "grow" }, outcome)));

/** @param {Toys} toys */
function steps(toys) {
  const used = toys.collections.find(/** @returns {each is Collection} */ (each) => each.key === toys.in_use && "taps" in each);
  const { busy, said, warning } = store.teaching ?? {};
  const tap = () => (closeDialog(), useTool(findingTool));
  return [
    warning && el("p", { class: "refusal", role: "alert" }, warning),
    Boolean(used?.damaged) && row(order("Forget what is damaged", () => change("/api/toys/discard", {}))),
    el("p", { role: "status", id: "teaching" }, busy || said || toys.refusal),
    el(
      "ol",
      { class: "teaching" },
      step("1. Tap a toy that has no ring", "It finds all like it. This is usually enough.", mayTap() && `It sees ${count(ringed().length, "toy")}.`,
        button("Tap my toys", tap, { class: "go", disabled: !mayTap() })),
      step("2. Still wrong? Take three pictures", "The empty table, the toys standing, and the toys lying down. They help it to tell scenery from toys, and which have fallen.",
        used?.lesson && `It has learnt ${count(used.toys, "toy")} from them.`,
        button(used?.lesson ? "Take them again" : "Take three pictures", () => goTo(0), { disabled: working || Boolean(toys.refusal) })),
      toys.can_tune && step("3. Still wrong? Fine-tune", "It trains on the three pictures for a few minutes, and keeps the result only if that is better.", used?.tuned && "It has been fine-tuned.",
        order("Fine-tune", () => change("/api/toys/tune", {}), { disabled: working || Boolean(busy) || !used?.lesson })),
    ),
    el("p", { class: "detail" }, "The pictures stay on this laptop, with small ones of each tap and of toys in play."),
    store.backbone.lacking && el("details", null, el("summary", null, "Taps work far better after one download"), backboneCard()),
    keptToys(toys, order),
  ];
}

/** @type {(toys: Toys, number: number) => Child} */
function pictures({ draft: { found, takes } }, number) {
  const [next, last] = [PICTURES.at(number), found[number - 2]];
  const uneven = !next && found[0] !== found[1];
  const take = async () => (await waitFor(next ? change(`/api/toys/show/${next.key}`, {}) : change("/api/toys/save", {}))) && taking !== null && goTo(next ? number + 1 : null);
  return [
    el("h3", null, next ? `Picture ${number + 1} of 3: ${next.title}` : "All three are taken"),
    el("p", null, next?.hint ?? "They take the place of any that you took before. Then stand your toys up again."),
    row(button(working ? "Looking…" : (next?.label ?? "Use these pictures"), take, { class: "go", disabled: working }), button("Cancel", () => goTo(null), { disabled: working })),
    number < 2 && preview(),
    last !== undefined && el(
      "div",
      { class: "card" },
      row(
        el("p", { class: "grow", id: "found" }, `It found ${count(last, "toy")} ${PICTURES[number - 1].key}.`, uneven && ` There were ${found[0]} standing; a few missed do no harm.`),
        button("Take that one again", () => goTo(number - 1), { disabled: working }),
      ),
      el("img", { class: "preview", src: `/api/toys/proof.jpg?${takes}`, alt: "The toys that were found, each in a box" }),
    ),
  ];
}
