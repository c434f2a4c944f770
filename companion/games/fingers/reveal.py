"""Turning the cards, scoring them, and retiring one that the table disputes."""

from dataclasses import dataclass

from companion.cards import Card, pile_size
from companion.cards.card import smaller_pile
from companion.engine import Chance, Event, Refusal, Seat
from companion.games.fingers import events as did
from companion.games.fingers import piles, rounds
from companion.games.fingers.recording import after, voided
from companion.games.fingers.scoring import score
from companion.games.fingers.state import Choosing, Fingers, Reading, Reveal


@dataclass(frozen=True)
class Dispute:
    round: int
    reader: Seat


def turn_card(state: Fingers, reveal: Reveal) -> list[Event]:
    hand = reveal.hands[reveal.turned]
    turned = did.Turned(reveal.round, hand.reader, hand.card, hand.fingers, hand.trusting)
    if reveal.turned + 1 < len(reveal.hands):
        return [turned]
    return [turned, did.Scored(_scores(state, reveal))]


def retire(state: Fingers, dispute: Dispute, chance: Chance) -> list[Event]:
    reveal = state.disputable
    face_up = reveal.hands[: reveal.turned] if reveal and reveal.round == dispute.round else ()
    hand = next((h for h in face_up if h.reader == dispute.reader and not h.is_void), None)
    if reveal is None or hand is None:
        raise Refusal("stale", "That card is no longer face up on the table.")
    scores = _scores(state, voided(reveal, hand.reader)) if reveal.is_scored else state.scores
    retired = did.Retired(reveal.round, hand.reader, hand.card, not state.is_about_us, scores)
    state = after(state, retired)
    match state.phase:
        case Choosing(readers) if smaller_pile(state.stock) < len(readers):
            return [retired, did.Ended("no_cards")]
        case Reading() as reading if not state.is_about_us:
            return [retired, *_take_back(state, reading, hand.card, chance)]
    return [retired]


def _take_back(state: Fingers, reading: Reading, card: Card, chance: Chance) -> list[Event]:
    """A small deck may already have dealt the retired card again."""
    hand = next((hand for hand in reading.hands if hand.card == card), None)
    if hand is None:
        return []
    if hand.is_read:
        # Everyone now knows this reader's pile, so another card from it would be a gift.
        withdrawn = did.Withdrawn(hand.reader)
        return [withdrawn, *rounds.go_on_without(after(state, withdrawn), chance)]
    held = [other.card for other in reading.hands if other is not hand]
    if pile_size(state.stock, card.truth) == pile_size(held, card.truth):
        return [did.Ended("no_cards")]
    drawn = piles.draw(state, {hand.reader: "true" if card.truth else "lie"}, held)
    return [did.Redealt(hand.reader, drawn[hand.reader])]


def tally(reveal: Reveal, guesser: Seat) -> tuple[int, int]:
    """How many of the guesser's FINGERs were right, and how many wrong."""
    accused = [hand.card for hand in reveal.hands if guesser in hand.fingers and not hand.is_void]
    wrong = sum(card.truth for card in accused)
    return len(accused) - wrong, wrong


def _scores(state: Fingers, reveal: Reveal) -> tuple[int, ...]:
    return tuple(
        score(state.rules, reveal.old_scores[seat], *tally(reveal, seat))
        if seat in reveal.guessers
        else held
        for seat, held in enumerate(state.scores)
    )
