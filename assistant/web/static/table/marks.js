// Rings, arrows, trails and terrain over the picture.
import { toyNumbers } from "../play/chores.js";
import { useMemo } from "../vendor/hooks.js";
import { h } from "../vendor/preact.js";
import { labelPlacement } from "./label-placement.js";
import { glyph, ringed } from "./figures.js";
import { apart, inside, middleOf, towards } from "./geometry.js";
import { label, path, upright } from "./overlay.js";
import { colourOf, figureOf, figuresOf, store } from "../page/store.js";
import { framing, quarterTurns, room, toBoard, turned, zoom } from "./viewport.js";

/** @import { VNode } from "../vendor/preact.js" */
/** @import { Figure, Mark } from "contract" */
/** @import { Point } from "./geometry.js" */

const OPEN_LINES = ["trail", "overrun", "sight", "blocked"];
const [PIN_PX, EMBLEM_PX] = [13, 13];

const drawnFigures = () => store.view.table.figures.filter((figure) => figure.drawn);
const measuredPair = () => store.view.chosen.distance && figuresOf(store.view.chosen.ids);

export function Ground() {
  const { table, plan, waiting, offers } = store.view;
  const pair = measuredPair();
  // What the big button would do is drawn too, though it is no part of the plan.
  const suggested = offers.filter((offer) => offer.primary && offer.figures.length === 2).map((offer) => offer.figures);
  const aims = toyNumbers().size ? [] : [...plan.rows.map(({ attacker, target }) => [attacker, target]), ...suggested];
  return h(
    "g",
    { id: "ground" },
    h("polygon", { class: "area", points: path(table.area) }),
    table.terrain.map((piece) => h("polygon", { class: `terrain ${piece.kind}`, points: path(piece.points) })),
    table.marks.map((mark) => h(OPEN_LINES.includes(mark.kind) ? "polyline" : "polygon", { class: `mark ${mark.kind}`, points: path(mark.points), style: { "--side": mark.kind === "objective" && mark.side === null ? "var(--gold)" : colourOf(mark.side) } })),
    table.marks.map(({ icon, points }) => icon && upright(middleOf(points), Math.min(EMBLEM_PX * zoom(), apart(points[0], middleOf(points)) / 5), "sign emblem", h("circle", { r: 1.1 }), glyph(icon))),
    aims.filter(([from]) => !waiting || waiting.figures.includes(from)).map(([from, to]) => arrow(figureOf(from), figureOf(to), aims.length)),
    pair && h("polyline", { class: "tape", points: path(pair.map((figure) => figure.at)) }),
    table.newcomers.map((ring) => h("polygon", { class: "newcomer", points: path(ring) })),
  );
}

// Finding room for badges and labels is slow in a crowd, so each is done only when what it depends on has changed.
export function Rings() {
  const { table, alerts, scenario } = store.view;
  return useMemo(() => {
    const flagged = alerts.filter((alert) => alert.kind !== "advice").flatMap((alert) => alert.figures).concat(scenario?.missions.flatMap(({ strays }) => strays) ?? []);
    const { beside } = labelPlacement(drawnFigures(), table.live);
    return h("g", { id: "figures" }, drawnFigures().map((figure) => ringed(figure, flagged.includes(figure.id), beside)));
  }, [store.view, store.chosen, store.meant]);
}

export const Labels = () => useMemo(labels, [store.view, framing()]);

function labels() {
  const { table, chosen } = store.view;
  const [drawn, pair, numbers] = [drawnFigures(), measuredPair(), toyNumbers()];
  const { beside, fits } = labelPlacement(drawn, table.live);
  const emblems = table.marks.filter(({ icon }) => icon).map(({ points }) => middleOf(points));
  /** @type {(text: string, spots: Point[], kind: string) => VNode | undefined} */
  function wherever(text, spots, kind) {
    const spot = spots.find((tried) => emblems.every((at) => apart(at, tried) > 1.5 * EMBLEM_PX * zoom()) && fits(text, tried));
    return spot && label(text, spot, kind);
  }
  return h(
    "g",
    { id: "labels" },
    figuresOf([...numbers.keys()]).map((figure) => pin(figure, numbers.get(figure.id) ?? 0, beside)),
    pair && chosen.distance && !chosen.distance.secret && label(chosen.distance.text, besideTape(pair), "distance"),
    drawn.filter((figure) => figure.called && !figure.down).map((figure) => wherever(figure.called, besideToy(figure), "name")),
    table.lengths.map(({ text, at }) => wherever(text, [0, 30, 60].map((inwards) => towards(at, middleOf(table.area), inwards * zoom())), "length")),
    table.marks.filter((mark) => mark.label).map((mark) => wherever(mark.label, spotsFor(mark), mark.kind)),
    table.terrain.filter((piece) => !emblems.some((at) => inside(at, piece.points))).map((piece) => wherever(piece.label, [middleOf(piece.points), ...piece.points], "quiet")),
  );
}

