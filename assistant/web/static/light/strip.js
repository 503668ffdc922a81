// Where the strip of LEDs lies: found by the camera, or tapped on the table one lit LED at a time.
import { catchUp } from "../page/changes.js";
import { button, card, field, iconButton, pictured, row } from "../page/controls.js";
import { closeDialog } from "../page/dialog.js";
import { t } from "../page/language.js";
import { post, tell } from "../page/server.js";
import { redraw, store } from "../page/store.js";
import { clamp } from "../table/geometry.js";
import { sketch } from "../table/overlay.js";
import { useTool } from "../table/pointing.js";
import { useEffect } from "../vendor/hooks.js";
import { h } from "../vendor/preact.js";

/** @import { TappedLed } from "contract" */
/** @import { Point } from "../table/geometry.js" */

// The server puts the LED out by itself a few seconds after it was last asked for.
const RENEW_MS = 2000;

/** @type {(answer: Promise<unknown>) => Promise<unknown>} */
const thenShow = (answer) => answer.then(() => catchUp());

function sayWhere() {
  const { leds } = store.strip;
  /** @type {TappedLed[]} */
  let taps = [];
  let [led, broken, done] = [0, false, false]; // `broken`: the edges do not share an LED at the corner
  const toGo = () => (broken ? 4 : 3) - taps.length;

  /** @param {number} number */
  function light(number) {
    led = clamp(number, (taps.at(-1)?.led ?? -1) + 1, leds - toGo());
    redraw();
  }

  /** @param {TappedLed[]} made */
  function goOn(made) {
    taps = made;
    sketch(taps.map(({ pixel }) => pixel), true);
    light(toGo() === 1 ? leds : taps.length === 1 ? Math.floor(leds / 2) : 0);
  }

  /** @param {Point} pixel */
  async function tap(pixel) {
    const made = [...taps, { led, pixel }];
    if (done) return;
    if (toGo() > 1) return goOn(made);
    done = Boolean(await post("/api/strip/tell", { taps: made }));
    if (done) sketch(made.map((each) => each.pixel), true);
    await catchUp();
    redraw();
  }

  function asked() {
    if (!taps.length) return t("strip-tap-start");
    if (toGo() === 1) return t("strip-tap-end");
    if (!broken) return t("strip-tap-corner");
    return taps.length === 1 ? t("strip-tap-before-corner") : t("strip-tap-after-corner");
  }

  function Asking() {
    useEffect(() => {
      const show = () => tell("/api/strip/show", { led });
      const timer = setInterval(show, RENEW_MS);
      show();
      return () => clearInterval(timer);
    }, [led]);
    useEffect(() => () => tell("/api/strip/show", { led: null }), []);
    /** @param {{ currentTarget: HTMLInputElement }} event */
    const onInput = ({ currentTarget: slider }) => (light(slider.valueAsNumber), (slider.value = `${led}`));
    return [
      h("h3", null, asked()),
      h("p", { class: "detail" }, t("strip-tap-in-line")),
      field(t("strip-led", { number: led + 1, count: leds }), h("input", { type: "range", min: 0, max: leds - 1, value: led, onInput, style: { accentColor: "currentColor", color: "inherit" } })),
      row(
        iconButton("minus", t("strip-led-back"), () => light(led - 1)),
        iconButton("plus", t("strip-led-on"), () => light(led + 1)),
        taps.length === 1 && button(t("strip-broken-corner"), () => ((broken = !broken), light(led)), { "aria-pressed": broken }),
      ),
      row(taps.length > 0 && pictured("undo", t("strip-tap-again"), () => goOn(taps.slice(0, -1))), button(t("strip-cancel"), () => useTool(null))),
    ];
  }

  function Card() {
    useEffect(() => () => sketch([]), []);
    const finished = () => [h("h3", null, t("strip-placed")), note(), row(pictured("fold", t("tools-done"), () => useTool(null), { class: "go" }))];
    return card("alert tool", done ? finished() : h(Asking, null));
  }

  closeDialog();
  // The camera's whole picture, since a strip lies outside the play area.
  useTool({ name: "strip", hint: "", tap, Card, camera: store.view.table.live });
}

const note = () => store.strip.note && h("p", { class: "refusal" }, store.strip.note);

function status() {
  const { leds, placed, searching } = store.strip;
  if (searching) return t("strip-searching");
  if (placed) return t("strip-placed");
  return leds ? t("strip-unplaced", { count: leds }) : t("strip-none");
}

export function StripPlace() {
  const { leds, placed, searching, can_search, practice } = store.strip;
  const lay = () => thenShow(post("/api/strip/practice", { on: !practice }));
  return h(
    "div",
    { id: "strip-place", class: "card" },
    h("h3", null, t("strip-title")),
    store.camera.practice && row(pictured("leds", t("strip-practice"), lay, { "aria-pressed": practice })),
    (practice || !store.camera.practice) && h("p", { role: "status" }, status()),
    !searching && note(),
    leds > 0 &&
      row(
        can_search && pictured("eye", t("strip-find"), () => thenShow(post("/api/strip/find", {})), { class: placed ? "" : "go", disabled: searching }),
        pictured("tap", t("strip-say-where"), sayWhere, { disabled: searching }),
        placed && pictured("bin", t("strip-forget"), () => thenShow(post("/api/strip/forget", {})), { disabled: searching }),
      ),
  );
}
