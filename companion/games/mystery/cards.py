"""The sorts of card. Which Evidence cards there are is up to the case."""

from collections.abc import Mapping, Sequence
from typing import Literal, get_args

Card = str
"""An Evidence card: a suspect, a weapon or a room."""

KINDS = ("suspect", "weapon", "room")
Trio = tuple[Card, Card, Card]
"""One card of each kind."""

Deed = Literal["move", "pass", "peek"]
"""One of the three actions that can be claimed."""
DEEDS: tuple[Deed, ...] = get_args(Deed)

Investigation = Literal["lie", "move", "pass", "peek"]
"""A Lie card, or a Truth card known by the action that it names."""

# The box has six of each sort. That the Truth cards are two of each action is assumed.
INVESTIGATION: tuple[Investigation, ...] = (
    *("lie", "lie", "lie", "lie", "lie", "lie"),
    *("move", "move", "pass", "pass", "peek", "peek"),
)


def by_kind(cards: Sequence[Card]) -> dict[str, Card]:
    return dict(zip(KINDS, cards, strict=True))


def trio_of(named: Mapping[str, Card]) -> Trio:
    return named["suspect"], named["weapon"], named["room"]