/**
 * In a crush the number shrinks to fit between the toys, and failing that sits on its toy's ring.
 * @type {(figure: Figure, number: number, beside: (figure: Figure, radius: number) => Point | undefined) => VNode}
 */
function pin(figure, number, beside) {
  const full = PIN_PX * zoom();
  const spot = beside(figure, full);
  const radius = spot ? full : full * 0.7;
  const at = spot ?? beside(figure, radius) ?? [figure.at[0] + figure.radius * 1.2, figure.at[1] + figure.radius * 1.2];
  return upright(keptInView(at, radius), radius, "pin", h("circle", { r: 1 }), h("text", { transform: "scale(0.1)" }, `${number}`));
}

/**
 * A disc that the edge of the view would cut is moved in. One that is mostly out of view stays by its toy.
 * @type {(at: Point, radius: number) => Point}
 */
function keptInView(at, radius) {
  const [[x, y], { right, bottom }, edge] = [toBoard(at), room(), radius / zoom() + 1];
  /** @type {(along: number, length: number) => number} */
  const inwards = (along, length) => Math.max(edge, Math.min(length - edge, along)) - along;
  const [dx, dy] = turned([inwards(x, right) * zoom(), inwards(y, bottom) * zoom()], -quarterTurns());
  return Math.hypot(dx, dy) < radius ? [at[0] + dx, at[1] + dy] : at;
}

/** @type {(figure: Figure) => Point[]} */
function besideToy({ at, radius, called }) {
  const [wide, high] = [radius * 2.6 + called.length * 3.8 * zoom(), radius * 2.6 + 10 * zoom()];
  /** @type {Point[]} */
  const ways = [[0, high], [0, -high], [wide, 0], [-wide, 0]];
  return ways.map((way) => turned(way, -quarterTurns())).map(([x, y]) => [at[0] + x, at[1] + y]);
}

/** @type {(pair: Figure[]) => Point} */
function besideTape([a, b]) {
  const [[x, y], length] = [middleOf([a.at, b.at]), apart(a.at, b.at) || 1];
  const away = length > 220 * zoom() ? 0 : a.radius * 2 + 50 * zoom();
  const [dx, dy] = [(b.at[1] - a.at[1]) / length, (a.at[0] - b.at[0]) / length];
  return [x + dx * away * (dy > 0 ? -1 : 1), y - Math.abs(dy) * away];
}

/**
 * Best first. On a ring, those nearest the middle of the table are sure to be in view.
 * @type {(mark: Mark) => Point[]}
 */
function spotsFor({ kind, points, icon }) {
  const [middle, centre] = [middleOf(points), middleOf(store.view.table.area)];
  /** @type {Point[]} */
  const nearby = [-1, 1, -2, 2].map((step) => [middle[0], middle[1] + step * 26 * zoom()]);
  if (icon) return [...nearby, ...points.map((point) => middleOf([middle, point]))];
  if (OPEN_LINES.includes(kind) || kind === "ghost" || (kind === "zone" && points.length > 4)) return [middle, ...nearby];
  // Toys will stand in the middle of a zone, so its edges are tried first.
  if (kind === "zone" || kind === "goal") return [...points.map((point, n) => towards(middleOf([point, points[(n + 1) % points.length]]), middle, 20 * zoom())), middle, ...nearby];
  return points.toSorted((a, b) => apart(a, centre) - apart(b, centre));
}

/**
 * From ring to ring. The more there are, the fainter each is.
 * @type {(from: Figure | undefined, to: Figure | undefined, among: number) => VNode | null}
 */
function arrow(from, to, among) {
  if (!from || !to) return null;
  const [dx, dy] = [to.at[0] - from.at[0], to.at[1] - from.at[1]];
  const length = Math.hypot(dx, dy) || 1;
  /** @type {(ahead: number, aside?: number) => Point} */
  const along = (ahead, aside = 0) => [
    from.at[0] + (dx * ahead - dy * aside) / length,
    from.at[1] + (dy * ahead + dx * aside) / length,
  ];
  const [tip, barb] = [length - to.radius * 1.2, from.radius * 0.9];
  return h(
    "g",
    { class: "arrow", style: { "--side": colourOf(from.side), "--weight": Math.max(0.3, Math.min(1, 2.5 / Math.sqrt(among))) } },
    h("polyline", { points: path([along(Math.min(from.radius * 1.7, tip - barb)), along(tip - barb)]) }),
    h("polygon", { points: path([along(tip), along(tip - barb, barb / 2), along(tip - barb, -barb / 2)]) }),
  );
}
