// What the phone and the TV both say and draw.
/** @import { Line, Play, Played, Reader, View } from "./told" */
import { winners } from "../../shared/rank.js";
import { pileName } from "../../shared/reveal.js";
import { announce, useNewLines } from "../../shared/story.js";
import { listOf, t, tn } from "../../shared/words.js";
import { Score } from "../fingers/parts.js";
import { verdict } from "../fingers/sentences.js";

/** @typedef {import("../../shared/types").Table<View, Line>} Table */

/** Whether the first verdict has been given. @param {Play} play */
export const hasBegun = ({ readers }) => readers.some((reader) => reader.is_pointed !== null);

/** @param {number} count */
export const centreText = (count) =>
  tn("{count} FINGER in the centre", "{count} FINGERs in the centre", count);

/** @param {Table} table @param {Played} round */
export const roundText = ({ seats }, { guesser, right, wrong }) =>
  t("{name}: {right} right, {wrong} wrong", { name: seats[guesser].name, right, wrong });

/** @param {Table} table @param {Play} play */
export function headline({ seats }, { guesser, reader }) {
  if (guesser === null) return t("Who is the most honest?");
  if (reader === null) return t("Turn the cards over!");
  return t("{name} reads", { name: seats[reader].name });
}

/** Who takes a card for this round, unless it is everybody. @param {Table} table @param {Play} play */
export function fewReaders({ seats, view }, { readers }) {
  if (readers.length >= view.seated.length - 1) return "";
  const names = listOf(readers.map(({ seat }) => seats[seat].name));
  return t("Only {names} take a card. At least one must take a LIE.", { names });
}

/** @param {Reader} reader */
export function standing({ is_pointed, is_lie }) {
  if (is_lie !== null) return pileName(is_lie);
  if (is_pointed === null) return "";
  return is_pointed ? t("FINGER") : t("Believed");
}

/** The scores, with what the last round gained until the next begins. @param {View} view */
export function scoring({ seated, scores, last, play }) {
  const gain = last && last.counted && play && !hasBegun(play) ? last.counted.gain : 0;
  const changes = scores.map((_, seat) => (last && seat === last.guesser ? gain : 0));
  return { seated, scores, changes, Score };
}

/** @param {Table} table */
export function useAnnouncements(table) {
  useNewLines(table.story, (lines) => {
    const { play, last } = table.view;
    const line = lines[lines.length - 1];
    if (line.type === "Judged" && play && play.guesser !== null) {
      const fingers = line.is_pointed ? [play.guesser] : [];
      announce(verdict(table.seats, { reader: line.reader, fingers }));
    }
    if (line.type === "Scored" && last) announce(roundText(table, last));
    if (line.type !== "Turned") announce(play ? headline(table, play) : winners(table));
  });
}
