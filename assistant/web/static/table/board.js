// The table: its picture, and everything that is drawn on that.
import { t } from "../page/language.js";
import { store } from "../page/store.js";
import { moment, victims } from "../play/moment.js";
import { TapSpot } from "../toys/taps.js";
import { h } from "../vendor/preact.js";
import { bursts, missiles } from "./effects.js";
import { clamp } from "./geometry.js";
import { steer } from "./keyboard.js";
import { Ground, Labels, Rings } from "./marks.js";
import { Sketch } from "./overlay.js";
import { cornering, picture } from "./picture.js";
import { gestures } from "./pointer.js";
import { LaidTape } from "./tape.js";
import { Tracked } from "./tracking.js";
import { board, world, zoom } from "./viewport.js";

export function Board() {
  const { table, result } = store.view;
  // Rings are finer round toys that are small on the screen.
  const fine = clamp((table.figures.find((figure) => figure.drawn)?.radius ?? 20) / zoom() / 12, 0.4, 1);
  const kinds = [!table.live && "plan", cornering() && "cornering", store.tool && "tool"].filter(Boolean).join(" ");
  return h(
    "section",
    { id: "board", ref: board, tabindex: -1, "aria-label": t("table-the-table"), onKeyDownCapture: steer },
    picture(),
    h(
      "svg",
      { id: "overlay", class: kinds, style: { "--fine": fine }, role: "group", "aria-label": t("table-figures"), ...gestures },
      h(
        "g",
        { id: "world", ref: world },
        h(Ground, null),
        h(Tracked, null),
        h(Rings, null),
        h("g", { id: "bursts" }, bursts(victims())),
        h(Labels, null),
        h("g", { id: "flights", key: result?.key }, result && moment() === "flying" && missiles(result.flights)),
        h(LaidTape, null),
        h(TapSpot, null),
        h(Sketch, null),
      ),
    ),
  );
}
