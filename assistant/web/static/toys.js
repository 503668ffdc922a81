// Teaching the camera a family's own toys, and choosing among the collections taught.

import { backboneCard, backboneData } from "./backbone.js";
import { change } from "./changes.js";
import { dialog, drawDialog, openDialog } from "./dialog.js";
import { button, el, field, form, row } from "./dom.js";
import { limits } from "./limits.js";
import { preview } from "./picture.js";
import { get } from "./server.js";
import { onChange, store } from "./store.js";

/** @import { Collection, DamagedCollection, Tap, Toys } from "contract" */
/** @import { Child } from "./dom.js" */

/** @typedef {{ key: "empty" | "standing" | "fallen", title: string, hint: string, label: string }} Step */

/** @type {Step[]} */
const STEPS = [
  { key: "empty", title: "Show the empty table", hint: "Take every toy off. Leave the hills, walls, cups and anything else that will stay.", label: "The table is empty" },
  { key: "standing", title: "Show your toys standing", hint: "Stand them on the table, spread out and not touching. Take your hands away.", label: "They are all standing" },
  { key: "fallen", title: "Tip them all over", hint: "Lay every one down, still not touching. Take your hands away.", label: "They have all fallen" },
];

/** @type {Toys | null} */
let toys = null;
/** @type {number | null} */
let step = null; // which step is being asked for; 3 is the name
/** @type {string | null} */
let deleting = null;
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

/**
 * On the practice table, the page is the pair of hands.
 * @param {Step["key"] | "as-left"} how
 */
const arrange = (how) => store.camera.practice && change(`/api/practice/arrange/${how}`, {});

/** @param {number | null} next */
async function goTo(next) {
  const leaving = next === null && step !== null;
  step = next;
  drawDialog();
  if (leaving) await waitFor(change("/api/toys/cancel", {}));
  const layout = next === null ? leaving && "as-left" : STEPS.at(next)?.key;
  if (layout) await arrange(layout);
}

/** A page that is loaded again has lost its place in a lesson. */
export async function abandonLesson() {
  if (store.teaching?.under_way && (await change("/api/toys/cancel", {}))) await arrange("as-left");
}

export async function openToys() {
  [step, deleting] = [null, null];
  await fetchToys();
  dialog.addEventListener("close", () => goTo(null), { once: true });
  const data = () => [step === null ? [toys, store.teaching, deleting, backboneData()] : toys?.draft, step, working];
  openDialog("Your toys", data, () => toys && (step === null ? shelf(toys) : lesson(toys, step)));
}

/** @type {(number: number, noun: string) => string} */
const count = (number, noun) => `${number} ${noun}${number === 1 ? "" : "s"}`;

/** @param {Toys} toys */
function shelf(toys) {
  return [
    el("p", null, "If a toy has no ring in set-up, tap it, and it finds all like it. A small picture of each tap is kept on this laptop, and so are small ones of toys in play."),
    el("p", null, "If it still takes scenery for toys, or cannot tell which have fallen, teach it with three pictures of the whole table, which are kept too."),
    row(button("Teach it my toys", () => goTo(0), { class: "go", disabled: working || Boolean(toys.refusal) }), el("p", { class: "grow detail" }, toys.refusal)),
    el("p", { role: "status", id: "teaching" }, store.teaching?.busy || store.teaching?.said),
    toys.collections.map((collection) => collectionCard(toys, collection)),
    backboneCard(),
  ];
}

/** @param {Collection} collection */
function factsOf({ toys, corrections, tuned, lesson: taught, taps }) {
  return [taught && count(toys, "toy"), (taps.length || !taught) && count(taps.length, "tap"), corrections && count(corrections, "correction"), tuned && "fine-tuned"];
}

/** @type {(label: string, request: () => Promise<object | null>) => HTMLElement} */
const order = (label, request) => button(label, () => waitFor(request()), { disabled: working });

async function tableAgain() {
  await arrange("empty");
  await waitFor(change("/api/toys/table", {}));
  await arrange("as-left");
}

