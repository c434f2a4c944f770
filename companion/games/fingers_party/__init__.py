"""You Are a Liar: Party rules. About us is played with the same calls and scores."""

from companion.engine import Lid, words
from companion.games.fingers_party.length import SEATS, laps_for, minutes_for
from companion.games.fingers_party.options import PartyOptions

LID = Lid(
    id="fingers-party",
    title=words("You Are a Liar: Party rules"),
    pitch=words("One of you reads something unbelievable. The whole room points, or believes it."),
    seats=SEATS,
    lends_phones=True,
    has_guesses=True,
    options=PartyOptions,
    propose=lambda seats: {"laps": laps_for(seats)},
    minutes=lambda seats: minutes_for(seats, laps_for(seats)),
    suits=SEATS,
    minutes_with=lambda seats, chosen: minutes_for(seats, chosen.laps_at(seats)),
)
