// The laptop's own voice, for a browser that has none. The server makes each line's sound, and the page plays it.
import { complain } from "../page/complaint.js";
import { inLanguage } from "../page/language.js";
import { limits } from "../page/limits.js";
import { loaded, store } from "../page/store.js";
import { wakeAudio } from "./sounds.js";

const ASK_AGAIN_MS = 60;
const PATIENCE_MS = 30000;

/** @type {{ text: string, sound?: AudioBuffer | null } | null} The next line. Its sound is null if there will be none. */
let coming = null;
/** @type {AudioBufferSourceNode | null} */
let playing = null;
let failure = "";

export const hasOwnVoice = () => loaded() && store.voice.ready && !failure;
/** Why it could not start. It is not tried again until that is forgotten. */
export const ownVoiceFailure = () => failure;
export const forgetFailure = () => void (failure = "");

/** @param {{ text: string }} line */
async function soundOf(line) {
  const body = JSON.stringify({ text: [...line.text].slice(0, limits.spoken).join("") });
  // The server drops a line that is no longer asked for.
  for (const end = performance.now() + PATIENCE_MS; coming === line && performance.now() < end; ) {
    const answer = await fetch("/api/voice/say", { method: "POST", headers: { ...inLanguage, "Content-Type": "application/json" }, body, signal: AbortSignal.timeout(PATIENCE_MS) });
    if (answer.status === 200) return wakeAudio().decodeAudioData(await answer.arrayBuffer());
    if (!answer.ok) {
      complain((failure = (await answer.json()).error));
      break;
    }
    await new Promise((resolve) => setTimeout(resolve, ASK_AGAIN_MS));
  }
  return null;
}

/**
 * Has this line made ready, in place of any other.
 * @param {string} text
 * @returns {boolean} whether the wait for it is over
 */
export function prepare(text) {
  if (coming?.text !== text) {
    /** @type {NonNullable<typeof coming>} */
    const line = (coming = { text });
    soundOf(line).then((sound) => (line.sound = sound), () => (line.sound = null));
  }
  return coming.sound !== undefined;
}

/** @param {() => void} done */
export function playPrepared(done) {
  const [buffer, audio] = [coming?.sound, wakeAudio()];
  stopOwnVoice();
  // Before the first press a page may make no sound, and the line would come out late.
  if (!buffer || audio.state !== "running") return void setTimeout(done);
  playing = Object.assign(new AudioBufferSourceNode(audio, { buffer }), { onended: done });
  playing.connect(audio.destination);
  playing.start();
}

export function stopOwnVoice() {
  playing?.stop();
  coming = playing = null;
}
