// Of several tabs in one browser, the last to be used speaks, sounds and counts. The others would echo it.
// It holds a lock, which the browser passes on however the tab goes, even by a crash.
import { redraw, store } from "./store.js";

// A viewer's plain HTTP has no locks, and the big screen speaks for itself.
const alone = store.bigScreen || !navigator.locks;
let leading = alone;

export const leads = () => leading;

/** @param {{ steal: boolean }} manner */
function askForLock(manner) {
  function hold() {
    leading = true;
    setTimeout(redraw); // apart, since an error thrown here would let the lock go
    return new Promise(() => {});
  }
  navigator.locks.request("leading-tab", manner, hold).catch((error) => {
    if (error.name !== "AbortError") throw error;
    leading = false; // it was stolen
    askForLock({ steal: false });
    redraw();
  });
}

// At once, so that the press itself is answered from this tab.
function takeLead() {
  if (!leading) askForLock({ steal: true });
  leading = true;
}

if (!document.hidden) takeLead();
else if (!alone) askForLock({ steal: false });
for (const use of ["focus", "pointerdown", "keydown"]) addEventListener(use, takeLead, true);
