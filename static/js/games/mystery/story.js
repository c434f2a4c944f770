// A line of the story as a sentence. Only its public part is read, so it can be shown or spoken.
/** @import { Cast } from "./cast.js" */
/** @import { Deed, Line } from "./told" */
import { t, tn, words } from "../../shared/words.js";

const MOVES = {
  walk: [words("{name} walks to {room}."), words("{names} walk to {room}.")],
  passage: [
    words("{name} takes the secret passage to {room}."),
    words("{names} take the secret passage to {room}."),
  ],
  stay: [words("{name} stays in {room}."), words("{names} stay in {room}.")],
  action: [words("{name} slips away to {room}."), words("{names} slip away to {room}.")],
};

const CLAIMS = {
  move: [words("{name} claims a Move."), words("{names} claim a Move.")],
  pass: [words("{name} claims a Pass."), words("{names} claim a Pass.")],
  peek: [words("{name} claims a Peek."), words("{names} claim a Peek.")],
};

const SENTENCES = {
  rolls: [words("{name} rolls {die}."), words("{names} roll {die}.")],
  suggests: [
    words("{name} suggests {suspect}, with {weapon}, in {room}."),
    words("{names} suggest {suspect}, with {weapon}, in {room}."),
  ],
  shows: [words("{name} shows {other} a card."), words("{names} show {other} a card.")],
  stands: [words("Nobody calls {name} a liar."), words("Nobody calls {names} liars.")],
  hits: [words("{name} hits the Liar button."), words("{names} hit the Liar button.")],
  lied: [words("{name} is caught lying!"), words("{names} are caught lying!")],
  honest: [
    words("But {name} was telling the truth!"),
    words("But {names} were telling the truth!"),
  ],
  forfeits: [words("{name} lays {card} face up."), words("{names} lay {card} face up.")],
  repaid: [
    words("For the false alarm, {name} sees one of {other}’s cards."),
    words("For the false alarm, {names} see one of {other}’s cards."),
  ],
  peeks: [
    words("{name} peeks at one of {other}’s cards."),
    words("{names} peek at one of {other}’s cards."),
  ],
  peeksMore: [
    words("{name} peeks at {count} of {other}’s cards."),
    words("{names} peek at {count} of {other}’s cards."),
  ],
  noPeek: [
    words("Nobody has a card for {name} to peek at."),
    words("Nobody has a card for {names} to peek at."),
  ],
  accuses: [words("{name} accuses…"), words("{names} accuse…")],
  right: [
    words("{name} accuses {suspect}, with {weapon}, in {room}, and is right!"),
    words("{names} accuse {suspect}, with {weapon}, in {room}, and are right!"),
  ],
  wrong: [
    words("{name} accuses {suspect}, with {weapon}, in {room}, and is wrong."),
    words("{names} accuse {suspect}, with {weapon}, in {room}, and are wrong."),
  ],
  solved: [words("{name} has solved the murder!"), words("{names} have solved the murder!")],
};

export const IS_LYING = [words("Is {name} lying?"), words("Are {names} lying?")];

/** @type {(seat: number, action: Deed, cast: Cast) => string} */
export const claimText = (seat, action, cast) => cast.say(seat, CLAIMS[action]);

/** @type {(seat: number, trio: import("./told").Trio, cast: Cast) => string} */
export const suggestionText = (seat, trio, cast) =>
  cast.say(seat, SENTENCES.suggests, cast.deck.trio(trio));

/**
 * An accusation or a challenge, short of its verdict.
 * @type {(line: { type: string, seat: number }, cast: Cast) => string}
 */
export const chargeText = ({ type, seat }, cast) =>
  cast.say(seat, type === "accused" ? SENTENCES.accuses : SENTENCES.hits);

/** @type {(winner: number | null, cast: Cast) => string} */
export const endingText = (winner, cast) =>
  winner === null
    ? cast.deck.t(words("The murderer escapes!"))
    : cast.say(winner, SENTENCES.solved);

/**
 * @param {Line} line
 * @param {Cast} cast
 * @returns {string} empty for a line that is not worth telling
 */
export function sentence(line, cast) {
  const { say, seatName, deck } = cast;
  switch (line.type) {
    case "dealt":
      return deck.t(words("{victim} has been murdered. The cards are dealt."), {
        victim: deck.spoken("victim"),
      });
    case "turn":
      return t("It is {name}’s turn.", { name: seatName(line.seat) });
    case "rolled":
      return say(line.seat, SENTENCES.rolls, { die: line.die });
    case "moved": {
      const moved = say(line.seat, MOVES[line.way], { room: deck.spoken(line.room) });
      return line.looked ? `${moved} ${t("A card lies hidden there.")}` : moved;
    }
    case "suggested":
      return `${suggestionText(line.seat, line, cast)} ${answers(line, cast)}`.trim();
    case "shown":
      return say(line.seat, SENTENCES.shows, { other: seatName(line.to) });
    case "claimed":
      return claimText(line.seat, line.action, cast);
    case "unchallenged":
      return say(line.seat, SENTENCES.stands);
    case "challenged": {
      const verdict = say(
        line.claimer,
        line.turned_up === "lie" ? SENTENCES.lied : SENTENCES.honest,
      );
      return `${say(line.seat, SENTENCES.hits)} ${verdict}`;
    }
    case "forfeited":
      return say(line.seat, SENTENCES.forfeits, { card: deck.spoken(line.card) });
    case "peeked": {
      const peeks = line.count === 1 ? SENTENCES.peeks : SENTENCES.peeksMore;
      const looked = { other: seatName(line.holder), count: line.count };
      return say(line.seat, line.reason === "peek" ? peeks : SENTENCES.repaid, looked);
    }
    case "no_peek":
      return say(line.seat, SENTENCES.noPeek);
    case "passed":
      return t("Cards are passed to the left.");
    case "drew":
      return line.reshuffled ? t("The Investigation cards are reshuffled.") : "";
    case "accused":
      return say(line.seat, line.is_right ? SENTENCES.right : SENTENCES.wrong, deck.trio(line));
    case "ended":
      return endingText(line.winner, cast);
  }
}

/**
 * Who could not answer a suggestion.
 * @param {import("./told").Suggestion} suggestion
 * @param {Cast} cast
 */
function answers({ passed, shower }, { heads, seatNames }) {
  if (shower === null) return t("Nobody can show a card!");
  if (!passed.length) return "";
  return tn("{names} has none of them.", "{names} have none of them.", heads(passed), {
    names: seatNames(passed),
  });
}
