// A figure on the table: its ring, and whichever of its badges there is room for.
import { tapFigure } from "./choosing.js";
import { coloursOf, shapeOf } from "../page/sides.js";
import { t } from "../page/language.js";
import { h } from "../vendor/preact.js";
import { ICONS } from "../page/icons.js";
import { path, upright } from "./overlay.js";
import { store } from "../page/store.js";

/** @import { VNode } from "../vendor/preact.js" */
/** @import { Figure } from "contract" */
/** @import { Point } from "./geometry.js" */
/** @import { IconName } from "../page/icons.js" */

// As a share of the figure's own radius.
const BADGE = 0.62;

/** @param {IconName} name */
export const glyph = (name) => h("path", { class: "glyph", d: ICONS[name], transform: "scale(0.062) translate(-12 -12)" });

/**
 * With no toy in view, the figure is drawn as a counter.
 * @type {(figure: Figure, beside: (figure: Figure, radius: number) => Point | undefined) => (VNode | undefined)[]}
 */
function badges(figure, beside) {
  const { side, icon, plain, signs, radius, in_view } = figure;
  /** @type {(kind: string, size: number, ...parts: (VNode | false)[]) => VNode | undefined} */
  function badge(kind, size, ...parts) {
    const spot = beside(figure, radius * size);
    return spot && upright(spot, radius * size * 0.85, kind, parts);
  }
  const states = signs.filter((sign) => sign !== "crown").map((sign) => badge("badge sign", BADGE, h("circle", { r: 1.1 }), glyph(sign)));
  // The crown is worn on the toy's ring, since it must show in any crowd.
  if (signs.includes("crown")) states.push(upright([figure.at[0], figure.at[1] - radius * (in_view ? 1.2 : 0)], radius * 0.8, "sign crown", h("circle", { r: 1.1 }), glyph("crown")));
  if (!in_view) return [upright(figure.at, radius * 0.8, "counter", shapeOf(side), glyph(icon)), ...states];
  return [badge("badge", plain ? BADGE / 2 : BADGE, shapeOf(side), !plain && glyph(icon)), ...states];
}

/** @type {(figure: Figure, flagged: boolean, beside: (figure: Figure, radius: number) => Point | undefined) => VNode} */
export function ringed(figure, flagged, beside) {
  const chosen = store.chosen.includes(figure.id);
  const states = { chosen, flagged, meant: store.meant.includes(figure.id), down: figure.down, unseen: figure.unseen, reserve: !figure.placed, crowned: figure.signs.includes("crown") };
  /** @param {KeyboardEvent} event */
  const onKeyDown = (event) => {
    if (event.key !== "Enter" && event.key !== " ") return;
    event.preventDefault();
    tapFigure(figure.id);
  };
  return h(
    "g",
    {
      key: figure.id,
      class: ["figure", ...Object.entries(states).flatMap(([name, on]) => (on ? [name] : []))].join(" "),
      "data-figure": figure.id,
      role: "button",
      tabindex: 0,
      "aria-pressed": chosen,
      "aria-label": [figure.name, figure.down && t("table-fallen"), ...figure.badges].filter(Boolean).join(", "),
      style: coloursOf(figure.side),
      onKeyDown,
    },
    h("polygon", { class: "halo", points: path(figure.ring) }),
    h("polygon", { class: "ring", points: path(figure.ring) }),
    figure.down ? !figure.in_view && upright(figure.at, figure.radius * 0.8, "counter", glyph("cross")) : badges(figure, beside),
  );
}
