// Keeping the cards off the toys, and the toys out from under everything else.
import { byId, one } from "./dom.js";
import { middleOf } from "../table/geometry.js";
import { figuresOf, store } from "./store.js";
import { toScreen, zoom } from "../table/viewport.js";

/** @import { Box } from "../table/geometry.js" */

const GAP = 8;
const CORNERS = ["right top", "right bottom", "centre top", "left top", "centre bottom", "left bottom"];
// Covering a figure that the cards are about is as bad as covering this many others.
const CONCERNED = 50;

const cards = byId("cards");
let inUse = false;
addEventListener("pointermove", ({ target }) => (inUse = target instanceof Node && cards.contains(target)));
/** @param {string} id */
const boxOf = (id) => byId(id).getBoundingClientRect();

// On an upright phone the cards are a sheet under the table.
export const sheet = () => matchMedia("(max-width: 700px)").matches;

/**
 * The part of the screen that is left for the table.
 * @param {boolean} clear of the cards and the banner too
 * @returns {Box}
 */
export function room(clear) {
  const menu = one("nav", HTMLElement).getBoundingClientRect();
  const [held, banner, rail] = [boxOf("cards"), boxOf("banner"), boxOf("screen")];
  const free = { left: sheet() ? 0 : menu.right, top: sheet() ? boxOf("status").bottom : 0, right: rail.width ? rail.left : innerWidth, bottom: boxOf("dock").top };
  if (held.height && sheet()) free.bottom = held.top;
  else if (held.height && (clear || store.projector)) free.right = held.left;
  if (clear) free.top = Math.max(boxOf("status").bottom, banner.height && banner.bottom);
  return { left: free.left + GAP / 2, top: free.top + GAP / 2, right: free.right - GAP / 2, bottom: free.bottom - GAP / 2 };
}

/**
 * They go wherever they hide least, but never from under a hand that is using them.
 * @param {boolean} aside so that the view can be fitted beside them
 */
export function placeCards(aside) {
  if (aside || sheet() || store.projector) return void (cards.dataset.at = CORNERS[0]);
  inUse &&= cards.matches(":hover");
  if (inUse || !cards.offsetHeight) return;
  const { table, alerts, chosen, waiting, plan } = store.view;
  const concerned = new Set([...store.chosen, ...chosen.offers.flatMap((offer) => offer.figures), ...alerts.flatMap((alert) => alert.figures), ...(waiting?.figures ?? [])]);
  const toys = table.figures
    .filter((figure) => figure.drawn)
    .map(({ id, at, radius, down }) => ({ spot: toScreen(at), reach: (2 * radius) / zoom(), cost: concerned.has(id) ? CONCERNED : down ? 0.1 : 1 }));
  const lines = [...plan.rows.map(({ attacker, target }) => [attacker, target]), chosen.ids].map(figuresOf).filter((pair) => pair.length === 2);
  const things = [...toys, ...lines.map((pair) => ({ spot: toScreen(middleOf(pair.map(({ at }) => at))), reach: 20, cost: 1 }))];
  const banner = byId("banner").firstElementChild?.getBoundingClientRect();
  /** @param {string} corner */
  function hidden(corner) {
    cards.dataset.at = corner;
    const { left, top, right, bottom } = boxOf("cards");
    if (banner && banner.left < right && left < banner.right && banner.top < bottom && top < banner.bottom) return Infinity;
    const under = things.filter(({ spot: [x, y], reach }) => x > left - reach && x < right + reach && y > top - reach && y < bottom + reach);
    return under.reduce((sum, { cost }) => sum + cost, 0);
  }
  const choices = [cards.dataset.at ?? CORNERS[0], ...CORNERS];
  const costs = choices.map(hidden);
  cards.dataset.at = choices[costs.indexOf(Math.min(...costs))];
}
