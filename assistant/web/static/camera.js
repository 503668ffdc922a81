// Choosing a camera.

import { byCorners, byMarkers, byPhoto } from "./calibrate.js";
import { closeDialog, openDialog } from "./dialog.js";
import { button, el, field, form, row } from "./dom.js";
import { preview } from "./picture.js";
import { change, get, store } from "./store.js";

export async function openCamera() {
  const { webcams, marker_mm } = await get("/api/cameras");
  const data = () => [store.camera.name, store.camera.calibrated];
  openDialog("Camera", data, () => [
    store.camera.practice
      ? el("p", null, "This is the practice table. For a real camera, run ", el("code", null, "tabletop play"), ".")
      : store.role === "host" && choosing(webcams),
    !store.camera.practice && (!store.camera.name || store.camera.photos) && byPhoto(marker_mm),
    preview(),
    store.camera.name && !store.camera.photos && [
      el("p", null, store.camera.calibrated ? "✓ Calibrated. If the dashed outline has slipped, do it again." : "Now show it the table, in either way."),
      byMarkers(marker_mm),
      byCorners(),
    ],
  ]);
}

function choosing(webcams) {
  const use = (source) => change("/api/camera", { source });
  const address = el("input", { class: "grow", required: true, placeholder: "rtsp://… or a file or folder" });
  return [
    row(
      webcams.map(({ index, name }) => button(name, () => use(`${index}`), { "aria-pressed": name === store.camera.name })),
      !webcams.length && el("p", { class: "grow" }, "No webcam was found."),
      button("Look again", openCamera),
      button("Play without a camera", () => use("").then(closeDialog)),
    ),
    form(() => use(address.value), field("Another source", address), el("button", null, "Use it")),
  ];
}
