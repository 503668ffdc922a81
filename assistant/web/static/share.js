// Letting phones join, and the projector's view.

import { openDialog } from "./dialog.js";
import { el, field, row, select } from "./dom.js";
import { get, store } from "./store.js";

const ROLES = { player: "Players can do anything in the game.", viewer: "Viewers only watch." };

const code = (links, network) => (role) =>
  el(
    "figure",
    { class: "card code" },
    el("h3", null, `Join as a ${role}`),
    el("img", { src: `/api/share/${network}/${role}.png`, alt: `QR code for ${links[role]}` }),
    el("figcaption", null, ROLES[role]),
  );

export async function openShare(network = 0) {
  const networks = store.role === "host" ? await get("/api/share") : undefined;
  const names = networks?.map((links, index) => [index, new URL(links.player).hostname]);
  openDialog("Share", () => null, () => [
    networks === null && el("p", null, "To let phones join, start it with ", el("code", null, "--lan"), "."),
    networks?.length === 0 && el("p", null, "This machine is on no network."),
    networks?.length > 0 && [
      el("p", null, "Scan with a phone on the same Wi-Fi. Whoever has a code can see the camera, until you close the program."),
      row(Object.keys(ROLES).map(code(networks[network], network))),
      networks.length > 1 && field("This machine's address", select(names, network, (index) => openShare(Number(index)))),
    ],
    el("p", null, el("a", { href: "/projector", target: "_blank" }, "Open the projector view"), ": the table, the turn and the last roll, large."),
  ]);
}
