// What flies across the picture, the burst round each victim, and confetti.
import { colourOf, figureOf, figuresOf, store } from "../page/store.js";
import { useLayoutEffect, useMemo, useRef } from "../vendor/hooks.js";
import { h } from "../vendor/preact.js";
import { middleOf, towards } from "./geometry.js";
import { path } from "./overlay.js";

/** @import { Figure, Flight } from "contract" */
/** @import { Point } from "./geometry.js" */

export const FLIGHT_MS = 1100;
const MOST_FLIGHTS = 40;
const CONFETTI = 90;

// Each points to the right, and is drawn in the radii of whoever sent it.
/** @type {Record<Flight["kind"], string>} */
const MISSILES = {
  arrow: "M1.5 0L.7-.4v.3h-1.6l-.4-.35h-.5L-1.5 0l-.3.45h.5l.4-.35H.7v.3z",
  shot: "M.5 0a.3.3 0 0 0-.3-.3L-1.8 0 .2.3A.3.3 0 0 0 .5 0z",
  blow: "M-.3-1.4Q1.5 0-.3 1.4.5 0-.3-1.4z",
  spell: "M1 0L.25.25 0 1-.25.25-1 0-.25-.25 0-1 .25-.25z",
  boulder: "M.8-.2L.5.6-.3.8-.8.2-.6-.6.2-.8z",
};

/** @param {{ flight: Flight, index: number, among: number }} props */
function Missile({ flight: { kind, attacker, target, hit }, index, among }) {
  const node = useRef(/** @type {SVGPathElement | null} */ (null));
  useLayoutEffect(() => {
    const [from, blast] = [figureOf(attacker), store.view.table.marks.find((mark) => mark.kind === "blast")];
    const aim = kind === "boulder" && blast ? middleOf(blast.points) : figureOf(target ?? attacker)?.at;
    if (!from || !aim) return;
    /** @type {Point} */
    const wide = [aim[0], aim[1] + from.radius * (index % 2 ? 2 : -2)];
    const to = hit || kind === "blow" || kind === "boulder" ? aim : towards(wide, from.at, -3 * from.radius);
    const angle = Math.atan2(to[1] - from.at[1], to[0] - from.at[0]);
    /** @type {(at: Point, size: number, opacity: number) => Keyframe} */
    const pose = ([x, y], size, opacity) => ({ transform: `translate(${x}px, ${y}px) rotate(${angle}rad) scale(${from.radius * size})`, opacity });
    const arc = [pose(from.at, 1, 1), pose(middleOf([from.at, to]), kind === "shot" ? 1 : 1.7, 1), pose(to, 1, Number(hit))];
    node.current?.animate(arc, { duration: FLIGHT_MS * 0.55, delay: FLIGHT_MS * (0.15 + (0.3 * index) / among) });
  }, []);
  return h("path", { ref: node, class: `missile ${kind}`, d: MISSILES[kind] });
}

/** @param {Flight[]} flights */
export const missiles = (flights) => flights.slice(0, MOST_FLIGHTS).map((flight, index, all) => h(Missile, { flight, index, among: all.length }));

/**
 * It is hollow, so that the toy shows through.
 * @param {Figure} figure
 */
function burst({ id, at, radius }) {
  /** @type {Point[]} */
  const spikes = Array.from({ length: 24 }, (_, n) => [Math.cos, Math.sin].map((way) => radius * (n % 2 ? 1.7 : 2.2) * way((n * Math.PI) / 12))).map(([x, y]) => [x, y]);
  return h("g", { key: id, transform: `translate(${at})` }, h("polygon", { class: "burst", "data-victim": id, points: path(spikes) }));
}

/** @param {number[]} victims */
export const bursts = (victims) => figuresOf(victims).map(burst);

/** @param {{ winners: number[] }} props */
export function Confetti({ winners }) {
  const colours = [...winners.map(colourOf), "#ffc93c", "#fff6e0"];
  /** @type {(_: unknown, n: number) => object} */
  const piece = (_, n) => h("i", { style: { "--side": colours[n % colours.length], "--across": Math.random(), "--late": Math.random(), "--spin": Math.random() - 0.5 } });
  return useMemo(() => h("div", { id: "confetti", "aria-hidden": true }, Array.from({ length: CONFETTI }, piece)), []);
}
