// What a phone has open over its tabs, which outlasts a reload, and sending what is written there.
/** @import { Answers } from "./form.js" */
/** @import { Table } from "./table.js" */
/** @import { Entry } from "./told" */
import { useEffect, useRef, useState } from "../../shared/html.js";
import { useDraft } from "../../shared/storage.js";
import { useRemoval } from "../boxes/parts.js";
import { sentence } from "./wording.js";

/**
 * A happening being written, or the entry `id` being corrected. See `NewEntry` for the rest.
 * @typedef {{ leaf: "form", answers: Answers, id?: number, isSettling?: boolean, is_presumed?: boolean }
 *   & { before?: number, begun?: number, recent?: number, waited?: number }} Form
 */
/**
 * The private question about an entry, whose `note` is the answer so far.
 * @typedef {{ leaf: "note", entry: Entry, maybeAnother?: boolean, hasGiven?: boolean,
 *   isTwo?: boolean }} Question
 */
/**
 * @typedef {Form | Question | { leaf: "add", before?: number } | { leaf: "hand" | "seating" }
 *   | { leaf: "entry" | "missing_pass", id: number }} Open
 */
/** @typedef {ReturnType<typeof useDesk>} Desk What every part of the phone is handed. */

/**
 * @param {Table} table
 * @returns {Open[]} the top one last
 */
function firstQuestions({ view }) {
  /** @type {Open[]} */
  const hand = view.dealt === null ? [{ leaf: "hand" }] : [];
  return hand.length && view.players.length < 2 ? [...hand, { leaf: "seating" }] : hand;
}

/**
 * What tells one leaf from another, so that a second tap of a key opens no second copy.
 * @param {{ leaf: string, answers?: Answers, entry?: Entry, id?: number }} open
 */
export const leafKey = ({ leaf, answers, entry, id }) =>
  [leaf, answers && answers.type, entry && entry.id, id].join("/");

/** @typedef {{ happening: Answers, isLate: boolean, firstNew: number }} Written */

/**
 * Whoever writes an entry goes straight on to their own private question about it.
 * @param {Table} table
 * @param {Written} written
 * @returns {Open | null}
 */
function ownQuestion({ view }, { happening, isLate, firstNew }) {
  /** @param {Entry | null | undefined} entry */
  const isIt = (entry) =>
    entry &&
    Object.entries(happening).every(([field, value]) => Object(entry.happening)[field] === value);
  const entry = (isLate ? [view.asked] : view.latest).filter(isIt).pop();
  if (!entry || !entry.part) return null;
  const maybeAnother = happening.type === "pass" && !isLate && entry.id < firstNew;
  return maybeAnother || !entry.note ? { leaf: "note", entry, maybeAnother } : null;
}

/** @param {Table} table */
export function useDesk(table) {
  // A half-written form may name somebody who has since been taken off the table.
  const key = `${table.id}/leaves/${table.view.players.length}`;
  const [leaves, setLeaves] = useDraft(key, firstQuestions(table));
  const { onRemoved, removed } = useRemoval(table);
  // An answer from the laptop comes later, when other leaves may be open.
  const now = useRef(leaves);
  now.current = leaves;
  /** @param {Open[]} these */
  const show = (these) => setLeaves((now.current = these));
  const top = /** @type {Open | undefined} */ (leaves[leaves.length - 1]);
  const [written, setWritten] = useState(/** @type {Written | null} */ (null));

  const desk = {
    table,
    top,
    removed,
    /** @param {Open} leaf */
    open: (leaf) => show([...now.current.filter((each) => leafKey(each) !== leafKey(leaf)), leaf]),
    /** Put this in place of the top leaf. @param {Open} leaf */
    swap: (leaf) => show([...now.current.slice(0, -1), leaf]),
    close: () => show(now.current.slice(0, -1)),
    /** If it is refused, the top leaf comes back as it was. @type {Table["enter"]} */
    async send(kind, values) {
      const ack = await table.enter(kind, values);
      if (top && !ack.ok && ack.error.code !== "stale") desk.open(top);
      return ack;
    },
    /** @param {Form} form */
    async write(form) {
      const { answers, id, before, recent, is_presumed } = form;
      const happening = answers.verdict === "truth" ? { ...answers, card: null } : answers;
      const ack = await (id === undefined
        ? desk.send("log", {
            happening,
            before,
            recent,
            is_presumed,
            get begun() {
              return form.begun;
            },
            get waited() {
              return form.waited;
            },
          })
        : desk.send("correct", { id, happening }));
      if (ack.ok && (id === undefined || form.isSettling)) {
        setWritten({ happening, isLate: before !== undefined, firstNew: table.view.next_id });
      }
    },
    /** @param {Entry} entry @param {boolean} [if_unsettled] */
    async remove({ id, happening }, if_unsettled) {
      const ack = await desk.send("remove", { id, if_unsettled });
      if (ack.ok) onRemoved({ id, text: sentence(happening, table) });
    },
  };

  useEffect(() => {
    const question = written && ownQuestion(table, written);
    if (question) desk.open(question);
  }, [written]);

  const isOver = Boolean(table.result);
  const wasOver = useRef(isOver);
  useEffect(() => {
    if (isOver && !wasOver.current) setLeaves([]);
    wasOver.current = isOver;
  }, [isOver]);
  return desk;
}
