// What a phone has open over its tabs, which outlasts a reload, and sending what is written there.
/** @import { Desk, Form, Open, Table } from "./types" */
import { useEffect, useRef, useState } from "../../shared/html.js";
import { useDraft } from "../../shared/storage.js";

/** About a turn at a real table. */
const RECENT_MS = 60000;

/**
 * The rules keep no clock, so each phone notes when it first heard of an entry.
 * @param {number} nextId
 */
function useFirstRecent(nextId) {
  const heard = useRef(/** @type {Map<number, number>} */ (new Map())).current;
  if (nextId && !heard.has(nextId - 1)) heard.set(nextId - 1, Date.now());
  return () => {
    const recent = Array.from(heard).find(([, when]) => Date.now() - when < RECENT_MS);
    return recent ? recent[0] : nextId;
  };
}

/**
 * @param {Table} table
 * @returns {Open[]} the top one last
 */
function firstQuestions({ view }) {
  /** @type {Open[]} */
  const hand = view.dealt === null ? [{ leaf: "hand" }] : [];
  return hand.length && view.players.length < 2 ? [...hand, { leaf: "seating" }] : hand;
}

/** What tells one leaf from another, so that a second tap of a key opens no second copy. @param {any} open */
export const leafKey = ({ leaf, answers, entry, id }) =>
  [leaf, answers && answers.type, entry && entry.id, id].join("/");

/** @param {Table} table */
export function useDesk(table) {
  // A half-written form may name somebody who has since been taken off the table.
  const key = `${table.id}/leaves/${table.view.players.length}`;
  const [leaves, setLeaves] = useDraft(key, firstQuestions(table));
  const [written, setWritten] = useState(/** @type {Record<string, any> | null} */ (null));

  /** @param {Form} form */
  const write = async (form) => {
    const { answers, id, before, recent } = form;
    const happening = answers.verdict === "truth" ? { ...answers, card: null } : answers;
    const ack = await (id === undefined
      ? table.enter("log", {
          happening,
          before,
          recent,
          get begun() {
            return form.begun;
          },
        })
      : table.enter("correct", { id, happening }));
    if (ack.ok && before === undefined && (id === undefined || form.isSettling)) {
      setWritten(happening);
    }
  };

  /** @type {Desk} */
  const desk = {
    table,
    write,
    open: (leaf) => setLeaves([...leaves.filter((each) => leafKey(each) !== leafKey(leaf)), leaf]),
    swap: (leaf) => setLeaves([...leaves.slice(0, -1), ...(leaf ? [leaf] : [])]),
    firstRecent: useFirstRecent(table.view.next_id),
  };

  // Whoever writes an entry goes straight on to their own private question about it.
  useEffect(() => {
    /** @param {{ happening: Record<string, any> }} entry */
    const isIt = ({ happening }) =>
      written && Object.keys(written).every((field) => happening[field] === written[field]);
    const entry = table.view.latest.filter(isIt).pop();
    if (entry && entry.part && !entry.note) desk.open({ leaf: "note", entry });
  }, [written]);

  const isOver = Boolean(table.result);
  const wasOver = useRef(isOver);
  useEffect(() => {
    if (isOver && !wasOver.current) setLeaves([]);
    wasOver.current = isOver;
  }, [isOver]);

  return { desk, top: /** @type {Open | undefined} */ (leaves[leaves.length - 1]) };
}
