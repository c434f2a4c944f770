import { download } from "../shared/download.js";
import { useEffect, useRef, useState } from "../shared/html.js";
import { forgetDrafts } from "./drafts.js";
import { useAsking } from "./requests.js";

/**
 * @typedef {import("./requests.js").Deck} Deck
 * @typedef {import("./requests.js").Counts} Counts
 * @typedef {{ id: string, name: string }} Unsaved
 * @typedef {ReturnType<typeof useShelf>} Shelf
 */

/**
 * The decks that the laptop keeps, and what a host can do with them.
 * @param {import("./requests.js").Room} room
 * @param {string | null} chosen
 * @param {(id: string | null) => void} choose
 */
export function useShelf(room, chosen, choose) {
  const [listing, setListing] = useState(
    /** @type {{ ours: Counts, decks: Deck[], unsaved: Unsaved | null } | null} */ (null),
  );
  // After a second tap, or when the other host screen was quicker, the list shows what came of it.
  const { look, attempt, problem, clearProblem, isBusy } = useAsking(refresh);
  const [editing, edit] = useState("");
  // An upload can outlast a change to the other options, which an older `choose` would undo.
  const now = useRef({ chosen, choose });
  now.current = { chosen, choose };

  /** @returns {Promise<void>} */
  async function refresh() {
    const wanted = now.current.chosen;
    const answer = await look("");
    if (!answer) return;
    /** @type {Deck[]} */
    const decks = answer.decks;
    setListing({ ours: answer.ours, decks, unsaved: answer.unsaved });
    const isGone = wanted && !decks.some((deck) => deck.id === wanted);
    if (isGone && wanted === now.current.chosen) now.current.choose(null);
  }

  // The other host screen may have added the deck that is now chosen, and guests may have added cards.
  useEffect(() => void refresh(), [chosen, editing, room.appeal && room.appeal.cards]);

  return {
    room,
    listing,
    editing,
    edit,
    /** @param {string} id */
    choose: (id) => now.current.choose(id),
    problem,
    isBusy,
    refresh,
    attempt,
    clearProblem,
    /** @param {Blob | string} body @param {string} name @returns {Promise<string>} its id, or "" */
    async bring(body, name) {
      const path = `/unsaved?name=${encodeURIComponent(name)}`;
      const answer = await attempt(path, { method: "POST", body });
      if (answer) await refresh();
      return answer ? answer.preview.id : "";
    },
    /** @param {string} id */
    async cancel(id) {
      if (await attempt(`/unsaved/${id}`, { method: "DELETE" })) await refresh();
    },
    /** @param {string} id @param {import("./told").Choices} choices */
    async add(id, choices) {
      const body = JSON.stringify(choices);
      const answer = await attempt(`/unsaved/${id}`, { method: "POST", body });
      if (!answer) return false;
      await refresh();
      now.current.choose(answer.deck.id);
      return true;
    },
    /** @param {Deck} deck */
    async remove(deck) {
      if (!(await attempt(`/${deck.id}`, { method: "DELETE" }))) return;
      forgetDrafts(deck.id);
      await refresh();
    },
    /** @param {string} path @param {string} name */
    async download(path, name) {
      const answer = await attempt(path);
      if (answer) download(answer.file, `${name}.xlsx`);
    },
  };
}
