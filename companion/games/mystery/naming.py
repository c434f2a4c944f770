"""What the cards are called: an edition's names, and any that the host has changed."""

import unicodedata
from typing import Annotated, Literal, Self

import msgspec

from companion.engine import Options, Refusal
from companion.engine.names import JOINERS, as_read
from companion.games.mystery.case import Case

LONGEST_NAME = 20

# Controls, lone surrogates and direction overrides could disturb the text around a name.
_UNPRINTABLE = {"Cc", "Cf", "Cs", "Co"}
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
                    "invalid", "There is no card “{card}” to rename.", card=tidy(card)[:40]
                )
            name = card_name(written)
            if as_read(name) in map(as_read, names.values()):
                raise Refusal("invalid", "Two cards cannot both be called “{name}”.", name=name)
            if name:
                names[card] = name
        return msgspec.structs.replace(self, names=names)


def card_name(written: str) -> str:
    """Blank if nothing of it could be seen."""
    name = tidy(written)
    if len(name) > LONGEST_NAME:
        raise Refusal(
            "invalid",
            "“{name}” is too long for a card. The most is {most} letters.",
            name=name,
            most=LONGEST_NAME,
        )
    return name if as_read(name) else ""


def tidy(written: str) -> str:
    printable = "".join(
        letter
        for letter in written
        if letter.isspace() or letter in JOINERS or unicodedata.category(letter) not in _UNPRINTABLE
    )
    return unicodedata.normalize("NFC", " ".join(printable.split())).strip(" \u200c\u200d")
