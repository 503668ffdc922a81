// Rings, arrows, trails and terrain over the picture.

import { tapFigure } from "./choosing.js";
import { byId, show, svg } from "./dom.js";
import { middleOf } from "./geometry.js";
import { inView, label, path, unit } from "./overlay.js";
import { boardSize, cornering, iconsOf, initialOf } from "./picture.js";
import { colourOf, figureOf, figuresOf, store } from "./store.js";

/** @import { Figure, Mark } from "contract" */
/** @import { Point } from "./geometry.js" */

const OPEN_LINES = ["trail", "overrun"];


export function drawBoard() {
  const { table, plan, alerts, chosen, sides } = store.view;
  const overlay = byId("overlay");
  overlay.setAttribute("viewBox", `-0.5 -0.5 ${boardSize().join(" ")}`);
  overlay.style.setProperty("--px", `${unit()}px`);
  overlay.classList.toggle("plan", !table.live);
  overlay.classList.toggle("cornering", cornering());
  overlay.classList.toggle("tool", Boolean(store.tool));
  const flagged = alerts.filter((alert) => alert.kind !== "advice").flatMap((alert) => alert.figures);
  const pair = chosen.distance && figuresOf(chosen.ids);
  const drawn = table.figures.filter((figure) => figure.drawn);

  show(byId("ground"), [table, plan.rows, pair, sides], () => [
    svg("polygon", { class: "area", points: path(table.area) }),
    table.terrain.map((piece) => svg("polygon", { class: `terrain ${piece.kind}`, points: path(piece.points) })),
    table.marks.map((mark) =>
      svg(OPEN_LINES.includes(mark.kind) ? "polyline" : "polygon", {
        class: `mark ${mark.kind}`,
        points: path(mark.points),
        vars: { side: colourOf(mark.side) },
      }),
    ),
    plan.rows.map((attack) => arrow(figureOf(attack.attacker), figureOf(attack.target))),
    pair && svg("polyline", { class: "tape", points: path(pair.map((figure) => figure.at)) }),
    table.newcomers.map((ring) => svg("polygon", { class: "newcomer", points: path(ring) })),
  ]);
  show(byId("figures"), [drawn, store.chosen, flagged, sides, unit()], () =>
    drawn.map((figure) => ringed(figure, flagged.includes(figure.id))),
  );
  show(byId("labels"), [table, pair, chosen.distance, unit()], () => [
    table.lengths.map(({ text, at }) => label(text, inView(at), "length")),
    table.terrain.map((piece) => label(piece.kind, middleOf(piece.points), "quiet")),
    table.marks.filter((mark) => mark.label).map((mark) => label(mark.label, labelSpot(mark), "quiet")),
    pair && chosen.distance && label(chosen.distance.text, above(pair), "distance"),
  ]);
}

/** @type {(pair: Figure[]) => Point} */
function above(pair) {
  const [x, y] = middleOf(pair.map((figure) => figure.at));
  return [x, y - pair[0].radius * 2.6];
}

/**
 * On a ring, the point nearest the middle of the picture, which is sure to be in view.
 * @param {Mark} mark
 */
function labelSpot(mark) {
  if (OPEN_LINES.includes(mark.kind) || mark.kind === "zone") return middleOf(mark.points);
  /** @param {Point} point */
  const away = ([x, y]) => Math.hypot(x - boardSize()[0] / 2, y - boardSize()[1] / 2);
  return mark.points.reduce((best, point) => (away(point) < away(best) ? point : best));
}

/**
 * @param {Figure | undefined} from
 * @param {Figure | undefined} to
 */
function arrow(from, to) {
  if (!from || !to) return null;
  const [dx, dy] = [to.at[0] - from.at[0], to.at[1] - from.at[1]];
  const length = Math.hypot(dx, dy) || 1;
  /** @type {(ahead: number, aside?: number) => Point} */
  const along = (ahead, aside = 0) => [
    from.at[0] + (dx * ahead - dy * aside) / length,
    from.at[1] + (dy * ahead + dx * aside) / length,
  ];
  const [tip, barb] = [length - to.radius * 1.2, from.radius * 0.9];
  return svg(
    "g",
    { class: "arrow", vars: { side: colourOf(from.side) } },
    svg("polyline", { points: path([along(Math.min(from.radius * 1.4, tip - barb)), along(tip - barb)]) }),
    svg("polygon", { points: path([along(tip), along(tip - barb, barb / 2), along(tip - barb, -barb / 2)]) }),
  );
}

/**
 * @param {Figure} figure
 * @param {boolean} flagged
 */
function ringed(figure, flagged) {
  const chosen = store.chosen.includes(figure.id);
  const states = { chosen, flagged, down: figure.down, unseen: figure.unseen, reserve: !figure.placed };
  const [x] = middleOf(figure.ring);
  const bottom = Math.max(...figure.ring.map((point) => point[1]));
  /** @param {KeyboardEvent} event */
  const onkeydown = (event) => {
    if (event.key !== "Enter" && event.key !== " ") return;
    event.preventDefault();
    tapFigure(figure.id);
  };
  return svg(
    "g",
    {
      class: ["figure", ...Object.entries(states).flatMap(([name, on]) => (on ? [name] : []))].join(" "),
      "data-figure": figure.id,
      role: "button",
      tabindex: 0,
      "aria-pressed": chosen,
      "aria-label": [figure.name, figure.down && "fallen", ...figure.badges].filter(Boolean).join(", "),
      vars: { side: colourOf(figure.side) },
      onkeydown,
    },
    svg("polygon", { class: "halo", points: path(figure.ring) }),
    svg("polygon", { class: "ring", points: path(figure.ring) }),
    !figure.down && chip(figure),
    figure.badges.length > 0 && svg("text", { class: "label badge", x, y: bottom, dy: "1.2em" }, figure.badges.join(", ")),
  );
}

/**
 * The side's initial, so that colour is not the only cue, and what the figure carries.
 * @param {Figure} figure
 */
function chip(figure) {
  const parts = [initialOf(figure.side), ...iconsOf(figure).slice(0, 3)];
  const [x, y] = figure.ring.reduce((best, point) => (point[0] + point[1] > best[0] + best[1] ? point : best));
  return svg(
    "g",
    { class: "chip", transform: `translate(${x} ${y}) scale(${unit()})` },
    svg("rect", { x: -4, y: -7, width: 13 * parts.length + 1, height: 14, rx: 7 }),
    parts.map((part, index) => svg("text", { x: 3 + 12.5 * index, y: 3.7 }, part)),
  );
}
