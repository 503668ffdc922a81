// Keeping the screen on, since nobody touches it while they play with the toys.

/**
 * The browser lets go of the lock whenever the page is hidden.
 * @param {AbortSignal} signal
 */
export function keepAwake(signal) {
  /** @type {WakeLockSentinel | null} */
  let lock = null;
  async function ask() {
    if (!document.hidden) lock = await navigator.wakeLock?.request("screen").catch(() => null);
    if (signal.aborted) lock?.release();
  }
  document.addEventListener("visibilitychange", ask, { signal });
  signal.addEventListener("abort", () => lock?.release());
  ask();
  return () => Boolean(lock && !lock.released);
}

/** A page on plain HTTP is given no lock. A phone also stays on while it plays a video, so one plays behind the table. */
export function keepAwakeByVideo() {
  const canvas = Object.assign(document.createElement("canvas"), { width: 16, height: 16 });
  const pen = canvas.getContext("2d");
  const video = Object.assign(document.createElement("video"), { id: "awake", ariaHidden: "true", muted: true, playsInline: true, srcObject: canvas.captureStream() });
  document.body.prepend(video);
  setInterval(() => {
    pen?.fillRect(0, 0, 16, 16);
    if (video.paused) video.play().catch(() => {});
  }, 2000);
}
