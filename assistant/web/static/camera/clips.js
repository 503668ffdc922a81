// Recording a clip of the table, and the clips that are kept.

import { button, byId, el, one, row, show } from "../page/dom.js";
import { get, post } from "../page/server.js";
import { store } from "../page/store.js";
import { complain } from "../page/complaint.js";

/** @import { Clip, Clips } from "contract" */

/** @param {number} seconds */
const clock = (seconds) => `${Math.floor(seconds / 60)}:${`${seconds % 60}`.padStart(2, "0")}`;
const stop = () => post("/api/clips/stop", {});
export const recording = () => store.recording !== null;

// Everyone in view should know, so every screen shows it.
export function drawRecording() {
  const banner = byId("recording");
  const ended = !banner.hidden && !recording();
  if (ended && store.role === "host") get("/api/clips").then(({ notice }) => notice && complain(notice), () => {});
  banner.hidden = !recording();
  show(banner, recording(), () => [el("span", null, "● Recording"), el("span", { class: "clock" }), store.role === "host" && button("Stop", stop)]);
  one("#recording .clock", HTMLElement).textContent = clock(store.recording ?? 0);
}

export function clipsCard() {
  const card = el("div", { class: "card", id: "clips" });
  const load = () => get("/api/clips").then(fill, () => complain("The clips could not be listed."));

  /** @param {Clip} clip */
  function entry({ name, mb }) {
    const remove = () => confirm(`Delete ${name} for good?`) && post("/api/clips/delete", { name }).then(load);
    return row(
      el("span", { class: "grow clip" }, `${name}, ${Math.max(mb, 0.1).toFixed(1)} MB`),
      el("a", { href: `/api/clips/download?name=${encodeURIComponent(name)}`, download: true }, "Download"),
      button("Delete", remove),
    );
  }

  /** @param {Clips} listing */
  function fill({ clips, folder, most_seconds, most_mb, notice }) {
    const live = store.camera.name && !store.camera.photos;
    card.hidden = !live && !clips.length;
    show(card, [clips, notice], () => [
      el("h3", null, "Record a clip"),
      el("p", null, `To replay, or to attach to a bug report. It stores all that the camera sees, people too, on this laptop, with no sound. It ends after ${most_seconds / 60} minutes or ${most_mb} MB.`),
      live && row(recording() ? button("■ Stop recording", stop, { class: "recording" }) : button("● Start recording", () => post("/api/clips/start", {}))),
      notice && el("p", null, notice),
      clips.map(entry),
      clips.length > 0 && el("p", { class: "detail" }, "They are in ", el("code", null, folder), ". Replay one with ", el("code", null, "tabletop play --camera CLIP"), "."),
    ]);
  }

  card.hidden = true;
  load();
  return card;
}
