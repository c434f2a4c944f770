"""Each detective's secret guess at the envelope. It plays no part in the rules."""

from companion.engine import Entry, Event, Prompt, Refusal, Seat
from companion.games.mystery.cards import trio_of
from companion.games.mystery.events import Hunched
from companion.games.mystery.phases import Over
from companion.games.mystery.state import Mystery

MOST_HUNCHES = 50
"""For one seat in one game, so that a save cannot grow without end."""


def have(state: Mystery, entry: Entry) -> list[Event]:
    seat, values = entry.seat, entry.values
    if seat is None:
        raise Refusal("forbidden", "You have no seat in this game.")
    if isinstance(state.phase, Over) or state.detectives[seat].has_accused:
        raise Refusal("forbidden", "You have seen the envelope, so your hunch stays as it is.")
    Prompt("hunch", state.case.kinds).check(values)
    cards = trio_of(values)
    held = state.detectives[seat].hunch
    # Saying it again must not make it any later.
    if held and held.cards == cards:
        return []
    if not left(state, seat):
        raise Refusal("full", "A game has room for {most} hunches each.", most=MOST_HUNCHES)
    return [Hunched(seat, cards, state.turn.number)]


def left(state: Mystery, seat: Seat) -> int:
    return max(0, MOST_HUNCHES - state.detectives[seat].hunches_had)


def merit(state: Mystery, seat: Seat) -> float:
    """The share of a finished game's turns through which the seat's last hunch was the truth."""
    held, turns = state.detectives[seat].hunch, state.turn.number
    return (turns - held.turn + 1) / turns if held and held.cards == state.envelope else 0
