// All interface text passes through here. The English is the catalogue's key.
import { asset } from "./assets.js";
import { recall, remember } from "./storage.js";

/** Each in its own tongue. */
export const LANGUAGES = { en: "English", es: "Español" };

const RIGHT_TO_LEFT = /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]/;

/** @type {Record<string, string>} */
let catalogue = {};

export const language = () => document.documentElement.lang;

/** For dates. Our English is British. */
export const locale = () => (language() === "en" ? "en-GB" : language());

/**
 * Load a language: the one given, or else the one chosen before, or else the browser's.
 * @param {string} [chosen]
 */
export async function loadLanguage(chosen) {
  if (chosen) remember("language", chosen);
  const wanted = recall("language", navigator.language.slice(0, 2));
  const code = wanted in LANGUAGES ? wanted : "en";
  try {
    catalogue = code === "en" ? {} : await (await fetch(asset(`words/${code}.json`))).json();
    document.documentElement.lang = code;
  } catch {
    // The screen stays in the language that it has.
  }
}

/**
 * @param {string} text English, with `{name}` for each param
 * @param {Record<string, string | number>} [params]
 */
export function t(text, params = {}) {
  const known = Object.prototype.hasOwnProperty.call(catalogue, text);
  return (known ? catalogue[text] : text).replace(/\{(\w+)\}/g, (whole, name) => {
    const value = name in params ? String(params[name]) : whole;
    // A right-to-left name is isolated, so that it cannot reorder the sentence around it.
    return RIGHT_TO_LEFT.test(value) ? `\u2068${value}\u2069` : value;
  });
}

/**
 * @param {string} one
 * @param {string} many
 * @param {number} count fills `{count}`
 * @param {Record<string, string | number>} [params]
 */
export const tn = (one, many, count, params) => t(count === 1 ? one : many, { count, ...params });

/**
 * Mark text for the catalogue, to be given to `t` later.
 * @param {string} text
 */
export const words = (text) => text;

/**
 * "Ana, Ben and Cy".
 * @param {string[]} items
 */
export function listOf(items) {
  if (items.length < 2) return items.join("");
  const [others, last] = [items.slice(0, -1).join(", "), items[items.length - 1]];
  // Spanish says "Ana y Ben", but "Ana e Inés".
  const needsE = language() === "es" && /^h?[ií](?![aeou])/i.test(last);
  const list = t("{others} and {last}", { others, last });
  return needsE ? list.replace(` y ${last}`, () => ` e ${last}`) : list;
}
