// What the big button does just now.
import { act, change } from "../page/changes.js";
import { t } from "../page/language.js";
import { mayAct, store, tasks } from "../page/store.js";
import { classStep } from "../screens/classroom.js";
import { setUpStep } from "../setup/guide.js";
import { doChores, hasHelped, march } from "../table/practice.js";
import { currentAlert } from "./alerts.js";
import { take } from "./offers.js";

/** @import { Offer } from "contract" */
/** @import { Step } from "../page/store.js" */

/** @type {(offer: Offer) => Step} */
const stepOf = (offer) => ({ label: offer.label, icon: offer.icon, press: () => take(offer), offer });

/**
 * Null when only a player can say: which of several sides goes first, or what a real die shows.
 * @returns {Step | null}
 */
export function nextStep() {
  const { waiting, ending, offers, game, tip, audience } = store.view;
  const task = tasks().find((each) => each === currentAlert()) ?? tasks().at(0);
  if (!mayAct()) return null;
  const settingUp = setUpStep();
  if (settingUp !== undefined) return settingUp;
  if (waiting) {
    const { gate, load, doubted } = store.rolling;
    return gate && load > 0 && !doubted.length ? { label: t("step-drop-dice"), icon: "drop", press: () => change("/api/dice/drop", {}) } : null;
  }
  if (task && store.camera.practice && !hasHelped()) return { label: t("step-do-it-for-me"), icon: "hand", press: doChores };
  // A child finishes with the toys first. Others may leave them for later.
  if (task && audience === "child") return { label: task.offers[0].label, icon: "tick", press: () => act(task.offers[0].action) };
  if (ending) return { label: t("step-play-again"), icon: "again", press: () => change("/api/games/new", { name: game.key }) };
  const [primary, ...others] = offers.filter((offer) => offer.primary);
  if (!primary || others.length) return classStep();
  if (tip?.march) return { label: t("step-march"), icon: "feet", press: () => march(() => take(primary)) };
  return classStep(primary) ?? stepOf(primary);
}
