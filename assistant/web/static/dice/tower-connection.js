// Choosing and testing the dice tower, and setting its gate's angles.
import { change } from "../page/changes.js";
import { button, field, input, row, select } from "../page/controls.js";
import { t } from "../page/language.js";
import { limits } from "../page/limits.js";
import { store } from "../page/store.js";
import { h } from "../vendor/preact.js";
import { choices, status, usePorts } from "./connection.js";

/** @param {readonly [number, number]} angles */
function angleFields([closed, open]) {
  /** @type {(label: string, key: "closed" | "open", degrees: number) => object} */
  function slider(label, key, degrees) {
    /** @param {HTMLInputElement} box */
    const commit = ({ valueAsNumber }) => change("/api/devices/angles", { closed, open, [key]: valueAsNumber });
    return field(label, input(degrees, commit, { type: "range", ...limits.gate_degrees }));
  }
  return [
    slider(t("device-angle-closed", { degrees: closed }), "closed", closed),
    slider(t("device-angle-open", { degrees: open }), "open", open),
    h("small", null, t("device-angles-hint")),
  ];
}

/** Only the laptop is told of devices, so it draws nothing on a phone. */
export function TowerConnection() {
  const [ports, tower] = [usePorts(), store.rolling.devices?.tower];
  if (!tower) return null;
  /** @param {string} address */
  const choose = (address) => change("/api/devices/tower", { address });
  /** @type {[string, string][]} */
  const auto = tower.address === "auto" ? [["auto", t("device-auto")]] : [];
  return h(
    "div",
    { id: "tower-connection", class: "options" },
    !store.camera.practice && field(t("device-tower-port"), select(choices(auto, ports, tower.address), tower.address, choose)),
    !store.camera.practice && tower.address === "none" && h("small", null, t("device-plug-in")),
    status(tower, ports, choose),
    tower.angles && angleFields(tower.angles),
    tower.gate && tower.old_firmware && h("small", null, t("device-old-angles")),
    tower.gate && row(button(t("device-test-tower"), () => change("/api/devices/test/tower", {}))),
  );
}
