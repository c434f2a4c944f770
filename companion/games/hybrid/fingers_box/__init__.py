"""The score, beside the You Are a Liar box."""

from companion.engine import Lid, Options, words
from companion.games.fingers.length import default_length, minutes, propose, proposed_minutes
from companion.games.fingers.scoring import SEATS, Length


class BoxOptions(Options, frozen=True, kw_only=True):
    length: Length | None = None
    few_readers: bool = False

    def length_at(self, seats: int) -> Length:
        return self.length or default_length(seats)


LID = Lid(
    id="fingers-box",
    title=words("You Are a Liar, with your box"),
    pitch=words("Read the real cards, and let the app keep the score."),
    seats=SEATS,
    has_bots=False,
    options=BoxOptions,
    propose=propose,
    minutes=proposed_minutes,
    minutes_with=lambda seats, chosen: minutes(chosen.length_at(seats), seats, chosen.few_readers),
)