/** @type {(collection: Collection, canTune: boolean) => Child} */
const upkeep = ({ corrections, lesson: taught, taps }, canTune) => [
  taps.length > 0 && button("Forget the taps", () => forget(null), { disabled: working }),
  taught && button("The table is empty: learn its scenery", tableAgain, { disabled: working }),
  corrections > 0 && order("Forget the corrections", () => change("/api/toys/uncorrect", {})),
  taught && canTune && order("Fine-tune (a few minutes)", () => change("/api/toys/tune", {})),
];

/** @type {(toys: Toys, collection: Collection | DamagedCollection) => HTMLElement} */
function collectionCard(toys, collection) {
  const { key, name } = collection;
  const used = key === toys.in_use;
  const sound = !("problem" in collection);
  const facts = sound ? [...factsOf(collection), used && "in use"].filter(Boolean).join(", ") : collection.problem;
  /** @param {string | null} which */
  const ask = (which) => () => ((deleting = which), drawDialog());
  return el(
    "div",
    { class: "card collection" },
    row(
      el("div", { class: "grow" }, el("h3", null, name), el("small", null, facts)),
      (used || sound) && order(used ? "Stop using it" : "Use it", () => change("/api/toys/use", { key: used ? null : key })),
    ),
    used && sound && collection.taps.length > 0 && el("ul", { class: "row taps" }, collection.taps.map((tap) => tapItem(key, tap))),
    deleting === key
      ? row(
          el("b", { class: "grow" }, "Delete it and its pictures for good?"),
          order("Yes, delete it", () => change("/api/toys/delete", { key })),
          button("Keep it", ask(null)),
        )
      : row(used && sound && upkeep(collection, toys.can_tune), button("Delete", ask(key))),
  );
}

/** @param {string | null} picture */
const forget = (picture) => change("/api/taps/forget", { picture });

/** @type {(key: string, tap: Tap) => HTMLElement} */
function tapItem(key, { picture, toy }) {
  const what = toy ? "A toy" : "Not a toy";
  return el(
    "li",
    { class: toy ? "toy" : "wrong" },
    el("img", { src: `/api/taps/picture.jpg?${new URLSearchParams({ key, name: picture })}`, alt: "" }),
    el("small", null, what),
    button("Forget", () => forget(picture), { "aria-label": `Forget this tap: ${what.toLowerCase()}` }),
  );
}

/** @type {(toys: Toys, step: number) => Child} */
function lesson(toys, step) {
  const { found, takes } = toys.draft;
  const last = found[step - 2];
  const uneven = step === 3 && found[0] !== found[1];
  return [
    el("h3", null, STEPS[step] ? `${step + 1} of 3: ${STEPS[step].title}` : "Name the collection"),
    STEPS[step] ? asking(STEPS[step]) : naming(toys),
    last !== undefined && el(
      "div",
      { class: "card" },
      row(
        el("p", { class: "grow", id: "found" }, `It found ${count(last, "toy")} ${STEPS[step - 1].key}.`, uneven && ` There were ${found[0]} standing; a few missed do no harm.`),
        button("Take that one again", () => goTo(step - 1), { disabled: working }),
      ),
      el("img", { class: "preview", src: `/api/toys/proof.jpg?${takes}`, alt: "The toys that were found, each in a box" }),
    ),
  ];
}

const cancel = () => button("Cancel", () => goTo(null), { disabled: working });

/** @param {Step} step */
function asking({ key, hint, label }) {
  const take = async () => (await waitFor(change(`/api/toys/show/${key}`, {}))) && step !== null && goTo(step + 1);
  return [el("p", null, hint), row(button(working ? "Looking…" : label, take, { class: "go", disabled: working }), cancel()), key !== "fallen" && preview()];
}

/** @type {string | null} */
let typed = null;

/**
 * Under the name of the taps in use, the three pictures join them.
 * @param {Toys} toys
 */
function naming(toys) {
  const tapped = toys.collections.find((collection) => collection.key === toys.in_use && "lesson" in collection && !collection.lesson);
  const value = typed ?? tapped?.name ?? "My toys";
  const name = el("input", { class: "grow", required: true, maxlength: limits.collection_name, value, oninput: ({ target }) => (typed = target.value) });
  const save = async () => (await waitFor(change("/api/toys/save", { name: name.value }))) && goTo(null);
  return form(save, field("Name", name), el("button", { class: "go", disabled: working }, "Save and use it"), cancel());
}
