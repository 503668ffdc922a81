// Letting phones join, and the projector's view.

import { pictured } from "../page/controls.js";
import { openDialog } from "../page/dialog.js";
import { el, field, row, select } from "../page/dom.js";
import { get, post } from "../page/server.js";
import { store } from "../page/store.js";

/** @import { Links, Networks } from "contract" */

const WARNING = "Its browser warns that the connection is not private. That is because this laptop made its own certificate. Choose Advanced or Show Details, and go on.";
const ROLES = { player: "Players see the play area, and can do anything in the game.", viewer: "Viewers watch a drawn plan, and vote in a class." };

/** @type {(links: Links, network: number, role: keyof typeof ROLES) => HTMLElement} */
const code = (links, network, role) =>
  el(
    "figure",
    { class: "card code" },
    el("h3", null, `Join as a ${role}`),
    el("img", { src: `/api/share/${network}/${role}.png`, alt: `QR code for ${links[role]}` }),
    el("figcaption", null, ROLES[role]),
  );

/** @type {(networks: Links[]) => [number, string][]} */
const hostnames = (networks) => networks.map((links, index) => [index, new URL(links.player).hostname]);

/** @param {Links[]} networks */
function cameraCode(networks) {
  const picture = el("img");
  /** @param {number} network */
  const point = (network) => Object.assign(picture, { src: `/api/share/${network}/camera.png`, alt: `QR code for ${networks[network].camera}` });
  const steps = [
    "Scan this with a phone on this laptop's network.",
    WARNING,
    "Allow the camera, and stand the phone where it sees the whole table.",
  ];
  point(0);
  return [
    row(el("div", { class: "code" }, picture), el("ol", { class: "steps" }, steps.map((step) => el("li", null, step)))),
    networks.length > 1 && field("This machine's address", select(hostnames(networks), 0, point)),
  ];
}

/** @type {(on: boolean, then: () => void) => HTMLElement} */
const invitation = (on, then) =>
  row(pictured(on ? "phone" : "cross", on ? "Let phones join" : "Stop phones joining", () => post("/api/venue/phones", { on }).then((done) => done && then()), { class: on && "go" }));

/**
 * Folded away, since whoever scans the code takes the camera's place.
 * @type {(networks: Networks, reopen: () => void) => HTMLElement}
 */
export function phoneAsCamera(networks, reopen) {
  const needed = networks ? el("p", null, "This machine is on no network.") : invitation(true, reopen);
  return el("details", { class: "card" }, el("summary", null, "Use a phone on a stand"), networks?.[0]?.camera ? cameraCode(networks) : needed);
}

export async function openShare(network = 0) {
  const networks = store.role === "host" ? await get("/api/share") : undefined;
  openDialog("Share", () => null, () => [
    networks === null && [el("p", null, "Phones on the same Wi-Fi can play, watch or vote. Only those that scan a code get in."), invitation(true, openShare)],
    networks?.length === 0 && el("p", null, "This machine is on no network."),
    networks && networks.length > 0 && [
      el("p", null, "Scan with a phone on the same Wi-Fi. The codes work until you stop phones joining or close the program."),
      row(code(networks[network], network, "player"), code(networks[network], network, "viewer")),
      el("p", null, `A player's phone joins over HTTPS. ${WARNING}`),
      networks.length > 1 && field("This machine's address", select(hostnames(networks), network, openShare)),
    ],
    networks && invitation(false, openShare),
    el("p", null, el("a", { href: "/projector", target: "_blank" }, "Open the projector view"), ": the table, the odds and the dice, large, and whichever figures you tap."),
  ]);
}
