"""What is known of a game before it is opened."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from companion.engine.checking import Options, read
from companion.engine.pieces import Json
from companion.engine.shelf import Shelf


@dataclass(frozen=True)
class Lid:
    """All that the lobby needs, so that a game's rules are loaded only when it is played."""

    id: str
    title: str
    pitch: str
    """One line for the lobby."""
    seats: range
    has_teams: bool = False
    """Several players may share a seat. A guest with no phone shares their lender's."""
    lends_phones: bool = False
    """A guest with no phone plays their own seat on somebody else's."""
    has_bots: bool = True
    """False beside a real box, where every seat is a person at the table."""
    has_guesses: bool = False
    """Onlookers have something to guess, so the lobby may promise it."""
    options: type[Options] = Options
    """So that the lobby can show the defaults."""
    propose: Callable[[int], Json] | None = None
    """The options that suit this many seats, where they are not the defaults."""
    without_phones: Json | None = None
    """Laid over the proposal when a player has no phone."""
    minutes: Callable[[int], float] | None = None
    """How long it lasts with this many seats, as proposed."""
    minutes_with: Callable[[int, Any], float] | None = None
    """And with these `options`, if they change that."""
    minutes_billed: Callable[[int, Json], float] | None = None
    """And with this `billing`."""
    suits: range | None = None
    """The numbers of people for which the lobby proposes it."""
    billing: Callable[[Json, Shelf], Json | None] | None = None
    """What these options take from the shelf that all may see, for `billing.js` and the slides."""
    has_writing: bool = False
    """Then an evening with children or borrowed phones has less of it."""
    with_children: Json | None = None
    """The options that a planned evening gives it when a player is young."""

    def usually_lasts(self, seats: int) -> int | None:
        return round(self.minutes(seats)) if self.minutes else None

    def lasts(self, seats: int, options: Json, shelf: Shelf) -> int | None:
        """In minutes, if the game says. Options that it cannot read are refused."""
        if self.billing and self.minutes_billed and (billed := self.billing(options, shelf)):
            return max(1, round(self.minutes_billed(seats, billed)))
        if self.minutes_with:
            return max(1, round(self.minutes_with(seats, read(self.options, options))))
        return self.usually_lasts(seats)
