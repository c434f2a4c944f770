import { useDraft } from "../shared/storage.js";

/** @typedef {number | "envelope"} Column */
/** @typedef {"has" | "lacks" | "maybe"} Stroke */
/** @typedef {ReturnType<typeof usePencil>} Pencil */

/** @type {Stroke[]} */
export const STROKES = ["has", "lacks", "maybe"];
const MOST_UNDOS = 50;

/**
 * The seat's own marks. Each is stored as "has/2/k3x9": the number of Passes so far tells it to
 * fade after the next one, and the random end tells it from the same mark made by a team-mate.
 * @param {import("../shared/types").Table} table
 * @param {number} passes
 */
export function usePencil(table, passes) {
  const [undos, setUndos] = useDraft(
    `${table.id}/pencil`,
    /** @type {[cell: string, before: string | null, after: string | null][]} */ ([]),
  );

  /** @type {(card: string, column: Column) => { stroke: Stroke, faded: boolean } | null} */
  const read = (card, column) => {
    const [stored, made] = (table.marks[`${card}/${column}`] || "").split("/");
    const stroke = STROKES.find((each) => each === stored);
    if (!stroke) return null;
    // No Pass touches the envelope.
    const faded = column !== "envelope" && Number(made) < passes;
    return { stroke, faded };
  };

  /** @type {(card: string, column: Column, stroke: Stroke) => void} */
  const toggle = (card, column, stroke) => {
    const cell = `${card}/${column}`;
    const now = read(card, column);
    const isThere = now && now.stroke === stroke && !now.faded;
    const mark = isThere ? null : `${stroke}/${passes}/${Math.random().toString(36).slice(2, 6)}`;
    setUndos([...undos.slice(1 - MOST_UNDOS), [cell, table.marks[cell] || null, mark]]);
    table.mark(cell, mark);
  };

  // A square that a team-mate has marked since is no longer this phone's to change back.
  const last = undos
    .map(([cell, , after]) => (table.marks[cell] || null) === after)
    .lastIndexOf(true);
  const undo = () => {
    const [cell, before] = undos[last];
    setUndos(undos.filter((_, number) => number !== last));
    table.mark(cell, before);
  };

  return { read, toggle, undo: last < 0 ? null : undo };
}
