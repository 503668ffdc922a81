// Of several tabs in one browser, the last to be used speaks, sounds and counts. The others would echo it.
import { redraw, store } from "./store.js";

const LEADER = "leading-tab";
const me = `${Math.random()}`;

const lead = () => void (store.bigScreen || localStorage.setItem(LEADER, me));

export function leads() {
  if (!localStorage.getItem(LEADER)) lead();
  return store.bigScreen || localStorage.getItem(LEADER) === me;
}

if (!document.hidden) lead();
for (const use of ["focus", "pointerdown", "keydown"]) addEventListener(use, lead, true);
addEventListener("pagehide", () => localStorage.getItem(LEADER) === me && localStorage.removeItem(LEADER));
addEventListener("storage", ({ key }) => key === LEADER && redraw());
