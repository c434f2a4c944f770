"""The rounds as corrected so far, and the one being played."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from companion.engine import Seat
from companion.games.fingers.scoring import Length, Rules
from companion.games.hybrid.fingers_box.events import Arrived, Left, Reseated, Round
from companion.games.hybrid.log import Log

Line = Round | Arrived | Left | Reseated


@dataclass(frozen=True)
class Play:
    """The round on the table. It is blank until somebody enters something about it."""

    key: int = 0
    """Entries name it, so that a slow one cannot land in the next round."""
    guesser: Seat | None = None
    readers: tuple[Seat, ...] = ()
    is_pointed: Mapping[Seat, bool] = field(default_factory=dict)
    is_lie: Mapping[Seat, bool] = field(default_factory=dict)
    just_judged: Seat | None = None
    """The reader whose verdict can be undone: the latest, until a card is turned."""

    @property
    def pointed(self) -> list[Seat]:
        return [reader for reader, is_pointed in self.is_pointed.items() if is_pointed]


@dataclass(frozen=True)
class FingersBox:
    rules: Rules
    length: Length
    founders: int
    """How many seats began the game."""
    has_phone: tuple[bool, ...]
    most_readers: int | None
    log: Log[Line] = field(default_factory=Log)
    next_id: int = 0
    play: Play = Play()
    changes: int = 0
