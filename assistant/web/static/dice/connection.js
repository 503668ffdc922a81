// What the tower's and the strip's connections share: the list of serial ports, and how a device is doing.
import { button, row } from "../page/controls.js";
import { t } from "../page/language.js";
import { get } from "../page/server.js";
import { useEffect, useState } from "../vendor/hooks.js";
import { h } from "../vendor/preact.js";

/** @import { SerialPort, Strip, Tower } from "contract" */
/** @import { ComponentChildren } from "../vendor/preact.js" */

const LIST_MS = 2000;

/** The list keeps up with what is plugged in while it is shown. */
export function usePorts() {
  const [ports, setPorts] = useState(/** @type {readonly SerialPort[]} */ ([]));
  useEffect(() => {
    const list = () => get("/api/devices/ports").then(setPorts, () => {});
    const timer = setInterval(list, LIST_MS);
    list();
    return () => clearInterval(timer);
  }, []);
  return ports;
}

/**
 * The choices of a select, with the present one even if it is unplugged.
 * @type {(first: [string, string][], ports: readonly SerialPort[], address: string) => [string, string][]}
 */
export function choices(first, ports, address) {
  /** @type {[string, string][]} */
  const known = [["none", t("device-none")], ...first];
  for (const { name, kind } of ports) known.push([name, kind === "n/a" ? name : `${name} (${kind})`]);
  return known.some(([key]) => key === address) ? known : [...known, [address, address]];
}

/**
 * Another device may have the name of the one that is remembered, so a port that is in the list can be chosen afresh.
 * @type {(device: Tower | Strip, ports: readonly SerialPort[], choose: (address: string) => unknown) => ComponentChildren}
 */
export const status = ({ address, problem, found, test }, ports, choose) => [
  h("p", { class: problem ? "refusal" : "", role: "status" }, problem || found, !problem && test && h("b", { class: "tested" }, test)),
  problem && ports.some(({ name }) => name === address) && row(button(t("device-use-port", { name: address }), () => choose(address))),
];

/**
 * It is folded away, since few tables have one. A fault shows even so.
 * @type {(name: string, device: Tower | Strip, ...parts: import("../vendor/preact.js").ComponentChildren[]) => object}
 */
export const section = (name, { problem, found }, ...parts) =>
  h("details", { class: "card device" }, h("summary", null, name, " ", h("small", { class: problem ? "refusal" : "" }, problem ? t("device-not-ready") : found ? t("device-ready") : t("device-none"))), parts);
