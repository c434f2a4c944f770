"""A deck on the shelf, changed a card at a time.

Each card has a key, which stays while its words change. The screen makes it up, so a request that
is sent twice adds one card. A guest's keys begin with their pen, so they can reach no other card.
"""

import math
from collections.abc import Mapping
from typing import Annotated

import msgspec

from companion.cards import limits, memory, shelved
from companion.cards.card import Card, is_gap_of
from companion.cards.shelved import Changes
from companion.cards.tidying import FORMULA_ERROR, GUARD, tidy
from companion.cards.told import Entry, Page
from companion.engine import Json, Refusal, Shelf

PAGE = 20


class Typed(msgspec.Struct, frozen=True):
    statement: str
    truth: bool
    blurb: str = ""
    gap: str = ""
    writer: Annotated[str, msgspec.Meta(max_length=limits.WRITER_LETTERS)] = ""
    at: Annotated[int, msgspec.Meta(ge=0, le=limits.CARDS)] | None = None
    """Its place in the deck, to undo a deletion."""


def starting(shelf: Shelf, deck_id: str, name: str) -> Changes:
    if shelved.summary(shelf, deck_id):
        return []
    about = {"id": deck_id, "name": deck_name(name), "warnings": [], "is_edited": True}
    cards = shelved.in_columns([])
    return shelved.adding(shelf, about | shelved.counts(cards), cards)


def deck_name(typed: str) -> str:
    """A long one, such as a prompt, is cut between words."""
    if not (name := tidy(typed)):
        raise Refusal("invalid", "Give the deck a name.")
    start = name[: limits.NAME_LETTERS]
    return name if name == start else (start.rpartition(" ")[0] or start[:-1]) + "…"


def pen_of(key: str) -> str:
    """Empty for the host's own cards."""
    return key.rpartition(".")[0]


