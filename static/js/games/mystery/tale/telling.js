// Which tale a game tells. It is worked out from the public table, so every screen has the same one.
/** @import { Deck } from "../deck.js" */
/** @import { Trio, View } from "../told" */
import { t, words } from "../../../shared/words.js";
import { winnerOf } from "../standing.js";
import { CAKE } from "./cake.js";
import { MURDER } from "./murder.js";

/** @typedef {{ view: View, deck: Deck }} Case */

const QUESTION = words(
  "Who killed {victim}, with what, and where? Those three cards are in the envelope. Find all the others, and you will know.",
);

/** @param {Deck} deck */
export const theQuestion = (deck) => deck.t(QUESTION, { victim: deck.spoken("victim") });

/** The cake, and any case made from it, has other words for a murderer. @param {Deck} deck */
export const isCake = (deck) => words("The murderer escapes!") in deck.case.wording;

/**
 * One of some texts, always the same for the same facts.
 * @param {string[]} texts
 * @param {unknown[]} facts
 */
function oneOf(texts, facts) {
  let hash = 0;
  for (const letter of JSON.stringify([facts, texts[0]])) {
    hash = Math.imul(hash ^ letter.charCodeAt(0), 0x5bd1e995);
    hash ^= hash >>> 15;
  }
  return texts[(hash >>> 0) % texts.length];
}

/** The weapons are strewn by a shuffle of their own, which says nothing of the envelope. @param {Case} it */
const strewn = ({ view, deck }) => deck.kinds.weapon.map((weapon) => view.weapons[weapon]);

/** @param {Case} played */
export function openingOf(played) {
  const { view, deck } = played;
  const { nights } = isCake(deck) ? CAKE : MURDER;
  return {
    title: view.case ? deck.t(words("Murder at the mansion")) : deck.title,
    night: t(oneOf(nights, strewn(played)), { victim: deck.spoken("victim") }),
    question: theQuestion(deck),
  };
}

/**
 * For a game that is over. If nobody solved it, the culprit leaves a note.
 * @param {Case} played
 */
export function confessionOf(played) {
  const { view, deck } = played;
  const envelope = /** @type {Trio} */ (view.envelope);
  const isSolved = winnerOf(view) !== null;
  const { outbursts, motives, deeds, caught, escaped } = isCake(deck) ? CAKE : MURDER;
  const facts = [envelope.suspect, envelope.weapon, envelope.room, view.turn, strewn(played)];
  const names = { ...deck.trio(envelope), victim: deck.spoken("victim") };
  return {
    suspect: envelope.suspect,
    isSolved,
    heading: isSolved
      ? t("{suspect} confesses", { suspect: deck.name(envelope.suspect) })
      : t("A note, signed by {suspect}", names),
    text: [outbursts, motives, deeds, isSolved ? caught : escaped]
      .map((texts) => t(oneOf(texts, facts), names))
      .join(" "),
  };
}
