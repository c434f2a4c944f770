// What the phone and the TV both say and draw.
/** @import { Play, Reader, Table } from "./types" */
import { html } from "../../shared/html.js";
import { announce, useNewLines } from "../../shared/story.js";
import { t, tn } from "../../shared/words.js";
import { Ranking } from "../fingers/parts.js";
import { verdict, winners } from "../fingers/sentences.js";

/** @param {Table} table */
export const ending = (table) => winners(/** @type {any} */ (table));

/** Whether the first verdict has been given. @param {Play} play */
export const hasBegun = ({ readers }) => readers.some((reader) => reader.is_pointed !== null);

/** @param {number} count */
export const centreText = (count) =>
  tn("{count} FINGER in the centre", "{count} FINGERs in the centre", count);

/**
 * @param {Table} table
 * @param {import("./types").Totals} totals
 */
export const roundText = ({ seats }, { guesser, right, wrong }) =>
  t("{name}: {right} right, {wrong} wrong", { name: seats[guesser].name, right, wrong });

/**
 * @param {Table} table
 * @param {Play} play
 */
export function headline({ seats }, { guesser, reader }) {
  if (guesser === null) return t("Who is the most honest?");
  if (reader === null) return t("Turn the cards over!");
  return t("{name} reads", { name: seats[reader].name });
}

/** @param {Reader} reader */
export function standing({ is_pointed, is_lie }) {
  if (is_lie !== null) return is_lie ? t("LIE") : t("TRUE");
  if (is_pointed === null) return "";
  return is_pointed ? t("FINGER") : t("Believed");
}

/** The ranking, with what the last round gained. @param {{ table: Table }} props */
export function Scores({ table }) {
  const { last, scores } = table.view;
  const tallies =
    last && last.counted && !table.result
      ? [{ seat: last.guesser, old: scores[last.guesser] - last.counted.gain }]
      : [];
  return html`<${Ranking} table=${{ ...table, view: { ...table.view, tallies } }} />`;
}

/** @param {Table} table */
export function useAnnouncements(table) {
  useNewLines(table.story, (lines) => {
    const { play, last } = table.view;
    const guesser = play && play.guesser;
    const { type, reader, is_pointed } = lines[lines.length - 1];
    if (type === "Judged" && guesser !== null) {
      announce(verdict(table.seats, { reader, fingers: is_pointed ? [guesser] : [] }));
    }
    if (type === "Scored" && last) announce(roundText(table, last));
    if (type !== "Turned") announce(play ? headline(table, play) : ending(table));
  });
}
