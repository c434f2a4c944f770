"""Steps 2 and 3: suggest, and be answered."""

from itertools import takewhile

from companion.engine import Chance, Event, Seat
from companion.games.mystery.cards import Card, Trio
from companion.games.mystery.events import Shown, StepBegan, Suggested
from companion.games.mystery.rules.turns import draw_and_end_turn, next_turn
from companion.games.mystery.state import Mystery


def matches(state: Mystery, seat: Seat, cards: Trio) -> tuple[Card, ...]:
    """Only a hand answers: never a face-up card, nor one lying in a room."""
    return tuple(card for card in cards if card in state.hand(seat))


def suggest(state: Mystery, suspect: Card, weapon: Card, chance: Chance) -> list[Event]:
    seat, cards = state.turn.seat, (suspect, weapon, state.here)
    asked = state.others(seat)
    passed = tuple(takewhile(lambda other: not matches(state, other, cards), asked))
    if passed == asked:
        return [Suggested(seat, cards, passed, shower=None), *_once_answered(state, chance)]
    # Even a single match waits for a tap, so that speed gives nothing away.
    return [Suggested(seat, cards, passed, shower=asked[len(passed)])]


def show(state: Mystery, shower: Seat, card: Card, chance: Chance) -> list[Event]:
    return [Shown(shower, state.turn.seat, card), *_once_answered(state, chance)]


def _once_answered(state: Mystery, chance: Chance) -> list[Event]:
    if state.turn.claim is not None:
        # This was the Move action's extra suggestion.
        return draw_and_end_turn(state, chance)
    if not state.active.hand:
        # With nothing to forfeit there is no claim, and the Investigation card is kept.
        return [next_turn(state)]
    return [StepBegan("claim")]
