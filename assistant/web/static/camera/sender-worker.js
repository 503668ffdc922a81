// Encodes a frame, posts it, and answers when it is time for the next, so only one is ever in flight.
// It is a worker because a hidden page's own timers and canvas are slowed to once a second.

/** @import { Failure } from "contract" */
/** @import { Job, Outcome } from "contract/worker" */

const FRAME_MS = 160;
const RETRY_MS = 1000;
const PATIENCE_MS = 10000;
const LONGEST_SIDE = 1920;

const canvas = new OffscreenCanvas(1, 1);
const pen = canvas.getContext("2d", { alpha: false });

/** @param {ImageBitmap} bitmap */
function encode(bitmap) {
  const shrink = Math.min(1, LONGEST_SIDE / Math.max(bitmap.width, bitmap.height));
  const [width, height] = [bitmap.width, bitmap.height].map((side) => Math.round(side * shrink));
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
  pen?.drawImage(bitmap, 0, 0, width, height);
  bitmap.close();
  return canvas.convertToBlob({ type: "image/jpeg", quality: 0.88 });
}

/** @type {(bitmap: ImageBitmap, job: Job) => Promise<Outcome>} */
async function send(bitmap, { url, headers }) {
  const response = await fetch(url, {
    method: "POST",
    headers: { ...headers, "Content-Type": "application/octet-stream" },
    body: await encode(bitmap),
    signal: AbortSignal.timeout(PATIENCE_MS),
  });
  if (response.ok) return { answer: await response.json() };
  /** @type {Failure} */
  const failure = await response.json();
  return [403, 409].includes(response.status) ? { refusal: failure.error } : { lost: true };
}

/** @param {MessageEvent<Job>} event */
onmessage = async ({ data }) => {
  const began = performance.now();
  /** @type {Outcome} */
  const outcome = data.bitmap ? await send(data.bitmap, data).catch(() => ({ lost: true })) : { skipped: true };
  setTimeout(() => postMessage(outcome), outcome.lost ? RETRY_MS : began + FRAME_MS - performance.now());
};
