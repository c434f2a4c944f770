// What the TV and the phones both say.
import { winners as winnersOf } from "../../shared/rank.js";
import { namesOf } from "../../shared/seats.js";
import { t, tn } from "../../shared/words.js";

/** @import { Seat } from "../../shared/types" */
/** @import { Card, FingersTable, Heard, Line, Tally, Turn, View } from "./types" */

/** @param {Pick<Card, "fingers"> | undefined} card */
export const isAccused = (card) => Boolean(card && card.fingers && card.fingers.length);

/** The card that was turned last, during a reveal. @param {View} view */
export const onShow = (view) => ("turned" in view ? view.cards[view.turned - 1] : undefined);

/** What to tell a seat that has no part in this round. @param {Turn<"choosing" | Heard>} turn */
export function sidelined({ view, seat }) {
  if (seat === null || view.readers.includes(seat) || view.guessers.includes(seat)) return "";
  if (!view.seated.includes(seat)) return "";
  return view.has_few_readers ? t("You sit this round out.") : t("You join in at the next round.");
}

/** @param {View} view */
export function roundName({ round, rounds }) {
  if (!round) return t("You Are a Liar");
  return rounds ? t("Round {round} of {rounds}", { round, rounds }) : t("Round {round}", { round });
}

/** @param {Pick<FingersTable, "view" | "seats">} table */
export function election({ view, seats }) {
  if (!view.election || view.leader === null) return "";
  const name = seats[view.leader].name;
  if (!view.election.votes) return t("Chance picks {name} to guess first.", { name });
  return view.election.was_tied
    ? t("The vote was tied, so chance picks {name} to guess first.", { name })
    : t("{name} was voted the most honest, and guesses first.", { name });
}

/** @param {Seat[]} seats @param {{ reader: number, fingers: number[] | null }} card */
export function verdict(seats, { reader, fingers }) {
  const name = seats[reader].name;
  if (!fingers || !fingers.length) return t("Nobody calls {name} a liar.", { name });
  if (fingers.length > 3)
    return t("{count} FINGERs point at {name}!", { count: fingers.length, name });
  const names = namesOf(seats, fingers);
  return fingers.length === 1
    ? t("{names} points the FINGER at {name}!", { names, name })
    : t("{names} point the FINGER at {name}!", { names, name });
}

/** @param {Seat[]} seats @param {Omit<Card, "statement">} card */
export function outcome(seats, card) {
  const { name } = seats[card.reader];
  if (card.is_void) return t("The host retired this card. It does not count.");
  if (card.is_lie) {
    return isAccused(card)
      ? t("{name} was caught lying!", { name })
      : t("{name} got away with a lie!", { name });
  }
  return isAccused(card)
    ? t("{name} was wrongly accused!", { name })
    : t("{name} told the truth.", { name });
}

/** @param {Seat[]} seats @param {Tally} tally @param {number} score */
export function tallied(seats, { seat, right, wrong }, score) {
  return tn(
    "{name}: {right} caught, {wrong} wrongly accused, so now {count} FINGER.",
    "{name}: {right} caught, {wrong} wrongly accused, so now {count} FINGERs.",
    score,
    { name: seats[seat].name, right, wrong },
  );
}

/** @param {FingersTable} table */
export const winners = (table) =>
  table.result && table.result.seats.length ? winnersOf(table) : t("Nobody wrote anything");

/**
 * A retirement can change scores and cards in any phase, so every screen says that it happened.
 * @param {FingersTable} table
 * @returns {(lines: Line[]) => string}
 */
export const news = (table) => (lines) => {
  const rulings = lines.filter((line) => line.type === "retired" || line.type === "withdrawn");
  // The headline already says so of the card that is on show.
  const shown = onShow(table.view);
  const isOnShow = shown && rulings.every(({ reader }) => reader === shown.reader);
  return isOnShow ? "" : rulings.map(sentence(table)).join(" ");
};

/** For a screen reader. @param {FingersTable} table @returns {(line: Line) => string} */
export const sentence = (table) => (line) => {
  const { seats, view } = table;
  switch (line.type) {
    case "elected":
      return election(table);
    case "round":
      return t("Round {round}: over to {name}.", {
        round: line.round,
        name: seats[line.leader].name,
      });
    case "read":
      return t("{name} reads: {statement}", {
        name: seats[line.reader].name,
        statement: line.statement,
      });
    case "verdict":
      return verdict(seats, line);
    case "turned":
      return outcome(seats, line);
    case "scored":
      return ("tallies" in view ? view.tallies : [])
        .map((tally) => tallied(seats, tally, view.scores[tally.seat]))
        .join(" ");
    case "retired":
      return t("The host retired the card that {name} read.", { name: seats[line.reader].name });
    case "withdrawn":
      return t("{name} had read the same card, so it is out of this round too.", {
        name: seats[line.reader].name,
      });
    case "arrived":
      return t("{name} joins at the next round.", { name: seats[line.seat].name });
    case "left":
      return t("{name} has left the game.", { name: seats[line.seat].name });
    case "ended":
      return winners(table);
    default:
      return "";
  }
};
