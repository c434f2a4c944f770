"""What the night's scoreboard takes from a mystery: onlookers' guesses, and feats."""

from collections import Counter
from collections.abc import Sequence
from itertools import pairwise

from companion.engine import Event, Feats, Json, Prompt, Seat
from companion.games.mystery.cards import by_kind
from companion.games.mystery.events import Challenged, Claimed, Dealt, TurnBegan, Unchallenged
from companion.games.mystery.phases import Over
from companion.games.mystery.state import Mystery

WHODUNIT = "whodunit"


def guesses(state: Mystery, seat: Seat | None) -> dict[str, Prompt]:
    """An eliminated detective has seen the envelope, and so may guess only lie or truth."""
    is_playing = seat is not None and not state.detectives[seat].has_accused
    if is_playing or isinstance(state.phase, Over):
        return {}
    open_now = {WHODUNIT: Prompt("whodunit", state.case.kinds)} if seat is None else {}
    # A believed claim stays open for the rest of its turn, since the window may close in a blink.
    if state.turn.claim is not None and state.turn.claim.turned_up is None:
        open_now[_verdict(state.turn.number)] = Prompt("verdict", {"is": ("lie", "truth")})
    return open_now


def truths(events: Sequence[Event]) -> dict[str, Json]:
    right: dict[str, Json] = {}
    turn = 0
    for event in events:
        match event:
            case Dealt(envelope=envelope):
                right[WHODUNIT] = by_kind(envelope)
            case TurnBegan(number=number):
                turn = number
            case Claimed(holding=holding):
                right[_verdict(turn)] = {"is": "lie" if holding == "lie" else "truth"}
    return right


def feats(events: Sequence[Event]) -> dict[Seat, Feats]:
    fooled, caught, trusted = Counter[Seat](), Counter[Seat](), Counter[Seat]()
    bluffing = [event for event in events if isinstance(event, Claimed | Challenged | Unchallenged)]
    for pair in pairwise(bluffing):
        match pair:
            case Claimed(holding="lie"), Challenged(seat):
                caught[seat] += 1
            # A lie that nobody could have called fooled nobody.
            case Claimed(seat, _, "lie", doubters), Unchallenged() if doubters:
                fooled[seat] += 1
                trusted.update(doubters)
    seats = next(len(event.hands) for event in events if isinstance(event, Dealt))
    return {seat: Feats(fooled[seat], caught[seat], trusted[seat]) for seat in range(seats)}


def _verdict(turn: int) -> str:
    return f"claim{turn}"
