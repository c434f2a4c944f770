// Sound, and this screen's own volume. Nothing is heard until `unlock` is called from a tap.
import { recall, remember } from "../storage.js";
import { SOUNDS } from "./synth.js";

/** @typedef {"voice" | "music" | "effects"} Part */

/** @type {{volume: number, muted: boolean} & {[part in Part]?: boolean}} */
const settings = recall("sound", { volume: 0.8, muted: false });
/** @type {Set<() => void>} */
const listeners = new Set();
let isMainScreen = true;

/** @type {GainNode | null} */
let speaker = null;
/** @type {AudioContext | null} */
let context = null;

const tellListeners = () => listeners.forEach((listener) => listener());

/** @param {() => void} listener called when what may be heard has changed */
export const onSoundChange = (listener) => void listeners.add(listener);

/** @param {Partial<typeof settings>} changes */
function change(changes) {
  Object.assign(settings, changes);
  if (speaker) speaker.gain.value = loudness();
  remember("sound", settings);
  tellListeners();
}

const loudness = () => (settings.muted ? 0 : settings.volume * settings.volume);

export const volume = () => settings.volume;
export const isMuted = () => settings.muted;
export const isUnlocked = () => context !== null && context.state === "running";

/** Where to connect a sound, at this screen's volume, or null while nothing can be heard. */
export const outlet = () => (speaker && isUnlocked() ? speaker : null);

/**
 * Two TVs would echo each other, so only the main one speaks and plays music unless asked.
 * @param {Part} part
 */
export function isOn(part) {
  const chosen = settings[part];
  return !settings.muted && (chosen === undefined ? isMainScreen || part === "effects" : chosen);
}

/**
 * Turning one part on, when all was silent, turns on that part alone.
 * @param {Part} part
 * @param {boolean} on
 */
export function setOn(part, on) {
  const others = settings.muted ? { muted: false, voice: false, music: false, effects: false } : {};
  change({ ...others, [part]: on });
}

/** @param {boolean} isMain */
export function setMainScreen(isMain) {
  isMainScreen = isMain;
  tellListeners();
}

/** @param {number} level from 0 to 1 */
export const setVolume = (level) => change({ volume: Math.min(1, Math.max(0, level)) });

/** @param {boolean} muted */
export const setMuted = (muted) => change({ muted });

/** Call from a tap or key press. Resolves once sound can be heard. */
export async function unlock() {
  const Context = window.AudioContext || /** @type {any} */ (window).webkitAudioContext;
  if (!Context) return;
  const audio = (context = context || new Context());
  await audio.resume();
  if (speaker) return;
  speaker = audio.createGain();
  speaker.gain.value = loudness();
  speaker.connect(audio.destination);
  audio.onstatechange = tellListeners;
  tellListeners();
}

/**
 * @param {keyof typeof SOUNDS} name die, step, card, siren, truth, lie, finger,
 *   tick, join, wanted, win, lose or envelope
 */
export function play(name) {
  if (speaker && isUnlocked() && isOn("effects")) SOUNDS[name](speaker);
}
