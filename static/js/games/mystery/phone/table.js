// Questions that every part of the phone asks about the table.
/** @import { Secrets, View } from "../told" */
import { castOf } from "../cast.js";

/** @typedef {import("../cast.js").Table<View & Partial<Secrets>>} Table */
/** @typedef {import("../cast.js").Table<View & Secrets>} SeatTable */
/** @typedef {{ table: SeatTable, prompt: import("../../../shared/types").Prompt }} TaskProps */

/**
 * @param {Table} table
 * @param {number} seat
 */
export const nameOf = (table, seat) => castOf(table).seatName(seat);

/** @type {(table: Table, ...said: Parameters<import("../cast.js").Cast["say"]>) => string} */
export const say = (table, ...said) => castOf(table).say(...said);

/**
 * @param {Table} table
 * @param {string} kind
 */
export const promptOf = (table, kind) => table.prompts.find((prompt) => prompt.kind === kind);

/**
 * Where a half-made answer to a prompt is kept.
 * @param {TaskProps} props
 */
export const draftKey = ({ table, prompt }) => `${table.id}/${prompt.key}`;
