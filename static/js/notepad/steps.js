// The steps of a reason as sentences: companion/notepad/steps.py.
/** @import { Claim, Drift, Entry, Step } from "./told" */
/** @import { Cast } from "./wording.js" */
import { t, tn, words } from "../shared/words.js";
import { claimText, eitherOf, seatsAmong, whenText } from "./claims.js";
import { say } from "./say.js";
import { cardList, entryText, leftOf, nameList, rightOf } from "./wording.js";

/** Each by kind of card. */
const GUILTY = [
  words("The suspect is {card}."),
  words("The weapon is {card}."),
  words("The room is {card}."),
];
const ONLY_ONE = [
  words("The envelope holds only one suspect, so {claim}."),
  words("The envelope holds only one weapon, so {claim}."),
  words("The envelope holds only one room, so {claim}."),
];
const LAST_ONE = [
  words("That rules out every other suspect, so {claim}."),
  words("That rules out every other weapon, so {claim}."),
  words("That rules out every other room, so {claim}."),
];

/**
 * @param {Step[]} steps one reason
 * @param {Claim} goal what it is the reason for
 * @param {Cast} cast
 * @param {boolean} hasTurns whether an entry's `ref` is its turn
 * @returns {string[]} a line for each step
 */
export function stepLines(steps, goal, cast, hasTurns) {
  // When a card was seen matters only if hands are compared, across Passes.
  const isTimed =
    steps.some(({ claim }) => claim && claim.ago && seatsAmong(claim.places).length) &&
    (goal.holds || seatsAmong(goal.places).length > 0);
  const isLastResort = steps.some(({ rule }) => rule === "no_other_way");
  return steps.map((step) => {
    const { entry, claim } = step;
    if (!entry) return inferenceText(step, /** @type {Claim} */ (claim), cast);
    let text = isLastResort ? entryText(entry, cast) : recalled(entry, claim, cast);
    const { ago, places } = claim || goal;
    const { fact } = entry;
    const isBeforePass = fact.type === "pass" && claim && fact.cards[places[0]] === claim.cards[0];
    if (isBeforePass) text = passedOn(claim, cast);
    const lately = fact.type === "pass" ? t("in the last Pass") : t("since the last Pass");
    const when = ago ? whenText({ ago }) : lately;
    const isDated = isTimed && !isBeforePass && !isLastResort && seatsAmong(places).length > 0;
    const parts = { turn: String(fact.ref), when, text };
    if (hasTurns && fact.ref) {
      return isDated ? t("Turn {turn}, {when}: {text}", parts) : t("Turn {turn}: {text}", parts);
    }
    return isDated ? sentence(t("{when}: {text}", parts), cast) : text;
  });
}

/**
 * A clause may begin with "you" or "the Rope". A player's name stays as it was typed.
 * @param {string} text
 * @param {Cast} cast
 */
function sentence(text, cast) {
  if (cast.seats.some(({ name }) => text.startsWith(`${name} `))) return text;
  return text[0].toUpperCase() + text.slice(1);
}

/**
 * @param {Claim} claim
 * @param {Cast} cast
 */
function passedOn(claim, cast) {
  const parts = { claim: claimText(claim, cast) };
  const isToMe = leftOf(Number(claim.places[0]), cast) === cast.me;
  return sentence(
    isToMe ? t("{claim}, and then passed it to you.", parts) : t("{claim}, until a Pass.", parts),
    cast,
  );
}

/**
 * What an entry says of the claim's card, without its other details.
 * @param {Entry} entry
 * @param {Claim | null} claim
 * @param {Cast} cast
 */
function recalled(entry, claim, cast) {
  const { fact } = entry;
  /** @param {number} seat */
  const nameOf = (seat) => cast.seats[seat].name;
  if (!claim) {
    if (fact.type !== "suggestion" || fact.shown_by === null) return entryText(entry, cast);
    const asked = say([fact.player], "asked", cast, { cards: cardList(fact.cards, cast) });
    return say([fact.shown_by], "answered", cast, { asked });
  }
  const [card, seats] = [cardList(claim.cards, cast), seatsAmong(claim.places)];
  if (fact.type === "pass") {
    const giver = rightOf(seats[0], cast);
    return giver === cast.me
      ? t("You passed {card} to {name}.", { card, name: nameOf(seats[0]) })
      : entryText({ ...entry, fact: { ...fact, cards: { [giver]: claim.cards[0] } } }, cast);
  }
  const isMine = "player" in fact && fact.player === cast.me;
  if (fact.type === "has" && !isMine) {
    return t("You saw {card} in {name}’s hand.", { card, name: nameOf(fact.player) });
  }
  if (fact.type === "face_up" && isMine) return t("You laid {card} face up.", { card });
  if (fact.type !== "suggestion") return entryText(entry, cast);
  if (claim.holds) {
    return say(seats, isMine ? "showedYou" : "showedTo", cast, {
      card,
      other: nameOf(fact.player),
    });
  }
  const asked = isMine
    ? t("You asked for {card}", { card })
    : say([fact.player], "asked", cast, { cards: card });
  if (fact.shown_by === null) return t("{asked}, and nobody could show it.", { asked });
  return say(seats, "couldNotShow", cast, { asked });
}

