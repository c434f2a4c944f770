// The server's deck routes.
import { useState } from "../shared/html.js";
import { request } from "../shared/requests.js";
import { t, words } from "../shared/words.js";

/**
 * @typedef {import("../shared/types").Room} Room
 * @typedef {import("../shared/requests.js").Problem} Problem
 * @typedef {{ truths: number, lies: number, retired: number }} Counts
 * @typedef {Counts & { id: string, name: string, warnings: Problem[], brought?: number, gaps?: number }} Deck
 */

const FILE_LOST = words("That did not get through. A file can be up to 5 MB. Please try again.");

/** @param {string} method @param {object} body */
export const json = (method, body) => ({ method, body: JSON.stringify(body) });

/**
 * Requests that resolve to their answer, or to null with a `problem` to show.
 * @param {() => Promise<void>} [onStale] in place of the problem, when a request came too late
 */
export function useAsking(onStale) {
  const [problem, setProblem] = useState("");
  const [isBusy, setBusy] = useState(false);

  /** @param {string} path @param {RequestInit} [init] @returns {Promise<any>} */
  async function look(path, init) {
    const ifLost = path.startsWith("/unsaved") ? FILE_LOST : "";
    const answer = await request(`/api/decks${path}`, init, ifLost);
    if (answer.ok) return answer;
    if (onStale && answer.error.code === "stale") await onStale();
    else setProblem(t(answer.error.key, answer.error.params));
    return null;
  }

  return {
    problem,
    isBusy,
    look,
    clearProblem: () => setProblem(""),
    /** @param {string} path @param {RequestInit} [init] @param {() => Promise<void>} [then] */
    async attempt(path, init, then) {
      setBusy(true);
      setProblem("");
      const answer = await look(path, init);
      if (answer && then) await then();
      setBusy(false);
      return answer;
    },
  };
}
