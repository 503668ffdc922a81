// The menu for light on the table: a projector, and a strip of LEDs.
import { section } from "../dice/connection.js";
import { button, card, pictured, row } from "../page/controls.js";
import { openDialog } from "../page/dialog.js";
import { t } from "../page/language.js";
import { post } from "../page/server.js";
import { store } from "../page/store.js";
import { h } from "../vendor/preact.js";
import { StripConnection } from "./strip-connection.js";
import { StripPlace } from "./strip.js";

function projector() {
  const { state, note, virtual } = store.light;
  const openPage = () => window.open("/light", "light", "popup,width=960,height=540");
  return card(
    "projector",
    h("h3", null, t("light-projector")),
    h("p", { role: "status", "data-state": state }, note || t(`light-state-${state}`)),
    row(
      virtual === null
        ? pictured("lamp", t("light-open"), openPage, { class: state === "off" ? "go" : "" })
        : pictured("lamp", t("light-virtual"), () => post("/api/light/virtual", { on: !virtual }), { "aria-pressed": virtual }),
      state !== "off" && button(t("light-align"), () => post("/api/light/align", {})),
    ),
    virtual === null && state === "off" && h("p", { class: "detail" }, t("light-help")),
  );
}

const strip = () => store.rolling.devices && section(t("device-strip"), store.rolling.devices.strip, h(StripConnection, null));

export const openLights = () => openDialog(t("menu-lights"), () => h("div", { class: "options" }, projector(), strip(), h(StripPlace, null)));
