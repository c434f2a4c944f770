"""Which Hand? One player hides a coin, and another guesses where."""

from companion.engine import Lid, words

LID = Lid(
    id="which-hand",
    title=words("Which Hand?"),
    pitch=words("Hide a coin, and keep a straight face."),
    seats=range(2, 7),
)
