// The projector's page. It draws what it is sent, says when it has, and passes on a clicker's presses.
import { keepAwake } from "../page/awake.js";
import { BACK, FORWARD } from "../page/keys.js";
import { h, render } from "../vendor/preact.js";

/** @import { Posts, Shape } from "contract" */

const RETRY_MS = 1000;
const HELP_MS = 3000;
const LEAST_SIDE = 200;
const page = `${Math.random()}`;
const [light, help] = ["light", "help"].map((id) => /** @type {HTMLElement} */ (document.getElementById(id)));

/**
 * @template {keyof Posts} Path
 * @param {Path} path
 * @param {Posts[Path]["body"]} body
 * @param {RequestInit} [more]
 * @returns {Promise<Posts[Path]["answer"]>}
 */
async function post(path, body, more) {
  const headers = { "Content-Type": "application/json", "X-Language": document.documentElement.dataset.locale ?? "" };
  const response = await fetch(path, { method: "POST", headers, body: JSON.stringify(body), ...more });
  if (!response.ok) throw new Error(response.statusText);
  return response.json();
}

/**
 * Lettering is laid out 100 high, and then fitted to its box.
 * @param {Shape} shape
 */
function drawn({ kind, side, colour, lines, width, dashed, text }) {
  const common = { key: `${kind}${lines[0][0]}${text}`, "data-kind": kind, "data-side": side, color: colour };
  if (!text) return h("path", { ...common, d: lines.map((line) => `M${line.join("L")}`).join(""), "stroke-width": width, "stroke-dasharray": dashed ? `${2 * width} ${2.4 * width}` : null });
  const [[x, y], right, , below] = lines[0];
  const [across, down] = [right, below].map((corner) => [corner[0] - x, corner[1] - y]);
  const wide = (100 * Math.hypot(...across)) / Math.hypot(...down);
  const transform = `matrix(${across.map((n) => n / wide)},${down.map((n) => n / 100)},${x},${y})`;
  return h("text", { ...common, transform, x: wide / 2, y: 50, "font-size": 90, textLength: wide * 0.96, lengthAdjust: "spacingAndGlyphs" }, text);
}

/** @param {Shape[]} shapes */
const draw = (shapes) => render(shapes.map(drawn), light);

/** A window that is out of sight paints nothing, and so falls silent. */
const painted = () => new Promise((done) => requestAnimationFrame(() => setTimeout(done)));

async function follow() {
  /** @type {number | null} */
  let number = null;
  for (;;) {
    await painted();
    const size = /** @type {[number, number]} */ ([innerWidth, innerHeight].map((side) => Math.max(LEAST_SIDE, side)));
    /** @type {Posts["/api/light/slide"]["answer"]} */
    const slide = await post("/api/light/slide", { page, drawn: number, size }, { signal: AbortSignal.timeout(10 * RETRY_MS) }).catch(() => ({ number: null, shapes: [] }));
    if (slide.shapes) draw(slide.shapes);
    number = slide.number ?? -1;
    if (slide.number === null) await new Promise((done) => setTimeout(done, RETRY_MS));
  }
}

let helping = 0;
addEventListener("pointermove", () => {
  help.hidden = Boolean(document.fullscreenElement);
  clearTimeout(helping);
  helping = setTimeout(() => (help.hidden = true), HELP_MS);
});
addEventListener("click", () => ((help.hidden = true), document.documentElement.requestFullscreen().catch(() => {})));
addEventListener("keydown", (event) => {
  const forward = [...FORWARD, " ", "Enter"].includes(event.key);
  if (!(forward || BACK.includes(event.key)) || event.ctrlKey || event.metaKey || event.altKey) return;
  event.preventDefault();
  if (!event.repeat) post("/api/light/press", { forward }).catch(() => {});
});
addEventListener("pagehide", () => post("/api/light/leave", { page }, { keepalive: true }).catch(() => {}));
keepAwake(new AbortController().signal);
follow();
