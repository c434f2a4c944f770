"""Who sits where, and how many cards each was dealt."""

from collections.abc import Sequence
from dataclasses import dataclass

from companion.engine import Refusal, Seat
from companion.engine.names import as_read, check_unused
from companion.engine.typed import one_line
from companion.games.hybrid.mystery_box import MOST_SEATS

LONGEST_NAME = 16


@dataclass(frozen=True)
class Seating:
    others: tuple[str, ...]
    """People at the table who are not in the room. Their seats follow the room's own."""
    order: tuple[Seat, ...]
    """Every seat, going left."""
    dealt: tuple[int, ...]
    """Hand sizes, by seat."""

    @property
    def seats(self) -> int:
        return len(self.order)

    def left_of(self, seat: Seat) -> Seat:
        return self.order[(self.order.index(seat) + 1) % self.seats]


def cards_to_deal(seats: int) -> int:
    """Three are in the envelope, and with two seats four more lie in rooms."""
    return 14 if seats == 2 else 18


def seat_table(
    in_room: int,
    others: Sequence[str],
    order: Sequence[Seat] | None = None,
    dealt: Sequence[int] | None = None,
) -> Seating:
    """Check a seating. The proposal is a deal that starts with the first seat in the order."""
    seats = in_room + len(others)
    if seats > MOST_SEATS:
        raise Refusal("invalid", "The box seats at most {most} players.", most=MOST_SEATS)
    if order is None:
        order = range(seats)
    if sorted(order) != list(range(seats)):
        raise Refusal("invalid", "The order must name every seat once.")
    total = cards_to_deal(seats)
    if dealt is None:
        dealt = [len(range(order.index(seat), total, seats)) for seat in range(seats)]
    if len(dealt) != seats or sum(dealt) != total:
        raise Refusal("invalid", "The hands must add up to {total} cards.", total=total)
    return Seating(_tidy(others), tuple(order), tuple(dealt))


def _tidy(others: Sequence[str]) -> tuple[str, ...]:
    names = tuple(map(one_line, others))
    if not all(as_read(name) and len(name) <= LONGEST_NAME for name in names):
        raise Refusal("invalid", "A name needs from 1 to {most} letters.", most=LONGEST_NAME)
    for number, name in enumerate(names):
        check_unused(name, names[:number])
    return names
