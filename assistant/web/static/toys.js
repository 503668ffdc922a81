// Teaching the camera a family's own toys, and choosing among the collections taught.

import { backboneCard, backboneData } from "./backbone.js";
import { drawDialog, openDialog } from "./dialog.js";
import { button, byId, el, field, row } from "./dom.js";
import { preview } from "./picture.js";
import { change, get, onChange, store } from "./store.js";

const STEPS = [
  { key: "empty", title: "Show the empty table", hint: "Take every toy off. Leave the hills, walls, cups and anything else that will stay.", label: "The table is empty" },
  { key: "standing", title: "Show your toys standing", hint: "Stand them on the table, spread out and not touching. Take your hands away.", label: "They are all standing" },
  { key: "fallen", title: "Tip them all over", hint: "Lay every one down, still not touching. Take your hands away.", label: "They have all fallen" },
];

let toys = null;
let step = null; // which step is being asked for; 3 is the name
let deleting = null;
let working = false;
let fetched = null;

async function fetchToys() {
  fetched = store.teaching.changes;
  toys = await get("/api/toys");
  drawDialog();
}

onChange(() => toys && byId("dialog").open && store.teaching.changes !== fetched && fetchToys());

async function send(order, body) {
  working = true;
  drawDialog();
  const done = await change(`/api/toys/${order}`, body);
  working = false;
  await fetchToys();
  return done;
}

// On the practice table, the page is the pair of hands.
const arrange = (how) => store.camera.practice && change(`/api/practice/arrange/${how}`);

async function goTo(next) {
  const leaving = next === null && step !== null;
  step = next;
  drawDialog();
  if (leaving) await send("cancel");
  if (leaving || STEPS[next]) await arrange(leaving ? "as-left" : STEPS[next].key);
}

export async function openToys() {
  [step, deleting] = [null, null];
  await fetchToys();
  byId("dialog").addEventListener("close", () => goTo(null), { once: true });
  const data = () => [step === null ? [toys, store.teaching, deleting, backboneData()] : toys.draft, step, working];
  openDialog("Your toys", data, () => (step === null ? shelf() : lesson()));
}

const count = (number, noun) => `${number} ${noun}${number === 1 ? "" : "s"}`;

function shelf() {
  const { busy, said } = store.teaching;
  return [
    el("p", null, "If a toy has no ring in set-up, tap it, and it finds all like it. A small picture of each tap is kept on this laptop, and so are small ones of toys in play."),
    el("p", null, "If it still takes scenery for toys, or cannot tell which have fallen, teach it with three pictures of the whole table, which are kept too."),
    row(button("Teach it my toys", () => goTo(0), { class: "go", disabled: working })),
    el("p", { role: "status", id: "teaching" }, busy || said),
    toys.collections.map(collectionCard),
    backboneCard(),
  ];
}

function collectionCard({ key, name, problem, toys: shown, corrections, tuned, lesson: taught, taps = [] }) {
  const used = key === toys.in_use;
  const facts = [taught && count(shown, "toy"), (taps.length || !taught) && count(taps.length, "tap"), corrections && count(corrections, "correction"), tuned && "fine-tuned", used && "in use"];
  const order = (label, path, body) => button(label, () => send(path, body), { disabled: working });
  const ask = (which) => () => ((deleting = which), drawDialog());
  const tableAgain = async () => (await arrange("empty"), await send("table"), await arrange("as-left"));
  return el(
    "div",
    { class: "card collection" },
    row(
      el("div", { class: "grow" }, el("h3", null, name), el("small", null, problem || facts.filter(Boolean).join(", "))),
      used ? order("Stop using it", "use", { key: null }) : !problem && order("Use it", "use", { key }),
    ),
    used && taps.length > 0 && el("ul", { class: "row taps" }, taps.map((tap) => tapItem(key, tap))),
    deleting === key
      ? row(el("b", { class: "grow" }, "Delete it and its pictures for good?"), order("Yes, delete it", "delete", { key }), button("Keep it", ask(null)))
      : row(
          used && !problem && [
            taps.length > 0 && button("Forget the taps", () => forget(null), { disabled: working }),
            taught && button("The table is empty: learn its scenery", tableAgain, { disabled: working }),
            corrections > 0 && order("Forget the corrections", "uncorrect"),
            taught && toys.can_tune && order("Fine-tune (a few minutes)", "tune"),
          ],
          button("Delete", ask(key)),
        ),
  );
}

const forget = (picture) => change("/api/taps/forget", { picture });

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

function lesson() {
  const { found, takes } = toys.draft;
  const last = found[step - 2];
  const uneven = step === 3 && found[0] !== found[1];
  return [
    el("h3", null, STEPS[step] ? `${step + 1} of 3: ${STEPS[step].title}` : "Name the collection"),
    STEPS[step] ? asking(STEPS[step]) : naming(),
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

function asking({ key, hint, label }) {
  const take = async () => (await send(`show/${key}`)) && step !== null && goTo(step + 1);
  return [el("p", null, hint), row(button(working ? "Looking…" : label, take, { class: "go", disabled: working }), cancel()), step < 2 && preview()];
}

let typed = null;

// Under the name of the taps in use, the three pictures join them.
function naming() {
  const tapped = toys.collections.find(({ key, lesson: taught, problem }) => key === toys.in_use && !taught && !problem);
  const name = el("input", { class: "grow", required: true, maxlength: 60, value: typed ?? tapped?.name ?? "My toys", oninput: () => (typed = name.value) });
  const onsubmit = async (event) => (event.preventDefault(), (await send("save", { name: name.value })) && goTo(null));
  return el("form", { class: "row", onsubmit }, field("Name", name), el("button", { class: "go", disabled: working }, "Save and use it"), cancel());
}
