// What the page knows, and talking to the server.

import { button, byId, el } from "./dom.js";

export const store = { view: null, camera: null, rolling: null, teaching: null, backbone: null, recording: null, role: document.body.dataset.role, step: null, chosen: [], tool: null, offline: false };

const MOST_UPLOAD_MB = 30;

export const mayAct = () => store.role !== "viewer" && store.step === null;

const listeners = [];
export const onChange = (listener) => listeners.push(listener);
export const redraw = () => store.view && store.camera && listeners.forEach((listener) => listener());

export const figureOf = (id) => store.view.table.figures.find((figure) => figure.id === id);
export const colourOf = (side) => store.view.sides[side]?.colour ?? "#ffffff";

export async function get(path) {
  const response = await fetch(path);
  if (!response.ok) throw Object.assign(new Error(response.statusText), { status: response.status });
  return response.json();
}

let asked = 0;
let newest = null;

// Resolves once the page shows the game as it is now, even if a later call overtakes this one.
export function refresh() {
  const mine = ++asked;
  const query = [...store.chosen.map((id) => `chosen=${id}`), ...(store.step === null ? [] : [`step=${store.step}`])];
  newest = get(`/api/view?${query.join("&")}`).then((view) => {
    if (mine !== asked) return newest;
    store.view = view;
    store.chosen = view.chosen.ids;
    redraw();
  });
  return newest;
}

let toastTimer;

export function complain(text, allow) {
  if (byId("dialog").open) {
    byId("dialog-error").textContent = text;
    if (text) byId("dialog-error").scrollIntoView({ block: "nearest" });
    return;
  }
  const clear = () => complain("");
  const buttons = [allow ? button("Allow it anyway", allow) : "", button(allow ? "Leave it" : "OK", clear)];
  byId("toast").replaceChildren(...(text ? [el("span", null, text), ...buttons] : []));
  clearTimeout(toastTimer);
  if (text) toastTimer = setTimeout(() => byId("toast").replaceChildren(), 12000);
}

// The answer, or null once the players have been told what went wrong.
export async function post(path, body, allow) {
  try {
    const file = body instanceof Blob;
    if (file && body.size > MOST_UPLOAD_MB * 1e6) return complain(`${body.name}: the limit is ${MOST_UPLOAD_MB} MB.`) ?? null;
    const headers = { "Content-Type": file ? "application/octet-stream" : "application/json" };
    const response = await fetch(path, { method: "POST", headers, body: file ? body : JSON.stringify(body) });
    const answer = (await response.json()) ?? {};
    if (response.ok) return answer;
    complain(answer.error, answer.allowable && allow);
  } catch {
    complain("The referee is not answering. Is it still running?");
  }
  return null;
}

let busy = Promise.resolve();
const inFlight = new Set();

// Changes go one at a time, each with the revision then on show. The same one twice over is a double tap.
export function change(path, body = {}, allow) {
  const key = JSON.stringify([path, body]);
  if (inFlight.has(key) || store.role === "viewer") return Promise.resolve(null);
  inFlight.add(key);
  document.body.classList.add("busy");
  busy = busy.then(async () => {
    complain("");
    const answer = await post(path, { revision: store.view.revision, ...body }, allow);
    await refresh().catch(() => {});
    inFlight.delete(key);
    document.body.classList.toggle("busy", inFlight.size > 0);
    return answer;
  });
  return busy;
}

export const act = async (action, forced = false) =>
  mayAct() ? change("/api/act", { action, forced }, () => act(action, true)) : null;

export const locate = async (pixels) => (await post("/api/locate", { pixels }))?.points;

export function choose(ids) {
  store.chosen = ids;
  redraw();
  return refresh();
}

// A tool takes over the next tap or stroke on the table: { name, hint, tap(pixel), stroke(pixels) }.
export function useTool(tool) {
  store.tool = tool;
  redraw();
  if (tool) byId("board").scrollIntoView({ block: "nearest" });
}

export function askForPoint(hint, use) {
  const tap = async (pixel) => {
    useTool(null);
    const points = await locate([pixel]);
    if (points) use(points[0]);
  };
  useTool({ name: "point", hint, tap });
}
