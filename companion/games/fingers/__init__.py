"""You Are a Liar."""

from companion.engine import Json, Lid, words
from companion.games.fingers.length import minutes, needs_few_readers, proposed_length
from companion.games.fingers.options import FingersOptions
from companion.games.fingers.scoring import SEATS


def _propose(seats: int) -> Json:
    few = {"few_readers": True} if needs_few_readers(seats) else {}
    return {"length": proposed_length(seats), **few}


LID = Lid(
    id="fingers",
    title=words("You Are a Liar"),
    pitch=words("Read out something unbelievable with a straight face. Catch liars to win."),
    seats=SEATS,
    lends_phones=True,
    has_guesses=True,
    options=FingersOptions,
    propose=_propose,
    minutes=lambda seats: minutes(proposed_length(seats), seats, needs_few_readers(seats)),
    minutes_with=lambda seats, chosen: chosen.minutes_at(seats),
)
