"""What screens are told."""

from collections.abc import Sequence

from msgspec import UNSET, UnsetType

from companion.engine import Seat, Told
from companion.games.hybrid.log import Removed, Restored
from companion.games.hybrid.mystery_box import MOST_SEATS, events
from companion.games.hybrid.mystery_box.happenings import Happening
from companion.games.hybrid.mystery_box.notes import Note, Part
from companion.games.hybrid.mystery_box.seating import LONGEST_NAME, Seating, cards_to_deal
from companion.games.hybrid.telling import Tellings, to_all, to_its_seat
from companion.games.mystery.cards import Card
from companion.games.mystery.naming import Naming
from companion.notepad import Help

__all__ = ["Happening", "Line", "Log", "Secrets", "View"]
CONSTANTS = {
    "MOST_SEATS": MOST_SEATS,
    "LONGEST_NAME": LONGEST_NAME,
    "CARDS_TO_DEAL": [cards_to_deal(seats) for seats in range(MOST_SEATS + 1)],
}

TELLINGS = Tellings(
    to_all(events.Opened, "naming", "help", "seating"),
    to_all(events.Reseated, "seating"),
    to_all(events.HelpChosen, "help"),
    to_all(events.Logged, "id", "happening", "before"),
    to_all(events.LiarHit, "id", "seat"),
    to_all(events.Corrected, "id", "happening"),
    to_all(events.Moved, "id", "before"),
    to_all(Removed, "id"),
    to_all(Restored, "id"),
    to_its_seat(events.HandEntered, "cards"),
    to_its_seat(events.Noted, "id", "note"),
)
Line = TELLINGS.lines


class Entry(Told, frozen=True):
    id: int
    happening: Happening
    part: Part | UnsetType = UNSET
    note: Note | UnsetType | None = UNSET
    """These two are for a seat with a part in it. None until it answers, or lets it go."""
    next: Happening | UnsetType | None = UNSET
    """Only `asked` has it. One Pass reads like another, so it is known by what came next."""


class Log(Told, frozen=True):
    lines: list[Entry]


class Player(Told, frozen=True):
    cards: int
    caught: int
    false_alarms: int
    is_out: bool


class FaceUp(Told, frozen=True):
    card: Card
    seat: Seat


class View(Told, frozen=True):
    naming: Naming
    help: Help
    seating: Seating
    players: list[Player]
    face_up: list[FaceUp]
    turn: Seat
    """As far as the log can tell."""
    passes: int
    entries: int
    next_id: int
    last_hit: int | None
    latest: list[Entry]
    open_hit: Entry | None


class Secrets(Told, frozen=True):
    dealt: Sequence[Card] | None
    hand: Sequence[Card]
    asked: Entry | None
    latest: list[Entry]
