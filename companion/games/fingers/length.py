"""How long a game is, and which length the lobby proposes, with or without the real box."""

import math

from companion.engine import Json
from companion.games.fingers.scoring import LAPS, Length

SECONDS_A_CARD, SECONDS_A_ROUND = 25, 15
CARDS_BY_THE_BOX = 115
"""The median in simulated games by the box's rule, which varies little with the table's size."""
ABOUT_US_MINUTES = 10
FEW_READERS = 5
"""With more, once round a full table would not end within half an hour."""


def minutes(length: Length, players: int, few_readers: bool = False) -> int:
    """A guess, so past a quarter of an hour it is to the nearest five."""
    exact = _minutes(length, players, few_readers)
    return math.ceil(exact) if exact < 15 else 5 * round(exact / 5)


def cards_read(length: Length, players: int, few_readers: bool = False) -> int:
    readers = _readers(players, few_readers)
    return CARDS_BY_THE_BOX if length == "box" else LAPS[length] * players * readers


def _readers(players: int, few_readers: bool) -> int:
    return min(players - 1, FEW_READERS) if few_readers else players - 1


def _minutes(length: Length, players: int, few_readers: bool = False) -> float:
    cards = cards_read(length, players, few_readers)
    rounds = cards / _readers(players, few_readers)
    return (cards * SECONDS_A_CARD + rounds * SECONDS_A_ROUND) / 60


def propose(players: int) -> Json:
    few = {"few_readers": True} if _needs_few_readers(players) else {}
    return {"length": _proposed_length(players), **few}


def proposed_minutes(players: int) -> int:
    return minutes(_proposed_length(players), players, _needs_few_readers(players))


def _needs_few_readers(players: int) -> bool:
    return _minutes("once", players) > 30


def _proposed_length(players: int) -> Length:
    """The longest that should end within half an hour, or else the shortest."""
    longest_first: list[Length] = ["box", "twice"]
    return next((length for length in longest_first if minutes(length, players) <= 30), "once")


def default_length(players: int) -> Length:
    """For a `start` that names none. At a big table the box's rule would leave some no turn."""
    return "box" if players <= 5 else "once"
