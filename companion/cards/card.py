"""One card: a statement to read aloud, its pile, and what is said when it is turned over."""

import hashlib
import unicodedata
from collections.abc import Collection, Iterable

import msgspec

from companion.cards import limits
from companion.engine import Json

EASY_WORDS = 12
EASY_LETTERS = 8

_PLAIN_MARKS = tuple(zip("‘’“”–", "''\"\"-", strict=True))


class Card(msgspec.Struct, frozen=True, gc=False):
    """A Struct, since a big deck makes 20,000 at once."""

    statement: str
    truth: bool
    blurb: str = ""
    easy: bool | None = None
    """None leaves it to be judged from the words."""
    original: str = ""
    """A translation has its original's id, so that it is one card in both languages."""
    gap: str = ""
    """The words of an own TRUE card that Tall Tales leaves out."""
    writer: str = ""
    """The name of the guest who wrote it, and so knows the answer. In a game, one to a line."""

    @property
    def writers(self) -> list[str]:
        return self.writer.splitlines()

    @property
    def id(self) -> str:
        return self.original or id_of(self.statement)

    @property
    def is_easy(self) -> bool:
        """Could a young reader manage it?"""
        if self.easy is not None:
            return self.easy
        said = self.statement.split()
        return len(said) <= EASY_WORDS and all(
            sum(map(str.isalnum, word)) <= EASY_LETTERS for word in said
        )

    def as_json(self) -> Json:
        """As a deck file has it."""
        plain = {"statement": self.statement, "truth": self.truth, "blurb": self.blurb}
        optional = {"gap": self.gap, "writer": self.writer}
        return plain | {name: text for name, text in optional.items() if text}


def id_of(statement: str) -> str:
    """The same in every deck, whatever the capitals, spaces, quote marks or final stop."""
    plain = unicodedata.normalize("NFC", statement).casefold()
    for curly, straight in _PLAIN_MARKS:  # Several times quicker than `translate`.
        plain = plain.replace(curly, straight)
    said = " ".join(plain.split()).rstrip(".! ")
    return hashlib.blake2s(said.encode(), digest_size=8).hexdigest()


def around(statement: str, gap: str) -> tuple[str, str]:
    """The text on each side of a gap."""
    at = _places(statement, gap)[0]
    return statement[:at], statement[at + len(gap) :]


def is_gap_of(statement: str, gap: str) -> bool:
    """Words that occur twice would give themselves away, and something must be left to read."""
    is_once = 0 < len(gap) <= limits.GAP_LETTERS and len(_places(statement, gap)) == 1
    return is_once and any(map(str.isalnum, "".join(around(statement, gap))))


def _places(statement: str, gap: str) -> list[int]:
    """The “ten” of “often ten” is the word by itself."""
    found = [at for at in range(len(statement)) if statement.startswith(gap, at)]
    beside = {at: statement[at - 1 : at] + statement[at + len(gap) :][:1] for at in found}
    return [at for at in found if not any(map(str.isalnum, beside[at]))] or found


def pile_size(cards: Iterable[Card], truth: bool) -> int:
    return sum(card.truth == truth for card in cards)


def smaller_pile(cards: Collection[Card]) -> int:
    """How many can be dealt, whichever piles are asked for."""
    return min(pile_size(cards, True), pile_size(cards, False))
