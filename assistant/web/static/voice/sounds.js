// Sounds, made from tones and noise as they are needed.
import { store } from "../page/store.js";
import { leads } from "../page/tabs.js";

/** @type {AudioContext | null} */
let audio = null;

// Only the laptop sounds unless asked, or a room of phones would all answer.
export const sounding = () => (localStorage.getItem("sounds") ?? `${store.role === "host"}`) === "true";
export const toggleSounds = () => localStorage.setItem("sounds", `${!sounding()}`);

// A browser lets a page make sounds only after a press.
export function wakeAudio() {
  (audio ??= new AudioContext()).resume();
  return audio;
}

export const wakeSounds = () => void (sounding() && wakeAudio());

/** @type {(context: AudioContext, source: AudioScheduledSourceNode, last: AudioNode, at: number, seconds: number, loudness: number) => void} */
function strike(context, source, last, at, seconds, loudness) {
  const [start, volume] = [context.currentTime + at, new GainNode(context, { gain: 0 })];
  volume.gain.setValueAtTime(0, start).linearRampToValueAtTime(loudness, start + 0.005).exponentialRampToValueAtTime(0.001, start + seconds);
  last.connect(volume).connect(context.destination);
  source.start(start);
  source.stop(start + seconds);
}

/** @type {(at: number, seconds: number, hertz: number, type?: OscillatorType, endHertz?: number, loudness?: number) => void} */
function tone(at, seconds, hertz, type = "sine", endHertz = hertz, loudness = 0.18) {
  if (!audio) return;
  const wave = new OscillatorNode(audio, { type });
  wave.frequency.setValueAtTime(hertz, audio.currentTime + at).exponentialRampToValueAtTime(endHertz, audio.currentTime + at + seconds);
  strike(audio, wave, wave, at, seconds, loudness);
}

/** @type {(at: number, seconds: number, hertz: number, endHertz?: number, loudness?: number) => void} */
function noise(at, seconds, hertz, endHertz = hertz, loudness = 0.5) {
  if (!audio) return;
  const buffer = new AudioBuffer({ length: Math.ceil(audio.sampleRate * seconds), sampleRate: audio.sampleRate });
  buffer.copyToChannel(Float32Array.from({ length: buffer.length }, () => 2 * Math.random() - 1), 0);
  const [source, band] = [new AudioBufferSourceNode(audio, { buffer }), new BiquadFilterNode(audio, { type: "bandpass", Q: 2 })];
  band.frequency.setValueAtTime(hertz, audio.currentTime + at).exponentialRampToValueAtTime(endHertz, audio.currentTime + at + seconds);
  strike(audio, source, source.connect(band), at, seconds, loudness);
}

/** @param {number} semitones above middle C */
const note = (semitones) => 261.63 * 2 ** (semitones / 12);

/** @satisfies {Record<string, (at: number) => void>} */
const SOUNDS = {
  good: (at) => [19, 24].forEach((pitch, n) => tone(at + n * 0.09, 0.4, note(pitch))),
  bad: (at) => [-3, -8].forEach((pitch, n) => tone(at + n * 0.16, 0.25, note(pitch), "triangle", note(pitch - 1), 0.3)),
  ask: (at) => tone(at, 0.25, note(12), "sine", note(17)),
  turn: (at) => [7, 12].forEach((pitch, n) => tone(at + n * 0.12, 0.25, note(pitch), "triangle")),
  tick: (at) => tone(at, 0.05, note(26), "sine", note(26), 0.08),
  // Bounces come closer together as dice settle.
  dice: (at) => [0, 0.13, 0.17, 0.27, 0.33, 0.4, 0.45, 0.49, 0.52].forEach((t) => noise(at + t, 0.04, 1500 + 2000 * Math.random())),
  arrow: (at) => noise(at, 0.6, 3000, 700, 0.3),
  shot: (at) => [0, 0.07, 0.18].forEach((t) => noise(at + t, 0.22, 900, 150, 0.9)),
  blow: (at) => [1870, 2630, 3910].forEach((hertz) => tone(at + 0.3, 0.45, hertz, "sine", hertz, 0.08)),
  spell: (at) => [24, 28, 31, 36, 40].forEach((pitch, n) => tone(at + n * 0.08, 0.35, note(pitch), "sine", note(pitch), 0.08)),
  boulder: (at) => tone(at, 0.7, 900, "sine", 200, 0.1),
  hit: (at) => (tone(at, 0.35, 160, "sine", 45, 0.6), noise(at, 0.15, 600, 200, 0.7)),
  miss: (at) => tone(at, 0.35, note(4), "triangle", note(-5), 0.12),
  victory: (at) =>
    [[0, 7], [0.15, 12], [0.3, 16], [0.45, 19], [0.8, 16], [0.95, 19], [0.95, 12], [0.95, 24]].forEach(([t, pitch]) =>
      tone(at + t, t > 0.9 ? 1.4 : 0.3, note(pitch), "sawtooth", note(pitch), 0.07),
    ),
};

/** @type {(name: keyof typeof SOUNDS, afterMs?: number) => void} */
export function play(name, afterMs = 0) {
  if (sounding() && leads() && audio?.state === "running") SOUNDS[name](afterMs / 1000);
}
