"""You Are a Liar."""

from companion.engine import Lid, words
from companion.games.fingers.length import propose, proposed_minutes
from companion.games.fingers.options import FingersOptions
from companion.games.fingers.scoring import SEATS

LID = Lid(
    id="fingers",
    title=words("You Are a Liar"),
    pitch=words("Read out something unbelievable with a straight face. Catch liars to win."),
    seats=SEATS,
    lends_phones=True,
    has_guesses=True,
    options=FingersOptions,
    propose=propose,
    minutes=proposed_minutes,
    minutes_with=lambda seats, chosen: chosen.minutes_at(seats),
)
