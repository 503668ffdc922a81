// Choosing among the system's voices.

// Apple's joke voices. A Mac in another language may translate their names, but not their addresses.
const NOVELTY =
  /\b(Albert|Bad ?News|Bahh|Bells|Boing|Bubbles|Cellos|Deranged|Good ?News|Hysterical|Jester|Organ|Princess|Superstar|Trinoids|Whisper|Wobble|Zarvox)\b/i;
// Chrome gives only the translated name, so Apple's ordinary voices, whose names never change, go before any stranger.
const ORDINARY = /^(Samantha|Alex|Daniel|Karen|Moira|Rishi|Tessa|Anna|Helena|Martin|Mónica|Paulina)\b/;

/**
 * Only a voice on this machine: the others send the words to a server.
 * @param {SpeechSynthesisVoice[]} voices
 * @param {string} language such as "es"
 * @param {string} locale such as "es-MX"
 */
export function bestVoice(voices, language, locale) {
  /** @param {SpeechSynthesisVoice} voice */
  const tag = (voice) => voice.lang.replace("_", "-").toLowerCase(); // Android writes es_MX
  /** @param {SpeechSynthesisVoice} voice */
  const merit = (voice) => 4 * Number(tag(voice) === locale.toLowerCase()) + 2 * Number(Boolean(voice.default)) + Number(ORDINARY.test(voice.name));
  return voices
    .filter((voice) => voice.localService && tag(voice).split("-")[0] === language.split("-")[0] && !NOVELTY.test(`${voice.name} ${voice.voiceURI}`))
    .sort((a, b) => merit(b) - merit(a))[0];
}
