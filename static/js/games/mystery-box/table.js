// The table as the phone and the TV hand it on: with the box's cards, and all who sit round it.
/** @import { Person } from "../boxes/parts.js" */
/** @import { Line, Secrets, View } from "./told" */
import { boxDeck } from "../mystery/deck.js";

/** @typedef {import("../../shared/types").Table<View & Partial<Secrets>, Line>} Given */
/** @typedef {Given & { deck: import("../mystery/deck.js").Deck, people: Person[] }} Table */

/**
 * Everyone at the table, by seat: those in the room, and then the others.
 * @param {Pick<Table, "seats" | "deck">} table
 * @param {string[]} others
 * @returns {Person[]}
 */
export function peopleAt({ seats, deck }, others) {
  const spare = deck.kinds.suspect.filter(
    (suspect) => !seats.some((seat) => seat.character === suspect),
  );
  return [
    ...seats.map(({ name, character }) => ({ name, character })),
    ...others.map((name, number) => ({ name, character: spare[number] })),
  ];
}

/**
 * @param {Given} given
 * @returns {Table}
 */
export function withBox(given) {
  const { seats, view } = given;
  const deck = boxDeck(view.naming);
  return { ...given, deck, people: peopleAt({ seats, deck }, view.seating.others) };
}
