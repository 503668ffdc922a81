// Choosing and testing the LED strip, and saying how long and how bright it is.
import { change } from "../page/changes.js";
import { button, field, form, input, row, select } from "../page/controls.js";
import { t } from "../page/language.js";
import { limits } from "../page/limits.js";
import { store } from "../page/store.js";
import { useState } from "../vendor/hooks.js";
import { h } from "../vendor/preact.js";
import { choices, status, usePorts } from "../dice/connection.js";

// No address is empty, so this choice can stand for typing one.
const TYPED = "";

/** @param {HTMLInputElement} box */
const setCount = ({ valueAsNumber }) => change("/api/devices/leds", { count: valueAsNumber });
/** @param {HTMLInputElement} box */
const setBrightness = ({ valueAsNumber }) => change("/api/dice/settings", { changes: { brightness: valueAsNumber } });

/** Only the laptop is told of devices, so it draws nothing on a phone. */
export function StripConnection() {
  const [ports, [typing, setTyping], { devices }] = [usePorts(), useState(false), store.rolling];
  if (!devices) return null;
  const [{ strip, tower }, { practice }] = [devices, store.camera];
  /** @param {string} address */
  const connect = async (address) => (await change("/api/devices/strip", { address })) && setTyping(false);
  /** @type {[string, string][]} */
  const ways = [];
  if (practice || tower.address !== "none") ways.push(["tower", t("device-on-tower")]);
  if (!practice) ways.push([TYPED, t("device-network")]);
  const address = h("input", { name: "address", required: true, placeholder: "wled.local", autocapitalize: "off", spellcheck: false, maxLength: limits.device_address });
  return h(
    "div",
    { id: "strip-connection", class: "options" },
    field(t("device-strip-port"), select(choices(ways, ports, strip.address), typing ? TYPED : strip.address, (chosen) => (chosen === TYPED ? setTyping(true) : connect(chosen)))),
    typing && form((typed) => connect(typed("address")), field(t("device-wled-address"), address), h("button", null, t("device-connect"))),
    !typing && status(strip, ports, connect),
    !typing && strip.address !== "none" && [
      field(t("device-led-count"), input(strip.leds || "", setCount, { type: "number", required: true, ...limits.led_count })),
      strip.old_firmware && h("small", null, t("device-old-leds")),
      field(t("hardware-brightness"), input(strip.brightness, setBrightness, { type: "range", ...limits.brightness })),
      strip.found && row(button(t("device-test-strip"), () => change("/api/devices/test/strip", {}))),
    ],
  );
}
