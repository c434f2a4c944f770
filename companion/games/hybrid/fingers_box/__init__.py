"""The score, beside the You Are a Liar box."""

from companion.engine import Lid, words
from companion.games.fingers.scoring import SEATS

LID = Lid(
    id="fingers-box",
    title=words("You Are a Liar, with your box"),
    pitch=words("Read the real cards, and let the app keep the score."),
    seats=SEATS,
    has_bots=False,
)