class Editing:
    """Each change is returned, for the caller to put on the shelf."""

    def __init__(self, shelf: Shelf, deck_id: str) -> None:
        self._shelf = shelf
        self._cards = shelved.columns(shelf, deck_id)
        self._keys: list[str] = self._cards.setdefault("key", list(self._cards["id"]))
        self.summary: Json = shelved.summary(shelf, deck_id) or {}

    def page(self, number: int, wanted: str, has_answers: bool) -> Page:
        """Newest first. A search looks only at what would be shown."""
        found = range(len(self._keys) - 1, -1, -1)
        words = tidy(wanted).casefold().split()
        places = [at for at in found if self._has(at, words, has_answers)] if words else found
        pages = max(1, math.ceil(len(places) / PAGE))
        number = min(max(number, 1), pages)
        retired = memory.retired(self._shelf)
        entries = [
            self._entry(at, retired) if has_answers else self._covered(at)
            for at in places[(number - 1) * PAGE : number * PAGE]
        ]
        return Page(entries, number, pages, len(places))

    def entry(self, key: str) -> Entry:
        if key not in self._keys:
            raise Refusal("invalid", "That card is no longer in the deck.")
        return self._entry(self._keys.index(key), set())

    def written_with(self, pen: str) -> Page:
        """Nothing here depends on anybody else's cards, not even a place in the deck."""
        fields = [self._cards[field] for field in ("statement", "truth", "blurb", "gap")]
        entries = [
            Entry(key.rpartition(".")[2], *(field[at] for field in fields))
            for at, key in enumerate(self._keys)
            if pen and pen_of(key) == pen
        ]
        return Page(entries[::-1], 1, 1, len(entries))

    def putting(self, key: str, typed: Typed) -> Changes:
        card, pen = _checked(typed), pen_of(key)
        # Only a writer's own cards count as repeats: a refusal would tell what another wrote.
        pairs = zip(self._keys, self._cards["id"], strict=True)
        own = [card_id for other, card_id in pairs if other != key and pen_of(other) == pen]
        if card.id in own:
            raise Refusal("invalid", "You already have a card that says that.")
        row = shelved.in_columns([card]) | {"key": [key]}
        if key in self._keys:
            at = self._keys.index(key)
            if all(self._cards[field][at] == value for field, (value,) in row.items()):
                return []
            for field, (value,) in row.items():
                self._cards[field][at] = value
            return self._saving(erases=True)
        self._check_room(pen, len(own))
        at = len(self._keys) if typed.at is None else typed.at
        for field, (value,) in row.items():
            self._cards[field].insert(at, value)
        return self._saving(erases=False)

    def removing(self, key: str) -> Changes:
        if key not in self._keys:
            return []
        at = self._keys.index(key)
        for column in self._cards.values():
            del column[at]
        return self._saving(erases=True)

    def signing(self, names: Mapping[str, str]) -> Changes:
        """Bring writers' names, given by pen, up to date."""
        pairs = zip(self._keys, self._cards["writer"], strict=True)
        writers = [names.get(pen_of(key), writer) for key, writer in pairs]
        if writers == self._cards["writer"]:
            return []
        self._cards["writer"] = writers
        return self._saving(erases=False)

    def _check_room(self, pen: str, own: int) -> None:
        if pen and own >= limits.CARDS_A_GUEST:
            raise Refusal(
                "full", "You can bring {most} cards. Delete one first.", most=limits.CARDS_A_GUEST
            )
        is_crowded = pen and self.summary.get("brought", 0) >= limits.GUESTS_CARDS
        if is_crowded or len(self._keys) >= limits.CARDS:
            raise Refusal("full", "This deck is full.")

    def _saving(self, erases: bool) -> Changes:
        pens = [pen for key in self._keys if (pen := pen_of(key))]
        # The warnings spoke of the file's rows, which are no longer the deck's.
        self.summary |= shelved.counts(self._cards) | {"warnings": [], "is_edited": True}
        self.summary |= {"brought": len(pens), "writers": len(set(pens))}
        old = shelved.removing(self.summary["id"]) if erases else []
        return old + shelved.adding(self._shelf, self.summary, self._cards)

    def _has(self, at: int, words: list[str], has_answers: bool) -> bool:
        cards = self._cards
        said = cards["statement"][at] if has_answers or not self._is_secret(at) else ""
        text = f"{said} {cards['writer'][at]} {cards['blurb'][at] * has_answers}".casefold()
        return all(word in text for word in words)

    def _is_secret(self, at: int) -> bool:
        """A guest's card is a surprise, and a statement holds the words of its own gap."""
        return bool(self._cards["writer"][at] or self._cards["gap"][at])

    def _covered(self, at: int) -> Entry:
        statement = None if self._is_secret(at) else self._cards["statement"][at]
        return Entry(self._keys[at], statement, writer=self._cards["writer"][at])

    def _entry(self, at: int, retired: set[str]) -> Entry:
        cards, card_id = self._cards, self._cards["id"][at]
        return Entry(
            self._keys[at],
            **{name: cards[name][at] for name in ("statement", "truth", "blurb", "gap", "writer")},
            at=at,
            is_retired=card_id in retired,
            is_repeat=cards["id"].index(card_id) < at,
        )


def _checked(typed: Typed) -> Card:
    statement, blurb, gap = map(_settled, (typed.statement, typed.blurb, typed.gap))
    if not statement:
        raise Refusal("invalid", "Write the statement first.")
    for text, most in ((statement, limits.STATEMENT_LETTERS), (blurb, limits.BLURB_LETTERS)):
        if len(text) > most:
            raise Refusal("invalid", "That is too long. Keep it to {most} letters.", most=most)
        if FORMULA_ERROR.fullmatch(text):
            raise Refusal(
                "invalid", "“{text}” is a spreadsheet's error. Put it another way.", text=text
            )
    if gap and not (typed.truth and is_gap_of(statement, gap)):
        raise Refusal(
            "invalid",
            "A gap is a few words that occur just once in a TRUE statement, and up to {most} letters.",  # noqa: E501
            most=limits.GAP_LETTERS,
        )
    return Card(statement, typed.truth, blurb, gap=gap, writer=_settled(typed.writer))


def _settled(text: str) -> str:
    """As an import would leave it, so that an export comes back unchanged."""
    while (tidier := GUARD.sub("", tidy(text).replace("\ufffd", ""))) != text:
        text = tidier
    return text