/**
 * @param {Step} step
 * @param {Claim} claim
 * @param {Cast} cast
 */
function inferenceText({ rule, uses, drift }, claim, cast) {
  const [seat] = seatsAmong(claim.places);
  const isHand = seat !== undefined;
  const parts = {
    claim: claimText(claim, cast),
    card: cardList(claim.cards, cast),
    name: isHand ? cast.seats[seat].name : "",
  };
  if (drift) return driftText(drift, claim, cast);
  switch (rule) {
    case "own_hand":
      if (!claim.is_now) break;
      return sentence(
        claim.holds ? t("{card} is in your hand.", parts) : t("{card} is not in your hand.", parts),
        cast,
      );
    case "empty_hand":
      return say([seat], claim.is_now ? "hasNoCards" : "hadNoCards", cast, {
        when: whenText(claim),
      });
    case "known":
      if (claim.holds && claim.places[0] === "envelope")
        return cast.deck.t(GUILTY[claim.kind], parts);
      break;
    case "so":
      return claim.holds && claim.places.length === 1 && uses.length > 1
        ? t("That leaves only one place for it, so {claim}.", parts)
        : t("So {claim}.", parts);
    case "shown":
      return say([seat], "mustHaveShown", cast, parts);
    case "kind_full":
      return cast.deck.t(ONLY_ONE[claim.kind], parts);
    case "kind_left":
      return cast.deck.t(LAST_ONE[claim.kind], parts);
    case "hand_full":
      if (!isHand) return t("No more cards than those lie in rooms, so {claim}.", parts);
      return tn(
        "That one card is {name}’s whole hand, so {claim}.",
        "That makes {count} different cards, which is {name}’s whole hand, so {claim}.",
        claim.size,
        parts,
      );
    case "hand_left":
      if (!isHand) return t("That leaves just enough cards for the rooms, so {claim}.", parts);
      return t("That leaves just enough cards for {name}’s hand of {count}, so {claim}.", {
        ...parts,
        count: claim.size,
      });
    case "accused":
      return t("The rest of that accusation was right, so {claim}.", parts);
    case "gift":
      return say([rightOf(seat, cast)], "mustHavePassed", cast, { ...parts, other: parts.name });
    case "gave_one":
      return say([seat], "gaveNoOther", cast, parts);
    case "got_one":
      return say([seat], "gotNoOther", cast, parts);
    case "no_other_way":
      return t("In every way of sharing out the cards that fits all of those, {claim}.", parts);
  }
  return sentence(`${parts.claim}.`, cast);
}

/**
 * @param {Drift} drift
 * @param {Claim} claim
 * @param {Cast} cast
 */
function driftText(drift, claim, cast) {
  const count = Math.abs(drift.ago - claim.ago);
  const isForward = drift.start < claim.stretch;
  const passes = isForward
    ? tn("In the next Pass", "In the next {count} Passes", count)
    : tn("In the Pass before that", "In the {count} Passes before that", count);
  const how =
    claim.holds && (drift.others.length > 0 || !drift.not_mine.length)
      ? howFar(count, isForward, drift)
      : whoElse(seatsAmong(claim.places), isForward !== claim.holds, drift, cast);
  const text = t("{passes} {how}, so {claim}.", { passes, how, claim: claimText(claim, cast) });
  if (!drift.must_pass.length) return text;
  const names = nameList(drift.must_pass, cast);
  const forced =
    drift.must_pass.length > 1
      ? t("{names} each had only one card, and had to pass it.", { names })
      : say(drift.must_pass, "hadToPass", cast);
  return `${forced} ${text}`;
}

/**
 * @param {number} count of Passes
 * @param {boolean} isForward
 * @param {Drift} drift
 */
function howFar(count, isForward, drift) {
  const moved = tn(
    "it can have moved at most one seat to the left",
    "it can have moved at most {count} seats to the left",
    count,
  );
  if (!drift.not_mine.length) return moved;
  return isForward
    ? t("{moved}, and it did not reach you", { moved })
    : t("{moved}, and it did not come from you", { moved });
}

/**
 * @param {number[]} seats
 * @param {boolean} isGetting whether it matters what they got, or else what they gave
 * @param {Drift} drift
 * @param {Cast} cast
 */
function whoElse(seats, isGetting, drift, cast) {
  const isViaMe = drift.not_mine.length > 0;
  const names = nameList(seats, cast);
  if (!drift.others.length) {
    if (!isViaMe) return t("it cannot have changed hands");
    return isGetting
      ? t("cards came to {names} only from you, and you did not pass that one", { names })
      : t("cards went from {names} only to you, and you did not get that one", { names });
  }
  if (isViaMe && drift.others.every((other) => seats.includes(other))) {
    return isGetting
      ? t("{names} got cards only from each other and from you, and you did not pass that one", {
          names,
        })
      : t("{names} passed cards only to each other and to you, and you did not get that one", {
          names,
        });
  }
  const parts = { names, others: eitherOf(drift.others, cast) };
  const route = isGetting
    ? t("it could reach {names} only from {others}", parts)
    : t("it could go from {names} only to {others}", parts);
  return isViaMe ? t("{route}, as it did not pass through your hand", { route }) : route;
}
