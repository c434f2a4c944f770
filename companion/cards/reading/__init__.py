"""A host's file as a grid, what each column seems to hold, and the deck that would come of it."""

import re
from collections.abc import Iterator

import msgspec
from msgspec.structs import replace

from companion.cards import limits
from companion.cards.card import Card, is_gap_of
from companion.cards.reading import objects, text, workbook
from companion.cards.reading.checking import cards_of
from companion.cards.reading.columns import Proposal
from companion.cards.reading.rows import Row, unreadable
from companion.cards.reading.tables import cut
from companion.cards.told import Choices, Notice
from companion.charsets import UNICODE, charset_of
from companion.engine import Refusal, words

OLD_ENCODINGS = "cp1252 mac-roman cp850 iso8859-15 cp1250 cp1251 cp1253 cp1255 cp1256 cp932 gb18030 cp949 cp950".split()  # noqa: E501, SIM905
_DOCUMENTS = (b"{\\rtf", b"<?xml", b"<html", b"<!DOCTYPE")
# Rows copied from a chat or a web page may bring Markdown's code fence with them.
_FENCED = re.compile(r"```\w*(\n.*)```", re.DOTALL)
_GUESSED = words(
    "The file does not say how its letters are stored, so it was read as {encoding}. If accents look wrong, save it as xlsx or CSV UTF-8."  # noqa: E501
)
_SPILT = words(
    "Row {row} has more cells than the header. Put quote marks round any text with a comma or semicolon in it."  # noqa: E501
)
_BOTH = words(
    "Row {first} and row {second} have the same statement, once as TRUE and once as a LIE. Remove one."  # noqa: E501
)
_BAD_GAPS = words("These rows have a gap that cannot be played, so it was left out: {rows}.")
_TITLE = words("Everything above row {row} was taken for a title.")


class Deck(msgspec.Struct):
    cards: tuple[Card, ...]
    warnings: tuple[Notice, ...] = ()


def read_deck(file: bytes) -> Deck:
    """With nobody to ask, a doubt is a refusal."""
    return Reading(file, Choices()).deck()


class Reading:
    def __init__(self, file: bytes, choices: Choices) -> None:
        limits.check_file_size(len(file))
        self.encoding, self._may_spill, self._choices = "", False, choices
        tables = [t for name, rows in self._sheets(file).items() if rows for t in cut(name, rows)]
        self.proposals = [
            Proposal(table.headed(choices.headed.get(n, bool(table.header))))
            for n, table in enumerate(table for table in tables if table.rows)
        ]
        # Beside sheets that are plainly of cards, the others are notes.
        best = max((proposal.rank for proposal in self.proposals), default=0)
        for n, proposal in enumerate(self.proposals):
            if proposal.rank < best:
                proposal.meanings = dict.fromkeys(proposal.meanings, "unused")
            chosen = choices.meanings.get(n, {})
            proposal.meanings |= {c: chosen[c] for c in proposal.cells if c in chosen}

    def _sheets(self, file: bytes) -> dict[str, list[Row]]:
        if file.startswith((workbook.ZIP, workbook.XLS)):
            return workbook.read_sheets(file)
        seen = file.replace(b"\x1b", b" ")  # A terminal's colours would make it look binary.
        if not (found := charset_of(seen, OLD_ENCODINGS)) or file.startswith(_DOCUMENTS):
            raise unreadable()
        if found not in UNICODE:
            chosen = self._choices.encoding
            found = self.encoding = chosen if chosen in OLD_ENCODINGS else found
        said = re.sub("\r\n?", "\n", file.decode(found, "replace").lstrip("\ufeff"))
        said = fenced[1] if (fenced := _FENCED.fullmatch(said.strip())) else said
        if objects.OPENING.match(said):
            return {"": objects.read_rows(said)}
        rows, self._may_spill = text.read_rows(said)
        return {"": rows}

    def deck(self) -> Deck:
        used = [p for p in self.proposals if {*p.meanings.values()} != {"unused"}]
        cards: dict[str, tuple[str, Card]] = {}
        repeats, blanks, gaps = list[str](), list[str](), list[str]()
        for place, card in (each for p in used or self.proposals for each in self._cards(p)):
            if card is None:
                blanks.append(place)
                continue
            if card.gap and not (card.truth and is_gap_of(card.statement, card.gap)):
                card = replace(card, gap="")
                gaps.append(place)
            first, earlier = cards.setdefault(card_id := card.id, (place, card))
            if earlier.truth != card.truth:
                raise Refusal("invalid", _BOTH, first=first, second=place)
            if earlier is not card:
                repeats.append(place)
                cards[card_id] = first, replace(earlier, blurb=earlier.blurb or card.blurb)
            if len(cards) > limits.CARDS:
                raise Refusal(
                    "invalid",
                    "Row {row}: a deck can have at most {most} cards. Split it in two.",
                    row=place,
                    most=limits.CARDS,
                )
        if not (deck := tuple(card for _, card in cards.values())):
            raise Refusal(
                "invalid", "There are no cards here. Each row needs a statement and TRUE or LIE."
            )
        unplayed = _told(_BAD_GAPS, "rows", gaps)
        return Deck(deck, (*self._guesses(used), *_left_out(deck, repeats, blanks), *unplayed))

    def _cards(self, proposal: Proposal) -> Iterator[tuple[str, Card | None]]:
        table = proposal.table
        titles = table.header.cells if table.header and self._may_spill else []
        for row in table.rows if sum(map(bool, titles)) > 1 else ():
            if any(row.cells[len(titles) :]):
                raise Refusal("invalid", _SPILT, row=row.place)
        if "" in proposal.meanings.values():
            raise proposal.doubt
        return cards_of(table, proposal.meanings)

    def _guesses(self, used: list[Proposal]) -> Iterator[Notice]:
        if self.encoding and not self._choices.encoding:
            yield Notice(_GUESSED, {"encoding": self.encoding})
        sheets = [*dict.fromkeys(p.table.sheet for p in used)]
        others = [p.table.sheet for p in self.proposals if p.table.sheet not in sheets]
        yield from _told(words("These sheets were not used: {sheets}."), "sheets", others)
        if sheets[1:]:
            yield from _told(words("These sheets were put together: {sheets}."), "sheets", sheets)
        for p in used:
            spare = [*map(p.table.label, p.free())]
            yield from _told(words("These columns were not used: {columns}."), "columns", spare)
            if not p.is_named and (p.table.header or "blurb" in p.meanings.values()):
                said = [p.table.label(n) for n in p.meanings if p.meanings[n] == "statement"]
                yield from _told(words("The statements are from column {column}."), "column", said)
            if p.table.had_title:
                yield Notice(_TITLE, {"row": p.table.top})


def _left_out(deck: tuple[Card, ...], repeats: list[str], blanks: list[str]) -> Iterator[Notice]:
    yield from _told(words("Repeated rows were left out: {rows}."), "rows", repeats)
    yield from _told(words("Rows with no statement were left out: {rows}."), "rows", blanks)
    if len({card.truth for card in deck}) == 1:
        yield Notice(words("All the cards are in one pile, so ours will make the other."), {})


def _told(key: str, name: str, things: list[str]) -> list[Notice]:
    more = f" (+{len(things) - 8})" if things[8:] else ""
    return [Notice(key, {name: ", ".join(things[:8]) + more})] if things else []
