"""Tall Tales."""

from companion.engine import Lid, words
from companion.games.tall_tales.options import SEATS, TalesOptions, minutes, propose

LID = Lid(
    id="tall-tales",
    title=words("Tall Tales"),
    pitch=words("A true story has a gap. Fill it with a lie, fool your friends, find the truth."),
    seats=SEATS,
    lends_phones=True,
    options=TalesOptions,
    propose=propose,
    minutes=minutes,
    minutes_with=lambda seats, chosen: minutes(seats, chosen.rounds),
    has_writing=True,
    suits=range(4, SEATS.stop),
)
