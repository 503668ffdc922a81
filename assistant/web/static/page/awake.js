// Keeping the screen on, since nobody touches it while they play with the toys.

/**
 * The browser lets go of the lock whenever the page is hidden, and Safari gives the first only inside a tap.
 * @param {AbortSignal} signal
 */
export function keepAwake(signal) {
  /** @type {WakeLockSentinel | null} */
  let lock = null;
  const held = () => Boolean(lock && !lock.released);
  async function ask() {
    if (document.hidden || held()) return;
    lock = await navigator.wakeLock?.request("screen").catch(() => null);
    if (signal.aborted) lock?.release();
  }
  for (const event of ["visibilitychange", "click"]) document.addEventListener(event, ask, { signal });
  signal.addEventListener("abort", () => lock?.release());
  ask();
  return held;
}

/**
 * A page on plain HTTP is given no lock. A phone also stays on while it plays a video, so one plays behind the table.
 * An iPhone counts only one that has sound and is not muted, which must begin inside a tap. The sound is silence.
 */
export function keepAwakeByVideo() {
  const canvas = Object.assign(document.createElement("canvas"), { width: 16, height: 16 });
  const [pen, stream] = [canvas.getContext("2d"), canvas.captureStream()];
  const video = Object.assign(document.createElement("video"), { id: "awake", ariaHidden: "true", muted: true, playsInline: true, srcObject: stream });
  const resume = () => video.play().catch(() => {});
  function unmute() {
    stream.addTrack(new AudioContext().createMediaStreamDestination().stream.getAudioTracks()[0]);
    video.muted = false;
    resume();
  }
  document.body.prepend(video);
  document.addEventListener("click", unmute, { once: true });
  setInterval(() => {
    pen?.fillRect(0, 0, 16, 16);
    if (video.paused) resume();
  }, 2000);
}
