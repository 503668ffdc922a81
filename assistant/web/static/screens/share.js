// Letting phones join, and the big screen.
import { field, pictured, row, select } from "../page/controls.js";
import { openDialog } from "../page/dialog.js";
import { t } from "../page/language.js";
import { get, post } from "../page/server.js";
import { store } from "../page/store.js";
import { useEffect, useState } from "../vendor/hooks.js";
import { h } from "../vendor/preact.js";

/** @import { Networks } from "contract" */

/** This machine's addresses, which are undefined until they are known, and null while phones may not join. */
function useNetworks() {
  const [networks, setNetworks] = useState(/** @type {Networks | undefined} */ (undefined));
  const [chosen, choose] = useState(0);
  const load = () => get("/api/share").then((found) => (choose(0), setNetworks(found)), () => {});
  useEffect(() => void load(), []);
  /** @param {boolean} on */
  const invite = (on) => post("/api/venue/phones", { on }).then((done) => done && load());
  const hostnames = (networks ?? []).map(/** @returns {[number, string]} */ (links, index) => [index, new URL(links.player).hostname]);
  return {
    networks,
    invitation: row(networks ? pictured("cross", t("share-stop"), () => invite(false)) : pictured("phone", t("share-let-join"), () => invite(true), { class: "go" })),
    addresses: hostnames.length > 1 && field(t("share-address"), select(hostnames, chosen, choose)),
    /** @param {"player" | "viewer" | "camera"} role */
    code(role) {
      const link = networks?.[chosen]?.[role];
      return link && h("img", { key: link, src: `/api/share/${chosen}/${role}.png`, alt: t("share-code-for", { link }) });
    },
  };
}

/** Whoever scans its code takes the camera's place. */
export function PhoneAsCamera() {
  const { networks, invitation, addresses, code } = useNetworks();
  if (!networks) return networks === null && invitation;
  if (!code("camera")) return h("p", null, t("share-no-network"));
  const steps = [t("share-camera-scan"), t("share-warning"), t("share-camera-stand")];
  return [row(h("div", { class: "code" }, code("camera")), h("ol", { class: "steps" }, steps.map((step) => h("li", null, step)))), addresses];
}

function Phones() {
  const { networks, invitation, addresses, code } = useNetworks();
  /** @param {"player" | "viewer"} role */
  const joining = (role) => h("figure", { class: "card code" }, h("h3", null, t(`share-as-${role}`)), code(role), h("figcaption", null, t(`share-about-${role}`)));
  if (!networks) return networks === null && [h("p", null, t("share-about")), invitation];
  if (!networks.length) return [h("p", null, t("share-no-network")), invitation];
  return [h("p", null, t("share-scan")), row(joining("player"), joining("viewer")), h("p", null, t("share-player-https"), " ", t("share-warning")), addresses, invitation];
}

export const openShare = () =>
  openDialog(t("menu-share"), () => [
    store.role === "host" && h(Phones, null),
    h("p", null, h("a", { href: "/projector", target: "_blank" }, t("share-big-screen")), ": ", t("share-big-screen-shows")),
  ]);
