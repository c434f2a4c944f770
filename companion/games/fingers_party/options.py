"""What the host may choose before a game."""

from typing import Annotated

import msgspec

from companion.cards.choosing import AnyCards
from companion.cards.supply import Outlook
from companion.engine import Chance, Shelf
from companion.games.fingers_party.length import laps_for


class PartyOptions(AnyCards, frozen=True, kw_only=True):
    laps: Annotated[int, msgspec.Meta(ge=1, le=6)] | None = None
    """How often everyone reads. None takes what is proposed for the room."""
    challenge_seconds: Annotated[float, msgspec.Meta(ge=0, le=600)] = 20
    """The time to call. With 0, nothing at all is timed."""

    def laps_at(self, seats: int) -> int:
        return self.laps or laps_for(seats)

    def outlook(self, shelf: Shelf, seats: int) -> Outlook:
        return self.supply(shelf, Chance(0)).outlook(seats * self.laps_at(seats))
