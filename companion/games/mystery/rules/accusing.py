"""Accusing, which is a whole turn and each seat's last."""

from companion.engine import Event
from companion.games.mystery.cards import Trio
from companion.games.mystery.events import Accused, Ended
from companion.games.mystery.rules.turns import next_turn, rivals
from companion.games.mystery.state import Mystery


def accuse(state: Mystery, cards: Trio) -> list[Event]:
    seat, envelope = state.turn.seat, state.envelope
    accused = Accused(seat, cards, envelope, is_right=cards == envelope)
    if accused.is_right:
        return [accused, Ended(seat, envelope)]
    if not rivals(state):
        return [accused, Ended(None, envelope)]
    return [accused, next_turn(state)]
