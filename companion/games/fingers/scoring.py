"""Counting FINGERs and turns, which is the same with the app's cards and with the box's."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from companion.engine import Seat

SEATS = range(3, 13)

Length = Literal["box", "once", "twice"]
LAPS: dict[Length, int] = {"once": 1, "twice": 2}


@dataclass(frozen=True)
class Rules:
    """The numbers that a game is played by. They are saved in its opening event."""

    fingers: int
    opening_score: int
    penalty: int
    """What a FINGER on a TRUE card costs."""


RULES = Rules(fingers=24, opening_score=1, penalty=1)
"""For new games. Only `begin` reads it."""

FIRST_RULES = Rules(fingers=24, opening_score=1, penalty=1)
"""What a save that names no rules was played by. Never change it."""


def score(rules: Rules, old: int, right: int, wrong: int) -> int:
    """A FINGER on a LIE is won. One on a TRUE card costs another, if there is one to pay."""
    return max(0, old + right - wrong * rules.penalty)


def centre(rules: Rules, length: Length, scores: Sequence[int], pointed: int = 0) -> int | None:
    """FINGERs left to point. None in the fixed lengths, where the centre never runs out."""
    return rules.fingers - sum(scores) - pointed if length == "box" else None


def clockwise(seated: Sequence[Seat], after: Seat) -> tuple[Seat, ...]:
    """The other seats, starting on the left of `after`, who may have left the table."""
    return tuple(sorted(set(seated) - {after}, key=lambda seat: (seat < after, seat)))


def readers(seated: Sequence[Seat], guesser: Seat, most: int | None) -> tuple[Seat, ...]:
    """In turn. If only some read, then every second one, so that nobody sits out for long."""
    others = clockwise(seated, guesser)
    some = (*others[::2], *others[1::2])[:most]
    return tuple(seat for seat in others if seat in some)


def next_guesser(
    rules: Rules,
    length: Length,
    seated: Sequence[Seat],
    guesser: Seat,
    scores: Sequence[int],
    turns: Sequence[int],
) -> Seat | None:
    """Who guesses after this round has been scored, or None if the game is over.

    `scores` and `turns` are by seat. `turns` counts rounds as guesser, this one included.
    """
    if length == "box":
        return clockwise(seated, guesser)[0] if centre(rules, length, scores) else None
    queue = (*clockwise(seated, guesser), guesser)
    return next((seat for seat in queue if seat in seated and turns[seat] < LAPS[length]), None)


def laps_finished(seated: Sequence[Seat], turns: Sequence[int]) -> int:
    """A latecomer has missed their turn in each of these, and does not make it up."""
    return min(turns[seat] for seat in seated)


def winners(seated: Sequence[Seat], scores: Sequence[int]) -> tuple[Seat, ...]:
    """Those with the most FINGERs. A tie is shared."""
    most = max(scores[seat] for seat in seated)
    return tuple(seat for seat in seated if scores[seat] == most)
