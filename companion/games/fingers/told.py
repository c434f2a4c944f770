"""What the screens are told: a view for each phase, a seat's secrets, and the story."""

from collections.abc import Sequence
from typing import Literal, get_args

from msgspec import UNSET, UnsetType

from companion import engine
from companion.cards.translating import Translation
from companion.engine import Seat, Told
from companion.games.fingers import scoring
from companion.games.fingers.events import Pile
from companion.games.fingers.length import FEW_READERS, minutes
from companion.games.fingers.options import Variant

__all__ = ["Line", "Secrets", "View"]


def _minutes(few_readers: bool) -> list[dict[str, int]]:
    return [
        {length: minutes(length, seats, few_readers) for length in get_args(scoring.Length)}
        for seats in scoring.SEATS
    ]


CONSTANTS = {
    "MINUTES": _minutes(few_readers=False),
    "MINUTES_WITH_FEW": _minutes(few_readers=True),
    "FEW_READERS": FEW_READERS,
    "FEWEST": scoring.SEATS.start,
}


class Card(Told, frozen=True):
    """One that has been read. The last three fields come when it is turned."""

    reader: Seat
    statement: str
    fingers: Sequence[Seat] | None
    """Who pointed. None until every verdict is in."""
    is_lie: bool | UnsetType = UNSET
    blurb: str | UnsetType = UNSET
    is_void: bool | UnsetType = UNSET


class Disputable(Told, frozen=True):
    round: int
    reader: Seat
    statement: str


class Election(Told, frozen=True):
    votes: int
    was_tied: bool


class Tally(Told, frozen=True):
    seat: Seat
    right: int
    wrong: int
    old: int


class Always(Told, frozen=True, kw_only=True, tag_field="phase"):
    variant: Variant
    seated: Sequence[Seat]
    scores: Sequence[int]
    centre: int | None
    """None when it never runs out."""
    round: int
    rounds: int | None
    leader: Seat | None
    """The guesser, or in "About us" the reader. None before the first round."""
    disputable: Sequence[Disputable]
    has_few_readers: bool
    language: str
    """Of the cards."""
    translation: Translation | None
    is_spoken: bool
    writer: str
    """These three are of the card on show: the one being judged, or the last to be turned."""
    election: Election | UnsetType = UNSET


class Voting(Always, frozen=True, tag="voting"):
    voters: Sequence[Seat]
    done: Sequence[Seat]


class Writing(Always, frozen=True, tag="writing"):
    done: Sequence[Seat]
    most: int


class Round(Always, frozen=True):
    leader: Seat
    readers: Sequence[Seat]
    guessers: Sequence[Seat]


class Choosing(Round, frozen=True, tag="choosing"): ...


class Reading(Round, frozen=True, tag="reading"):
    reader: Seat
    cards: Sequence[Card]
    done: Sequence[Seat]


class Judging(Reading, frozen=True, tag="judging"): ...


class Reveal(Round, frozen=True, tag="reveal"):
    turner: Seat
    turned: int
    cards: Sequence[Card]


class Scored(Reveal, frozen=True, tag="scored"):
    next: Seat | None
    tallies: Sequence[Tally]


class Over(Always, frozen=True, tag="over"):
    reason: Literal["played_out", "no_cards"]


View = Voting | Writing | Choosing | Reading | Judging | Reveal | Scored | Over


class Choice(Told, frozen=True):
    seat: Seat
    pile: Pile


class Mine(Told, frozen=True):
    statement: str
    is_lie: bool


class Secrets(Told, frozen=True):
    only_guesses: bool | UnsetType = UNSET
    """This seat has said that it will write nothing."""
    choices: Sequence[Choice] | UnsetType = UNSET
    mine: Mine | UnsetType = UNSET
    my_translation: Translation | UnsetType | None = UNSET
    wrote_it: bool | UnsetType = UNSET
    """The card being judged is by this seat's guest."""
    is_redealt: bool | UnsetType = UNSET
    """`mine` replaces a card that was retired."""


class Elected(engine.Line, frozen=True, tag="elected"):
    seat: Seat
    votes: int


class RoundBegan(engine.Line, frozen=True, tag="round"):
    round: int
    leader: Seat


class Dealt(engine.Line, frozen=True, tag="dealt"): ...


class ReadOut(engine.Line, frozen=True, tag="read"):
    reader: Seat
    statement: str


class Verdict(engine.Line, frozen=True, tag="verdict"):
    reader: Seat
    fingers: Sequence[Seat]


class Turned(engine.Line, frozen=True, tag="turned"):
    reader: Seat
    is_lie: bool
    fingers: Sequence[Seat]


class Counted(engine.Line, frozen=True, tag="scored"):
    scores: Sequence[int]


class Retired(engine.Line, frozen=True, tag="retired"):
    reader: Seat


class Withdrawn(Retired, frozen=True, tag="withdrawn"): ...


class Arrived(engine.Line, frozen=True, tag="arrived"):
    seat: Seat


class Left(Arrived, frozen=True, tag="left"): ...


class Ended(engine.Line, frozen=True, tag="ended"): ...


Line = (Elected | RoundBegan | Dealt | ReadOut | Verdict | Turned | Counted) | (
    Retired | Withdrawn | Arrived | Left | Ended
)
