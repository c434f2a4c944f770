"""What the table is waiting for. Each phase holds only what is true during it."""

from dataclasses import dataclass

from companion.engine import Seat, Told
from companion.games.mystery.cards import Card, Deed, Trio
from companion.games.mystery.events import PickReason


class Open(Told, frozen=True, tag_field="type"):
    """A phase that every screen is told whole. `view.py` says what they learn of the others."""


class Rolling(Open, frozen=True, tag="roll"): ...


@dataclass(frozen=True)
class Walking:
    die: int


class Suggesting(Open, frozen=True, tag="suggest"): ...


@dataclass(frozen=True)
class Showing:
    shower: Seat
    cards: Trio


class Claiming(Open, frozen=True, tag="claim"): ...


@dataclass(frozen=True)
class LiarWindow:
    action: Deed
    doubters: tuple[Seat, ...]
    """The seats that may still hit the button."""
    believers: tuple[Seat, ...] = ()


class Forfeiting(Open, frozen=True, tag="forfeit"): ...


class PickingBlind(Open, frozen=True, tag="pick"):
    holder: Seat
    count: int
    reason: PickReason


class ChoosingRoom(Open, frozen=True, tag="move"): ...


class ChoosingTarget(Open, frozen=True, tag="peek"): ...


@dataclass(frozen=True)
class Passing:
    chosen: tuple[tuple[Seat, Card], ...] = ()


class Over(Open, frozen=True, tag="over"):
    winner: Seat | None


_Acting = Forfeiting | PickingBlind | ChoosingRoom | ChoosingTarget
Plain = Rolling | Suggesting | Claiming | _Acting | Over
Phase = Plain | Walking | Showing | LiarWindow | Passing
