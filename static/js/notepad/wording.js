// Entries as sentences.
/** @import { Entry } from "./told" */
import { listOf, t } from "../shared/words.js";
import { say } from "./say.js";

/**
 * Who is at the table, and what the cards are called.
 * @typedef {object} Cast
 * @property {number} me
 * @property {{ name: string, character: string | null, players?: unknown[] }[]} seats
 * @property {Record<"name" | "spoken" | "picture", (card: string) => string> & { t: typeof t }} deck
 */

/** @type {(cards: string[], cast: Cast) => string} */
export const cardList = (cards, cast) => listOf(cards.map(cast.deck.spoken));

/** @type {(seats: number[], cast: Cast) => string} */
export const nameList = (seats, cast) => listOf(seats.map((seat) => cast.seats[seat].name));

/** Who gets this seat's card in a Pass. @type {(seat: number, cast: Cast) => number} */
export const leftOf = (seat, { seats }) => (seat + 1) % seats.length;

/** @type {(seat: number, cast: Cast) => number} */
export const rightOf = (seat, { seats }) => (seat + seats.length - 1) % seats.length;

/**
 * The `{suspect}`, `{weapon}` and `{room}` of a sentence.
 * @param {string[]} cards
 * @param {Cast} cast
 */
export function trio(cards, cast) {
  const [suspect, weapon, room] = cards.map(cast.deck.spoken);
  return { suspect, weapon, room };
}

/**
 * @param {Entry} entry
 * @param {Cast} cast
 * @returns {string}
 */
export function entryText({ fact, passers }, cast) {
  const who = "player" in fact ? [fact.player] : [];
  const card = "card" in fact && fact.card ? cast.deck.spoken(fact.card) : "";
  switch (fact.type) {
    case "has":
      return fact.player === cast.me
        ? t("You held {cards}.", { cards: card })
        : say(who, "held", cast, { card });
    case "lacks":
      return say(who, "didNotHold", cast, { card });
    case "suggestion": {
      const asked = `${say(who, "asked", cast, { cards: cardList(fact.cards, cast) })}.`;
      if (fact.shown_by === null) return `${asked} ${t("Nobody could show one.")}`;
      const none =
        passers.length > 1
          ? t("{names} each had none.", { names: nameList(passers, cast) })
          : say(passers, "hadNone", cast);
      const shown = say([fact.shown_by], card ? "showed" : "showedOne", cast, { card });
      return (passers.length ? [asked, none, shown] : [asked, shown]).join(" ");
    }
    case "face_up":
      return say(who, card ? "laid" : "laidOne", cast, { card });
    case "pass": {
      const gifts = Object.entries(fact.cards).map(([giver, gift]) =>
        say([Number(giver)], "passed", cast, {
          card: cast.deck.spoken(gift),
          other: cast.seats[leftOf(Number(giver), cast)].name,
        }),
      );
      return gifts.join(" ") || t("Cards were passed to the left.");
    }
    case "room_card":
      return t("You found {card} face down in a room.", { card });
    case "wrong_accusation":
      return say(who, "accused", cast, trio(fact.cards, cast));
  }
}

/** @type {(entry: Entry, cast: Cast) => boolean} */
export const isOwnCard = ({ fact }, cast) => fact.type === "has" && fact.player === cast.me;

/**
 * @param {Entry[]} entries the player's own cards
 * @param {Cast} cast
 */
export function handText(entries, cast) {
  const cards = entries.map(({ fact }) => (fact.type === "has" ? fact.card : ""));
  return t("You held {cards}.", { cards: cardList(cards, cast) });
}
