// What things are called: by the host's renaming, or else by the edition, in this screen's language.
/** @import { Deed, Investigation, Naming, Trio } from "./types" */
import { t, words } from "../../shared/words.js";

/** @type {Record<string, string>} */
const TITLES = {
  scarlett: words("Miss Scarlett"),
  mustard: words("Colonel Mustard"),
  orchid: words("Dr Orchid"),
  green: words("Reverend Green"),
  peacock: words("Mrs Peacock"),
  plum: words("Professor Plum"),
  victim: words("Dr Black"),
};

/** @type {Record<string, string>} */
const US_TITLES = {
  scarlett: words("Miss Scarlet"),
  green: words("Mr Green"),
  victim: words("Mr Boddy"),
};

/**
 * Each as printed on its card, and as said in a sentence, since articles differ by language.
 * @type {Record<string, string[]>}
 */
const THINGS = {
  candlestick: [words("Candlestick"), words("the Candlestick")],
  dagger: [words("Dagger"), words("the Dagger")],
  pipe: [words("Lead Pipe"), words("the Lead Pipe")],
  revolver: [words("Revolver"), words("the Revolver")],
  rope: [words("Rope"), words("the Rope")],
  wrench: [words("Wrench"), words("the Wrench")],
  kitchen: [words("Kitchen"), words("the Kitchen")],
  ballroom: [words("Ballroom"), words("the Ballroom")],
  conservatory: [words("Conservatory"), words("the Conservatory")],
  billiard: [words("Billiard Room"), words("the Billiard Room")],
  library: [words("Library"), words("the Library")],
  study: [words("Study"), words("the Study")],
  hall: [words("Hall"), words("the Hall")],
  lounge: [words("Lounge"), words("the Lounge")],
  dining: [words("Dining Room"), words("the Dining Room")],
};

const DEED_NAMES = { move: words("Move"), pass: words("Pass"), peek: words("Peek") };
export const DEEDS = /** @type {Deed[]} */ (Object.keys(DEED_NAMES));

/** The notepad's levels of help. */
export const HELP_NAMES = {
  pencil: words("Pencil"),
  assistant: words("Assistant"),
  detective: words("Detective"),
};

/**
 * @param {string} id
 * @param {Naming} naming
 */
const renamed = (id, naming) => (naming.names && naming.names[id]) || "";

/**
 * As printed on the card: "Lead Pipe".
 * @param {string} id
 * @param {Naming} [naming] the game's options
 * @returns {string}
 */
export function cardName(id, naming = {}) {
  if (renamed(id, naming)) return renamed(id, naming);
  if (id in THINGS) return t(THINGS[id][0]);
  if (id === "orchid" && naming.mrs_white) return t("Mrs White");
  return t((naming.edition === "us" && US_TITLES[id]) || TITLES[id]);
}

/**
 * As said in a sentence: "the Lead Pipe". A name that the host gave is said as written.
 * @param {string} id
 * @param {Naming} [naming]
 */
export const spokenName = (id, naming = {}) =>
  id in THINGS && !renamed(id, naming) ? t(THINGS[id][1]) : cardName(id, naming);

/**
 * The `{suspect}`, `{weapon}` and `{room}` of a sentence.
 * @param {Trio} trio
 * @param {Naming} [naming]
 */
export const spokenTrio = ({ suspect, weapon, room }, naming) => ({
  suspect: spokenName(suspect, naming),
  weapon: spokenName(weapon, naming),
  room: spokenName(room, naming),
});

/** @param {Naming} [naming] */
export const victimName = (naming) => cardName("victim", naming);

/** @param {Deed} deed */
export const deedName = (deed) => t(DEED_NAMES[deed]);

/**
 * What is printed on an Investigation card, as `InvestigationCard` takes it.
 * @param {Investigation} card
 */
export const investigationFace = (card) =>
  card === "lie"
    ? { isLie: true, name: t("Lie"), detail: t("Any action") }
    : { isLie: false, name: t("Truth"), detail: deedName(card) };
