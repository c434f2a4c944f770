// A line of the story as a sentence. Only its public part is read, so it can be shown or spoken.
/** @import { Deed, Line, Naming } from "./types" */
import { listOf, t, tn, words } from "../../shared/words.js";
import { spokenName, spokenTrio, victimName } from "./names.js";

/** @typedef {{ seatName: (seat: number) => string, options: Naming }} Cast */

/**
 * What the seats and the cards are called at a table.
 * @param {import("../../shared/types").Table<{ options: Naming }>} table
 * @returns {Cast}
 */
export const castOf = ({ seats, view }) => ({
  seatName: (seat) => seats[seat].name,
  options: view.options,
});

const MOVES = {
  walk: words("{name} walks to {room}."),
  passage: words("{name} takes the secret passage to {room}."),
  stay: words("{name} stays in {room}."),
  action: words("{name} slips away to {room}."),
};

const CLAIMS = {
  move: words("{name} claims a Move."),
  pass: words("{name} claims a Pass."),
  peek: words("{name} claims a Peek."),
};

/** @type {(seat: number, action: Deed, cast: Cast) => string} */
export const claimText = (seat, action, cast) => t(CLAIMS[action], { name: cast.seatName(seat) });

/** @type {(winner: number | null, cast: Cast) => string} */
export const endingText = (winner, cast) =>
  winner === null
    ? t("The murderer escapes!")
    : t("{name} has solved the murder!", { name: cast.seatName(winner) });

/**
 * @param {Line} line
 * @param {Cast} cast
 * @returns {string} empty for a line that is not worth telling
 */
export function sentence(line, cast) {
  const { seatName, options } = cast;
  const name = "seat" in line ? seatName(line.seat) : "";
  switch (line.type) {
    case "dealt":
      return t("{victim} has been murdered. The cards are dealt.", { victim: victimName(options) });
    case "turn":
      return t("It is {name}’s turn.", { name });
    case "rolled":
      return t("{name} rolls {die}.", { name, die: line.die });
    case "moved": {
      const moved = t(MOVES[line.way], { name, room: spokenName(line.room, options) });
      return line.looked ? `${moved} ${t("A card lies hidden there.")}` : moved;
    }
    case "suggested": {
      const said = { name, ...spokenTrio(line, options) };
      const suggested = t("{name} suggests {suspect}, with {weapon}, in {room}.", said);
      return `${suggested} ${answers(line, cast)}`.trim();
    }
    case "shown":
      return t("{name} shows {other} a card.", { name, other: seatName(line.to) });
    case "claimed":
      return claimText(line.seat, line.action, cast);
    case "unchallenged":
      return t("Nobody calls {name} a liar.", { name });
    case "challenged": {
      const pair = { name, other: seatName(line.claimer) };
      return line.turned_up === "lie"
        ? t("{name} hits the Liar button, and {other} is caught lying!", pair)
        : t("{name} hits the Liar button, but {other} was telling the truth!", pair);
    }
    case "forfeited":
      return t("{name} lays {card} face up.", { name, card: spokenName(line.card, options) });
    case "peeked":
      if (line.reason === "false_alarm") {
        return t("For the false alarm, {name} sees one of {other}’s cards.", {
          name,
          other: seatName(line.holder),
        });
      }
      return tn(
        "{name} peeks at one of {other}’s cards.",
        "{name} peeks at {count} of {other}’s cards.",
        line.count,
        { name, other: seatName(line.holder) },
      );
    case "no_peek":
      return t("Nobody has a card for {name} to peek at.", { name });
    case "passed":
      return t("Cards are passed to the left.");
    case "drew":
      return line.reshuffled ? t("The Investigation cards are reshuffled.") : "";
    case "accused": {
      const said = { name, ...spokenTrio(line, options) };
      return line.is_right
        ? t("{name} accuses {suspect}, with {weapon}, in {room}, and is right!", said)
        : t("{name} accuses {suspect}, with {weapon}, in {room}, and is wrong.", said);
    }
    case "ended":
      return endingText(line.winner, cast);
  }
}

/**
 * Who could not answer a suggestion.
 * @param {import("./types").Suggestion} suggestion
 * @param {Cast} cast
 */
function answers({ passed, shower }, { seatName }) {
  if (shower === null) return t("Nobody can show a card!");
  if (!passed.length) return "";
  return tn("{names} has none of them.", "{names} have none of them.", passed.length, {
    names: listOf(passed.map(seatName)),
  });
}
