// The browser's own voices, for text that nobody could record beforehand.
import { isOn, isUnlocked, volume } from "./sound.js";

// A Mac lists its joke voices first, and names them in its own language. So the plain voices of
// Apple and Microsoft are asked for by name, and the jokes that we can name are never used.
const PLAIN =
  /^(Daniel|Serena|Kate|Samantha|Alex|Karen|Moira|Tessa|M[oó]nica|Paulina|Jorge|Juan|Microsoft)\b/;
const JOKES = new RegExp(
  "^(Albert|Bad News|Bahh|Bells|Boing|Bubbles|Cellos|Deranged|Eddy|Flo|Fred|Good News|Grandma|" +
    "Grandpa|Hysterical|Jester|Junior|Kathy|Organ|Pipe Organ|Princess|Ralph|Reed|Rocko|Sandy|" +
    "Shelley|Superstar|Trinoids|Whisper|Wobble|Zarvox)\\b",
);

/** @type {Set<() => void>} */
const listeners = new Set();
/** @type {SpeechSynthesisUtterance | null} */
let current = null;

const voices = () => ("speechSynthesis" in window ? window.speechSynthesis.getVoices() : []);

// Chromium starts to look for its voices only when it is first asked.
voices();

/**
 * Only a voice on this machine: any other needs the internet, and would send the card there.
 * @param {string} language
 */
function voiceFor(language) {
  const able = voices().filter(
    (each) => each.localService && each.lang.split(/[-_]/)[0] === language,
  );
  const sensible = able.filter((each) => !JOKES.test(each.name));
  return (
    sensible.find((each) => each.default) ||
    sensible.find((each) => PLAIN.test(each.name)) ||
    sensible[0]
  );
}

/** @param {SpeechSynthesisUtterance | null} speech */
function setCurrent(speech) {
  const was = isSpeaking();
  current = speech;
  if (was !== isSpeaking()) listeners.forEach((listener) => listener());
}

export const isSpeaking = () => current !== null;

/**
 * @param {() => void} listener hears when speech starts and stops
 * @returns {() => void} stops listening
 */
export function onSpeaking(listener) {
  listeners.add(listener);
  return () => void listeners.delete(listener);
}

/**
 * Why `speak` would say nothing, if it would not.
 * @param {string} language
 * @returns {"no voice" | "no sound" | null}
 */
export function hindrance(language) {
  if (!voiceFor(language)) return "no voice";
  return isUnlocked() && isOn("voice") ? null : "no sound";
}

/**
 * Says the text, in place of whatever was being said.
 * @param {string} text
 * @param {string} language "en" or "es"
 * @returns {() => void} cuts it short
 */
export function speak(text, language) {
  if (!text || hindrance(language)) return () => {};
  const voice = voiceFor(language);
  const speech = new SpeechSynthesisUtterance(text);
  const finish = () => {
    if (current === speech) setCurrent(null);
  };
  Object.assign(speech, { voice, lang: voice.lang, volume: volume() });
  speech.onend = speech.onerror = finish;
  if (current) window.speechSynthesis.cancel();
  setCurrent(speech);
  window.speechSynthesis.speak(speech);
  return () => {
    if (current === speech) window.speechSynthesis.cancel();
    finish();
  };
}
