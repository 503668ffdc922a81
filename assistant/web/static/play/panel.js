// The panel beside the table, or the sheet under it. It asks one thing at a time.
import { troubles } from "../camera/status.js";
import { Amending, DiceEntry } from "../dice/dice-entry.js";
import { Pool } from "../dice/pool.js";
import { Tray } from "../dice/tray.js";
import { complaint, Complaint } from "../page/complaint.js";
import { card, pictured, row } from "../page/controls.js";
import { icon } from "../page/icons.js";
import { t } from "../page/language.js";
import { mayAct, store, tasks } from "../page/store.js";
import { ClassCard, PollCard } from "../screens/classroom.js";
import { isSettingUp, SetUp } from "../setup/guide.js";
import { useTool } from "../table/pointing.js";
import { showsTools, Tools } from "../table/tools.js";
import { legend } from "../table/tracking.js";
import { useLayoutEffect, useRef } from "../vendor/hooks.js";
import { h } from "../vendor/preact.js";
import { advice, alertCard, Asking, currentAlert } from "./alerts.js";
import { army, reserve } from "./army.js";
import { Chosen } from "./chosen.js";
import { moment, onShow } from "./moment.js";
import { Plan } from "./plan.js";
import { Banner, Details, showsDetails } from "./results.js";

/** @import { ComponentChildren } from "../vendor/preact.js" */
/** @import { Tool } from "../page/store.js" */

/** @param {Tool} tool */
const toolCard = ({ hint, Card }) => (Card ? h(Card, null) : card("alert tool", row(h("p", { class: "grow hint" }, hint), pictured("fold", t("tools-done"), () => useTool(null), { class: "go" }))));

function guidance() {
  const { tip, prompt, ending } = store.view;
  if (!mayAct() || ending) return null;
  return [tip && h("div", { id: "tip", class: "card tip" }, icon("hand"), h("p", null, tip.text)), prompt.hint && h("p", { class: "hint" }, prompt.hint)];
}

/**
 * What the panel is about, with a name for it. What the players have opened themselves comes first.
 * @returns {[string, ComponentChildren]}
 */
function subject() {
  const { waiting, hint, game, started } = store.view;
  const alert = currentAlert();
  const asking = alert && h(Asking, { alert });
  const dice = waiting && [mayAct() && h(Tray, { waiting }), h(DiceEntry, { waiting })];
  const amending = mayAct() && h(Amending, null);
  const pool = game.pool && started && mayAct() && h(Pool, null);
  if (store.tool && !store.tool.guided) return ["tool", !store.tool.Card && (dice || (alert?.kind === "task" && asking))];
  if (showsTools() && mayAct()) return ["tools", h(Tools, null)];
  if (showsDetails()) return ["details", null];
  if (dice) return ["dice", [dice, amending]];
  if (store.chosen.length) return [`chosen ${store.chosen}`, [asking, h(Chosen, null), pool, reserve()]];
  if (store.spotlight.poll && !(mayAct() && tasks().length)) return ["poll", h(PollCard, { poll: store.spotlight.poll })];
  if (hint) return ["hint", h("div", { id: "hint" }, alertCard({ ...hint, kind: "question" }))];
  if (isSettingUp()) return ["set-up", h(SetUp, null)];
  const plan = !tasks().length && !moment() && !store.view.replay && h(Plan, null);
  const tipping = alert?.kind === "task" && alert.icon === "fallen" && store.camera.practice && mayAct() && h("p", { class: "hint" }, t("panel-tipping"));
  const unasked = !alert && [guidance(), advice(), army()];
  return [alert ? `play ${alert.text}` : "play", [asking, tipping, amending, plan, unasked, reserve(), pool, !tasks().length && h(ClassCard, null)]];
}

export function Panel() {
  const node = useRef(/** @type {HTMLElement | null} */ (null));
  const [name, cards] = subject();
  const idle = name === "play" && !onShow() && !store.view.plan.rows.length && !store.bigScreen;
  useLayoutEffect(() => node.current?.scrollTo(0, 0), [name, complaint(), onShow()?.key]);
  return h(
    "section",
    { id: "cards", ref: node, "aria-label": t("panel-the-game"), tabindex: 0 },
    h(Complaint, null),
    h("div", { id: "status", role: "status" }, store.tool && !store.tool.guided && toolCard(store.tool), troubles(isSettingUp())),
    h(Banner, null),
    h("div", { key: name.split(" ")[0], class: "subject" }, cards),
    h(Details, { idle }),
    legend(),
  );
}
