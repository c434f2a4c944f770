"""What the whole table saw happen: the lines of the shared log."""

from typing import Literal

import msgspec

from companion.engine import Refusal, Seat
from companion.games.hybrid.writing import Form, Number, check_seat
from companion.games.mystery.cards import Card, Trio
from companion.games.mystery.cases.mansion import MANSION


class _Named(Form, frozen=True):
    seat: Number
    suspect: Card
    weapon: Card
    room: Card

    @property
    def cards(self) -> Trio:
        return self.suspect, self.weapon, self.room


class Suggestion(_Named, frozen=True, tag="suggestion"):
    shown_by: Number | None


class Accusation(_Named, frozen=True, tag="accusation"):
    is_right: bool


class Challenge(Form, frozen=True, tag="challenge"):
    """`seat` hit the Liar button. Until somebody settles it, that is all that is known."""

    seat: Number
    claimer: Number | None = None
    verdict: Literal["lie", "truth"] | None = None
    card: Card | None = None
    """What a caught liar laid face up, if anyone noted it."""


class Peek(Form, frozen=True, tag="peek"):
    seat: Number
    holder: Number


class RoomCard(Form, frozen=True, tag="room_card"):
    seat: Number


class Pass(Form, frozen=True, tag="pass"):
    pass


Happening = Suggestion | Accusation | Challenge | Peek | RoomCard | Pass


def seats_in(happening: Happening) -> list[Seat]:
    roles = ("seat", "shown_by", "claimer", "holder")
    named = msgspec.structs.asdict(happening)
    return [named[role] for role in roles if named.get(role) is not None]


def check_card(card: Card | None, among: tuple[Card, ...] = MANSION.cards) -> None:
    if card is not None and card not in among:
        raise Refusal("invalid", "The card must be one of: {cards}.", cards=", ".join(among))


def check(happening: Happening, seats: int) -> None:
    """Refuse only what makes no sense in itself. Whether it fits the rest is for the notepads."""
    involved = seats_in(happening)
    for seat in involved:
        check_seat(seat, seats)
    if len(set(involved)) < len(involved):
        raise Refusal("invalid", "That takes two different players.")
    match happening:
        case Suggestion() | Accusation():
            for card, kind in zip(happening.cards, MANSION.deck, strict=True):
                check_card(card, kind)
        case Challenge(_, claimer, verdict, card):
            check_card(card)
            if (claimer is None) != (verdict is None):
                raise Refusal("invalid", "Say both who was challenged and whether they lied.")
            if card is not None and verdict != "lie":
                raise Refusal("invalid", "Only a caught liar lays a card face up.")
        case RoomCard() if seats != 2:
            raise Refusal("invalid", "Cards lie in rooms only when two are playing.")
