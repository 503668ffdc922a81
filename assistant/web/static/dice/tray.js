// Real dice for the waiting roll, by the tower and the camera; and the practice table's own tower and strip.
import { change } from "../page/changes.js";
import { button, row } from "../page/controls.js";
import { icon } from "../page/icons.js";
import { t } from "../page/language.js";
import { store } from "../page/store.js";
import { useRef } from "../vendor/hooks.js";
import { h } from "../vendor/preact.js";
import { die, keypad } from "./dice.js";

/** @import { Handful, Rolling } from "contract" */

/** @param {"use" | "again"} name */
const step = (name) => () => change(`/api/dice/${name}`, {});

/**
 * @param {Rolling} rolling
 * @param {Handful} waiting
 */
function doubts({ doubted, load, missing, throw: number }, { sides, side }) {
  const miscounted = doubted.length !== load && doubted.length !== missing;
  /** @type {(value: number | null, index: number) => object} */
  function line(value, index) {
    /** @param {number | null} face */
    const settle = (face) => change("/api/dice/settle", { throw: number, index, value: face });
    return h(
      "div",
      { key: `${number}/${doubted.length}/${index}`, class: "row doubted" },
      h("img", { class: "crop", src: `/api/dice/doubted/${index}.jpg?throw=${number}&of=${doubted.length}`, alt: t("tray-die", { number: index + 1 }) }),
      value ? h("details", { key: value }, h("summary", null, die(value, sides, side)), keypad(sides, side, settle)) : [t("tray-what-is-it"), keypad(sides, side, settle)],
      miscounted && button(t("tray-leave-out"), () => settle(null)),
    );
  }
  return [
    miscounted && h("p", { class: "refusal" }, t("tray-miscounted", { count: doubted.length, wanted: load })),
    doubted.map(line),
    row(miscounted && doubted.length < missing && doubted.every(Boolean) && button(t("tray-count-these"), step("use")), button(t("tray-throw-again"), step("again"))),
  ];
}

/** It asks for a new frame only when the last has come. */
function TrayPicture() {
  const [picture, frame] = [useRef(/** @type {HTMLImageElement | null} */ (null)), useRef(store.rolling.frame)];
  if (picture.current?.complete) frame.current = store.rolling.frame ?? frame.current;
  return h("img", { id: "tray-picture", ref: picture, src: `/api/dice/tray.jpg?frame=${frame.current}`, alt: t("tray") });
}

/** @param {{ waiting: Handful }} props */
export function Tray({ waiting }) {
  const { gate, tray, load, missing, gathered, doubted, note } = store.rolling;
  const { sides, side } = waiting;
  if (!(load > 0 && (tray || gate))) return null;
  const asked = gate ? t("tray-load", { count: load, sides }) : t("tray-throw", { count: load, sides });
  return h(
    "div",
    { id: "tray", class: "card tray" },
    doubted.length ? doubts(store.rolling, waiting) : h("h3", null, asked, " ", load < missing && h("small", null, t("tray-to-go", { count: missing }))),
    gathered.length > 0 && row(t("tray-so-far"), gathered.map((face) => die(face, sides, side)), !doubted.length && button(t("tray-start-over"), step("again"))),
    note && h("p", { class: "refusal" }, note),
    tray && store.role === "host" && h(TrayPicture, null),
  );
}

export function strip() {
  const { board } = store.rolling;
  if (!board) return null;
  const strongest = Math.max(1, ...board.leds.flat());
  /** @param {number[]} colour */
  const led = (colour) => h("i", { style: { "--glow": `rgb(${colour.map((part) => 255 * (part / strongest) ** 0.45)})` } });
  return h("div", { id: "strip", role: "img", "aria-label": t("tray-strip") }, h("span", { class: board.open ? "gate open" : "gate" }, icon("dice")), board.leds.map(led));
}
