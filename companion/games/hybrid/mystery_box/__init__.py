"""Notepads and the Liar button, beside the Cluedo: Liars Edition box."""

from typing import Annotated

from msgspec import Meta

from companion.engine import Lid, words
from companion.games.mystery.case import SEATS
from companion.games.mystery.cases.mansion import MANSION
from companion.games.mystery.length import minutes
from companion.games.mystery.naming import Naming
from companion.games.mystery.options import Help

MOST_SEATS = SEATS[-1]
Others = Annotated[
    tuple[Annotated[str, Meta(max_length=200)], ...], Meta(max_length=MOST_SEATS - 1)
]


class BoxOptions(Naming, frozen=True, kw_only=True):
    help: Help | None = None
    """Left open, it is Pencil if anyone at the table has no phone, and otherwise Assistant."""
    others: Others = ()


LID = Lid(
    id="mystery-box",
    title=words("Cluedo, with your box"),
    pitch=words("Notepads and a Liar button, for the real Liars Edition."),
    seats=range(1, MOST_SEATS + 1),
    has_bots=False,
    has_guesses=True,
    options=BoxOptions,
    propose=lambda seats: {"help": "assistant" if seats > 1 else "pencil"},
    minutes=lambda seats: minutes(MANSION, max(seats, SEATS[0])),
    without_phones={"help": "pencil"},
)
