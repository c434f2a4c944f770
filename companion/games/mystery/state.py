"""The table at one moment, secrets and all."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property

from companion.engine import Seat
from companion.games.mystery.cards import Card, Investigation, Trio
from companion.games.mystery.case import Case
from companion.games.mystery.events import Hunched, Suggested
from companion.games.mystery.options import Rules
from companion.games.mystery.phases import Phase
from companion.games.mystery.told import Claim, Glimpse


@dataclass(frozen=True)
class Detective:
    character: Card
    hand: tuple[Card, ...]
    investigation: Investigation
    has_accused: bool = False
    rooms_searched: frozenset[Card] = frozenset()
    given_away: frozenset[tuple[Seat, Card]] = frozenset()
    """Who this seat knows to have seen which card in its hand."""
    glimpses: tuple[Glimpse, ...] = ()
    """The latest few, which a phone keeps on show until its player has read them."""
    acted_after: int = 0
    """The number of the last glimpse before this seat's latest move. Later ones are news."""
    hunch: Hunched | None = None
    hunches_had: int = 0

    @cached_property
    def seen_by(self) -> Mapping[Seat, Sequence[Card]]:
        """By seat, the cards now in this hand that were given away to it."""
        seats = {seat for seat, _ in self.given_away}
        return {s: [card for card in self.hand if (s, card) in self.given_away] for s in seats}


@dataclass(frozen=True)
class Turn:
    number: int
    seat: Seat
    die: int | None = None
    suggestion: Suggested | None = None
    claim: Claim | None = None


@dataclass(frozen=True)
class Mystery:
    case: Case
    options: Rules
    detectives: tuple[Detective, ...]
    tokens: Mapping[Card, Card]
    weapons: Mapping[Card, Card]
    envelope: Trio
    room_cards: Mapping[Card, Card]
    pile: tuple[Investigation, ...]
    turn: Turn
    phase: Phase
    discards: tuple[Investigation, ...] = ()
    face_up: tuple[Card, ...] = ()
    decision: int = 0

    @property
    def seats(self) -> range:
        return range(len(self.detectives))

    @property
    def active(self) -> Detective:
        """The detective whose turn it is."""
        return self.detectives[self.turn.seat]

    @property
    def here(self) -> Card:
        """The room that the active detective is in."""
        return self.tokens[self.active.character]

    def hand(self, seat: Seat) -> tuple[Card, ...]:
        return self.detectives[seat].hand

    def left_of(self, seat: Seat) -> Seat:
        return (seat + 1) % len(self.detectives)

    def others(self, seat: Seat) -> tuple[Seat, ...]:
        """Every other seat, going left."""
        return (*self.seats[seat + 1 :], *self.seats[:seat])
