// The log as sentences.
/** @import { Table } from "./table.js" */
/** @import { Entry, Happening } from "./told" */
import { listOf, t } from "../../shared/words.js";

/**
 * Only what the whole table saw, so it may be shown or spoken.
 * @param {Happening} happening
 * @param {Table} table
 */
export function sentence(happening, table) {
  if (happening.type === "pass") return t("Cards are passed to the left.");
  const { deck, people } = table;
  /** @param {number} seat */
  const nameOf = (seat) => people[seat].name;
  const name = nameOf(happening.seat);
  switch (happening.type) {
    case "suggestion": {
      const said = { name, ...deck.trio(happening) };
      const answer =
        happening.shown_by === null
          ? t("Nobody can show a card!")
          : t("{name} shows a card.", { name: nameOf(happening.shown_by) });
      return `${t("{name} suggests {suspect}, with {weapon}, in {room}.", said)} ${answer}`;
    }
    case "accusation": {
      const said = { name, ...deck.trio(happening) };
      return happening.is_right
        ? t("{name} accuses {suspect}, with {weapon}, in {room}, and is right!", said)
        : t("{name} accuses {suspect}, with {weapon}, in {room}, and is wrong.", said);
    }
    case "challenge": {
      if (happening.claimer === null) return t("{name} hits the Liar button!", { name });
      const pair = { name, other: nameOf(happening.claimer) };
      if (happening.verdict === "truth") {
        return t("{name} hits the Liar button, but {other} was telling the truth!", pair);
      }
      const caught = t("{name} hits the Liar button, and {other} is caught lying!", pair);
      if (!happening.card) return caught;
      const laid = { name: pair.other, card: deck.spoken(happening.card) };
      return `${caught} ${t("{name} lays {card} face up.", laid)}`;
    }
    case "peek":
      return t("{name} peeks at {other}’s hand.", { name, other: nameOf(happening.holder) });
    case "room_card":
      return t("{name} looks at a room’s card.", { name });
  }
}

/**
 * Which entry a question is about. One Pass reads like another, so it is known by what came next.
 * @param {Entry} entry
 * @param {Table} table
 */
export const occasion = ({ happening, next }, table) =>
  happening.type === "pass" && next
    ? t("The Pass before this: {entry}", { entry: sentence(next, table) })
    : sentence(happening, table);

/** The private question that an entry puts to a seat with a part in it. @param {Entry} entry */
export function question({ part, happening }) {
  if (part === "passed") return t("What did you give and get?");
  if (part === "saw") return t("Which card did you see?");
  return happening.type === "suggestion"
    ? t("Which card did you show?")
    : t("Which of your cards was seen?");
}

/**
 * The seat's own answer, which is a secret.
 * @param {Entry} entry
 * @param {Table} table
 */
export function noteText({ part, note }, { deck, hidden }) {
  if (!note || hidden) return "";
  const cards = listOf(note.cards.map(deck.spoken));
  return [
    cards && part === "saw" && t("You saw {cards}.", { cards }),
    cards && part === "showed" && t("They saw {cards}.", { cards }),
    note.gave && t("You gave {card}.", { card: deck.spoken(note.gave) }),
    note.got && t("You got {card}.", { card: deck.spoken(note.got) }),
  ]
    .filter(Boolean)
    .join(" ");
}

/** @param {Table} table */
export function ending(table) {
  const winner = table.result && table.result.winner;
  return winner === null
    ? t("The murderer escapes!")
    : t("{name} has solved the murder!", { name: table.people[winner].name });
}
