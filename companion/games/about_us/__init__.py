"""About us: Party rules, with cards that the guests write about themselves."""

from companion.engine import Lid, words
from companion.games.about_us.options import AboutUsOptions, laps
from companion.games.fingers_party.length import SEATS, minutes_for

WRITING_MINUTES = 1.25


def minutes(seats: int, laps: int) -> float:
    return minutes_for(seats, laps) + laps * WRITING_MINUTES


LID = Lid(
    id="about-us",
    title=words("About us"),
    pitch=words("Answer a question about yourself twice, once truly. Who really knows you?"),
    seats=SEATS,
    lends_phones=True,
    has_guesses=True,
    options=AboutUsOptions,
    propose=lambda seats: {"laps": laps(seats)},
    minutes=lambda seats: minutes(seats, laps(seats)),
    suits=SEATS,
    minutes_with=lambda seats, chosen: minutes(seats, chosen.laps_at(seats)),
    has_writing=True,
)
