"""The mansion. Its layout is assumed, so it is all data."""

from functools import cache

from companion.games.mystery.cards import ROOMS, Card

RING = ROOMS
"""The rooms, clockwise. The Interrogation Room is in the middle, and no token enters it."""

PASSAGES = {
    "kitchen": "study",
    "study": "kitchen",
    "conservatory": "lounge",
    "lounge": "conservatory",
}
CORNERS = tuple(room for room in RING if room in PASSAGES)

STARTS = {
    "scarlett": "lounge",
    "mustard": "dining",
    "orchid": "kitchen",
    "green": "ballroom",
    "peacock": "conservatory",
    "plum": "study",
}


def steps_clockwise(start: Card, end: Card) -> int:
    return (RING.index(end) - RING.index(start)) % len(RING)


def route(start: Card, end: Card) -> tuple[Card, ...]:
    """The rooms entered on the shorter way round, ending with `end`."""
    steps, way = min((steps_clockwise(start, end), 1), (steps_clockwise(end, start), -1))
    here = RING.index(start)
    return tuple(RING[(here + way * step) % len(RING)] for step in range(1, steps + 1))


@cache
def within_reach(start: Card, roll: int) -> tuple[Card, ...]:
    return tuple(room for room in RING if 0 < len(route(start, room)) <= roll)
