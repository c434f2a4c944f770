import { useState } from "./html.js";

// What storage has refused, because it is full or private, lasts here until a reload.
/** @type {Map<string, any>} */
const refused = new Map();

/**
 * @template T
 * @param {string} key
 * @param {T} otherwise
 * @returns {T}
 */
export function recall(key, otherwise) {
  if (refused.has(key)) return refused.get(key);
  try {
    const text = localStorage.getItem(key);
    return text === null ? otherwise : JSON.parse(text);
  } catch {
    return otherwise;
  }
}

/**
 * @param {string} key
 * @param {unknown} value undefined forgets it
 */
export function remember(key, value) {
  refused.delete(key);
  try {
    if (value === undefined) localStorage.removeItem(key);
    else localStorage.setItem(key, JSON.stringify(value));
  } catch {
    if (value !== undefined) refused.set(key, value);
  }
}

const MOST_DRAFTS = 40;

/**
 * Like `useState`, but it survives a reload, and starts afresh when the key changes.
 * @template T
 * @param {string} key such as `${table.id}/${prompt.key}`
 * @param {T} first
 * @returns {[T, (value: T) => void]}
 */
export function useDraft(key, first) {
  const [, redraw] = useState({});
  const drafts = () => recall("drafts", /** @type {[string, any][]} */ ([]));
  const kept = drafts().find(([name]) => name === key);
  /** @param {T} value */
  const keep = (value) => {
    const others = drafts().filter(([name]) => name !== key);
    remember("drafts", [...others.slice(1 - MOST_DRAFTS), [key, value]]);
    redraw({});
  };
  return [kept ? kept[1] : first, keep];
}
