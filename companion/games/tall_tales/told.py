"""What the screens of Tall Tales are told."""

from collections.abc import Sequence

from companion.cards.ours import Language
from companion.cards.translating import Translation
from companion.engine import Line, Told
from companion.games.tall_tales.state import Phase

__all__ = ["Lines", "Secrets", "View"]


class Story(Told, frozen=True):
    round: int
    before: str
    after: str
    """The words on each side of the gap."""


class Answer(Told, frozen=True):
    """The truth or a lie, with nothing to say which."""

    id: int
    text: str
    is_struck: bool


class Writer(Told, frozen=True):
    seat: int
    points: int
    is_borrowed: bool


class Lie(Told, frozen=True):
    id: int
    said: str
    writers: Sequence[Writer]
    """Empty for a ready-made lie that filled a ballot."""
    victims: Sequence[int]
    seen_by: int
    """How many had it on their ballot, and picked something."""
    applause: int


class Truth(Told, frozen=True):
    said: str
    blurb: str
    finders: Sequence[int]
    gains: Sequence[int]
    """By seat, for the whole round."""


class Recap(Told, frozen=True):
    """A round whose truth is out."""

    story: Story
    truth: Truth
    lies: Sequence[Lie]
    """The guests' own, those that fooled most first."""


class Favourite(Told, frozen=True):
    story: Story
    lie: Lie


class Mine(Told, frozen=True):
    lie: str | None
    is_borrowed: bool
    offers: Sequence[str]
    """The ready-made lies, once asked for. `borrow` takes a place in this list."""
    ballot: Sequence[int]
    picked: int | None
    applauded: Sequence[Sequence[int]]
    """The answers of each round so far."""


class Secrets(Told, frozen=True):
    mine: Mine
    wrote_it: bool


class View(Told, frozen=True):
    phase: Phase
    step: int
    is_timed: bool
    language: Language
    rounds: int
    is_double: bool
    truth_points: int
    lie_points: int
    """For a lie that fools all who see it."""
    most_letters: int
    story: Story
    seated: Sequence[int]
    scores: Sequence[int]
    done: Sequence[int]
    """Who has written, or picked."""
    answers: Sequence[Answer]
    """All of this round's, in alphabetical order."""
    turner: int | None
    unmasked: Lie | None
    recap: Recap | None
    """From its truth until the next round's ballots."""
    favourite: Favourite | None
    """The most applauded lie of the recap's round, and at the end, of the game."""
    is_spoken: bool
    translation: Translation | None
    """Only with the truth: until then, another language's words would hint at the gap."""
    writer: str
    """Of the story, if a guest brought it. Only with the truth."""


class RoundLine(Line, frozen=True, tag="round"):
    number: int


class PickingLine(Line, frozen=True, tag="picking"):
    pass


class LieLine(Line, frozen=True, tag="lie"):
    said: str
    writers: Sequence[int]
    victims: Sequence[int]


class TruthLine(Line, frozen=True, tag="truth"):
    said: str
    finders: Sequence[int]
    gains: Sequence[int]


class EndLine(Line, frozen=True, tag="end"):
    pass


Lines = RoundLine | PickingLine | LieLine | TruthLine | EndLine
