// Recording a clip of the table, and the clips that are kept.
import { complain } from "../page/complaint.js";
import { button, row } from "../page/controls.js";
import { number, t } from "../page/language.js";
import { get, post } from "../page/server.js";
import { store } from "../page/store.js";
import { useEffect, useState } from "../vendor/hooks.js";
import { h } from "../vendor/preact.js";

/** @import { Clip, Clips as Listing } from "contract" */

/** @param {number} seconds */
const clock = (seconds) => `${Math.floor(seconds / 60)}:${`${seconds % 60}`.padStart(2, "0")}`;
const stop = () => post("/api/clips/stop", {});
const recording = () => store.recording !== null;

let was = false;

/** If a recording ends by itself, the laptop says why. */
export function followRecording() {
  if (was && !recording() && store.role === "host") get("/api/clips").then(({ notice }) => notice && complain(notice), () => {});
  was = recording();
}

// Everyone in view should know, so every screen shows it.
export const recordingSign = () =>
  recording() &&
  h("div", { id: "recording", class: "recording" }, h("span", null, "● ", t("clips-recording")), h("span", { class: "clock" }, clock(store.recording ?? 0)), store.role === "host" && button(t("clips-stop"), stop));

export function Clips() {
  const [listing, setListing] = useState(/** @type {Listing | null} */ (null));
  const load = () => get("/api/clips").then(setListing, () => complain(t("clips-unlisted")));
  useEffect(() => void load(), [recording()]);
  const live = store.camera.name && !store.camera.photos;
  if (!listing || !(live || listing.clips.length)) return null;
  const { clips, folder, most_seconds, most_mb, notice } = listing;

  /** @param {Clip} clip */
  function entry({ name, mb }) {
    const remove = () => confirm(t("clips-delete-question", { name })) && post("/api/clips/delete", { name }).then(load);
    return h(
      "div",
      { class: "row", key: name },
      h("span", { class: "grow clip" }, t("clips-clip", { name, mb: number(Math.max(mb, 0.1), 1) })),
      h("a", { href: `/api/clips/download?name=${encodeURIComponent(name)}`, download: "" }, t("page-download")),
      button(t("page-delete"), remove),
    );
  }

  const start = () => post("/api/clips/start", {});
  return h(
    "div",
    { class: "card", id: "clips" },
    h("h3", null, t("clips-title")),
    h("p", null, t("clips-about", { minutes: most_seconds / 60, mb: most_mb })),
    live && row(recording() ? button(`■ ${t("clips-stop-recording")}`, stop, { class: "recording" }) : button(`● ${t("clips-start")}`, start)),
    notice && h("p", null, notice),
    clips.map(entry),
    clips.length > 0 && h("p", { class: "detail" }, t("clips-where", { folder })),
  );
}
