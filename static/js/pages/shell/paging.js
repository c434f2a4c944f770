// A TV does not scroll, so it turns pages.
import { facts } from "../../shared/facts.js";
import { useState } from "../../shared/html.js";

/**
 * @template Row
 * @param {Row[]} rows a phone has them all at once
 * @param {number} perPage
 * @returns {[Row[], (() => void) | null]} the page, and what turns it if there is another
 */
export function usePaging(rows, perPage) {
  const [turns, setTurns] = useState(0);
  if (facts.role === "phone" || rows.length <= perPage) return [rows, null];
  const first = (turns % Math.ceil(rows.length / perPage)) * perPage;
  return [rows.slice(first, first + perPage), () => setTurns(turns + 1)];
}
