"""What the cards are called: an edition's names, and any that the host has changed."""

from typing import Annotated, Literal, Self

import msgspec

from companion.engine import Options, Refusal
from companion.engine.names import as_read
from companion.engine.typed import one_line
from companion.games.mystery.case import Case

LONGEST_NAME = 20
Written = Annotated[str, msgspec.Meta(max_length=200)]


class Naming(Options, frozen=True, kw_only=True):
    """Screens turn these into display names, so that each can use its own language."""

    edition: Literal["uk", "us"] = "uk"
    mrs_white: bool = False
    """Mrs White takes Dr Orchid's place. The card's id stays `orchid`."""
    names: Annotated[dict[str, Written], msgspec.Meta(max_length=40)] = msgspec.field(
        default_factory=dict
    )
    """The host's own, by card id or `victim`."""

    def cleaned(self, case: Case) -> Self:
        """The same options with tidy names. A blank name leaves the edition's own."""
        names: dict[str, str] = {}
        for card, written in self.names.items():
            if card not in case.ids:
                raise Refusal(
                    "invalid", "There is no card “{card}” to rename.", card=one_line(card)[:40]
                )
            name = card_name(written)
            if as_read(name) in map(as_read, names.values()):
                raise Refusal("invalid", "Two cards cannot both be called “{name}”.", name=name)
            if name:
                names[card] = name
        return msgspec.structs.replace(self, names=names)


def card_name(written: str) -> str:
    """Blank if nothing of it could be seen."""
    name = one_line(written)
    if len(name) > LONGEST_NAME:
        raise Refusal(
            "invalid",
            "“{name}” is too long for a card. The most is {most} letters.",
            name=name,
            most=LONGEST_NAME,
        )
    return name if as_read(name) else ""
