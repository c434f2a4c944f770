"""Everything that can happen, secrets included. `story.py` decides who is told what."""

from dataclasses import dataclass
from typing import Literal

from companion.engine import Event, Seat
from companion.games.mystery.cards import Card, Deed, Investigation, Trio
from companion.games.mystery.case import Case
from companion.games.mystery.cases.mansion import MANSION
from companion.games.mystery.options import Rules

Step = Literal["suggest", "claim", "forfeit", "move", "pass", "peek"]
Way = Literal["walk", "passage", "stay", "action"]
PickReason = Literal["peek", "false_alarm"]


@dataclass(frozen=True, slots=True)
class Dealt(Event):
    options: Rules
    characters: tuple[Card, ...]
    tokens: dict[Card, Card]
    weapons: dict[Card, Card]
    envelope: Trio
    hands: tuple[tuple[Card, ...], ...]
    room_cards: dict[Card, Card]
    """The card lying face down in a room, by room."""
    investigations: tuple[Investigation, ...]
    pile: tuple[Investigation, ...]
    """Drawn from the front."""
    case: Case = MANSION


@dataclass(frozen=True, slots=True)
class TurnBegan(Event):
    seat: Seat
    number: int


@dataclass(frozen=True, slots=True)
class StepBegan(Event):
    """Which step comes next is a rule, so it is written down and never worked out again."""

    step: Step


@dataclass(frozen=True, slots=True)
class Rolled(Event):
    seat: Seat
    die: int


@dataclass(frozen=True, slots=True)
class Moved(Event):
    seat: Seat
    way: Way
    path: tuple[Card, ...]
    """Every room from where the token stood to where it stopped."""
    found: Card | None
    """The face-down card looked at there."""


@dataclass(frozen=True, slots=True)
class Suggested(Event):
    seat: Seat
    cards: Trio
    passed: tuple[Seat, ...]
    shower: Seat | None


@dataclass(frozen=True, slots=True)
class Shown(Event):
    seat: Seat
    to: Seat
    card: Card


@dataclass(frozen=True, slots=True)
class Claimed(Event):
    seat: Seat
    action: Deed
    holding: Investigation
    doubters: tuple[Seat, ...]
    """The seats that may hit the Liar button."""


@dataclass(frozen=True, slots=True)
class Believed(Event):
    seat: Seat


@dataclass(frozen=True, slots=True)
class Unchallenged(Event):
    seat: Seat
    action: Deed


@dataclass(frozen=True, slots=True)
class Challenged(Event):
    seat: Seat
    claimer: Seat
    turned_up: Investigation


@dataclass(frozen=True, slots=True)
class Forfeited(Event):
    seat: Seat
    card: Card


@dataclass(frozen=True, slots=True)
class BacksOffered(Event):
    holder: Seat
    count: int
    reason: PickReason


@dataclass(frozen=True, slots=True)
class Peeked(Event):
    seat: Seat
    holder: Seat
    cards: tuple[Card, ...]
    reason: PickReason


@dataclass(frozen=True, slots=True)
class NobodyToPeekAt(Event):
    seat: Seat


@dataclass(frozen=True, slots=True)
class ChoseToPass(Event):
    seat: Seat
    card: Card


@dataclass(frozen=True, slots=True)
class Handover:
    giver: Seat
    receiver: Seat
    card: Card


@dataclass(frozen=True, slots=True)
class CardsPassed(Event):
    handovers: tuple[Handover, ...]


@dataclass(frozen=True, slots=True)
class Drew(Event):
    """The seat discards the Investigation card it played, and takes the top of the pile."""

    seat: Seat
    card: Investigation
    reshuffled: tuple[Investigation, ...] | None
    """The new pile, made of all the discards, if the old one was empty."""


@dataclass(frozen=True, slots=True)
class Accused(Event):
    seat: Seat
    cards: Trio
    envelope: Trio
    is_right: bool


@dataclass(frozen=True, slots=True)
class Hunched(Event):
    seat: Seat
    cards: Trio
    turn: int


@dataclass(frozen=True, slots=True)
class Ended(Event):
    winner: Seat | None
    envelope: Trio


EVENTS = (
    *(Dealt, TurnBegan, StepBegan, Rolled, Moved, Suggested, Shown),
    *(Claimed, Believed, Unchallenged, Challenged, Forfeited),
    *(BacksOffered, Peeked, NobodyToPeekAt, ChoseToPass, CardsPassed),
    *(Drew, Accused, Hunched, Ended),
)
