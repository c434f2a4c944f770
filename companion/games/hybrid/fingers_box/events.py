"""What is saved. Corrections are further events, so nothing saved is ever rewritten."""

from dataclasses import dataclass

from companion.engine import Event, Seat
from companion.games.fingers.scoring import FIRST_RULES, Length, Rules
from companion.games.hybrid.log import Removed, Restored


@dataclass(frozen=True)
class Round:
    guesser: Seat
    right: int
    wrong: int


@dataclass(frozen=True, slots=True)
class Opened(Event):
    length: Length
    has_phone: tuple[bool, ...]
    rules: Rules = FIRST_RULES
    most_readers: int | None = None


@dataclass(frozen=True, slots=True)
class Arrived(Event):
    seat: Seat
    has_phone: bool


@dataclass(frozen=True, slots=True)
class Left(Event):
    seat: Seat


@dataclass(frozen=True, slots=True)
class Reseated(Event):
    """A seat is back after leaving, or has gained or lost its phone."""

    seat: Seat
    has_phone: bool


@dataclass(frozen=True, slots=True)
class GuesserChosen(Event):
    seat: Seat


@dataclass(frozen=True, slots=True)
class ReadingBegan(Event):
    """The first verdict fixes who is in the round."""

    guesser: Seat
    readers: tuple[Seat, ...]


@dataclass(frozen=True, slots=True)
class Judged(Event):
    reader: Seat
    is_pointed: bool


@dataclass(frozen=True, slots=True)
class Unjudged(Event):
    """The verdict was a slip of the thumb."""

    reader: Seat


@dataclass(frozen=True, slots=True)
class Turned(Event):
    reader: Seat
    is_lie: bool


@dataclass(frozen=True, slots=True)
class Scored(Event):
    round: Round


@dataclass(frozen=True, slots=True)
class Inserted(Event):
    round: Round
    before: int


@dataclass(frozen=True, slots=True)
class Corrected(Event):
    id: int
    round: Round


EVENTS = (
    *(Opened, Arrived, Left, Reseated, GuesserChosen, ReadingBegan, Judged, Unjudged, Turned),
    *(Scored, Inserted, Corrected, Removed, Restored),
)
