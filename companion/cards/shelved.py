"""Hosts' decks on the shelf. A deck's cards lie apart from its summary, so listing is quick."""

from collections.abc import Iterable, Sequence, Set
from contextlib import suppress
from itertools import repeat
from typing import Any, TypeVar

from msgspec.structs import replace

from companion.cards import limits
from companion.cards.card import Card, id_of
from companion.cards.told import Appeal
from companion.engine import Json, Refusal, Shelf

T = TypeVar("T")

_SUMMARY = "deck/"
_CARDS = "deck-cards/"

Columns = dict[str, list[Any]]
"""A deck's cards, as one list for each field."""

Changes = list[tuple[str, Any]]
"""Labels and values to put on the shelf together. None removes a label."""


def in_columns(cards: Sequence[Card]) -> Columns:
    """Every room waits while a game starts, so all that is slow to work out is done here, once."""
    return {
        "id": [card.id for card in cards],
        "statement": [card.statement for card in cards],
        "truth": [card.truth for card in cards],
        "blurb": [card.blurb for card in cards],
        "easy": [card.is_easy for card in cards],
        "gap": [card.gap for card in cards],
        "writer": [card.writer for card in cards],
    }


def counts(cards: Columns) -> Json:
    played = _first_of_each(cards["id"], range(len(cards["id"]))).values()
    truths, gaps = (sum(bool(cards[field][at]) for at in played) for field in ("truth", "gap"))
    return {"truths": truths, "lies": len(played) - truths, "gaps": gaps}


def columns(shelf: Shelf, deck_id: str) -> Columns:
    deck: Columns | None = shelf.get(_CARDS + deck_id)
    if deck is None:
        raise _gone()
    # The first release kept neither.
    return {field: [""] * len(deck["id"]) for field in ("gap", "writer")} | deck


def on_shelf(shelf: Shelf, deck_id: str) -> dict[str, Card]:
    """A deck's cards by id, in the order that they were written."""
    return _by_id(columns(shelf, deck_id))


def to_play(shelf: Shelf, deck_id: str) -> dict[str, Card]:
    """The same, except that a statement which several guests wrote has them all as its writers."""
    cards = _by_id(deck := columns(shelf, deck_id))
    for card_id, writer in zip(deck["id"], deck["writer"], strict=True):
        if writer and writer not in (card := cards[card_id]).writers:
            cards[card_id] = replace(card, writer="\n".join([*card.writers, writer]))
    return cards


def _by_id(deck: Columns) -> dict[str, Card]:
    written = (deck[field] for field in ("statement", "truth", "blurb", "easy"))
    return _first_of_each(deck["id"], map(Card, *written, repeat(""), deck["gap"], deck["writer"]))


def piles_of(shelf: Shelf, deck_id: str, card_ids: Set[str]) -> list[bool]:
    """Whether it is TRUE, for each of these cards that the deck has."""
    if not card_ids:
        return []
    deck = columns(shelf, deck_id)
    truths = _first_of_each(deck["id"], deck["truth"])
    return [truths[each] for each in card_ids if each in truths]


def _first_of_each(ids: list[str], values: Iterable[T]) -> dict[str, T]:
    """Two guests may write the same statement, and neither may be told."""
    first: dict[str, T] = {}
    for card_id, value in zip(ids, values, strict=True):
        first.setdefault(card_id, value)
    return first


def summary(shelf: Shelf, deck_id: str) -> Json | None:
    found: Json | None = shelf.get(_SUMMARY + deck_id)
    return found


def appeal(shelf: Shelf, deck_id: str | None) -> Appeal | None:
    """What every screen may know of an open deck. Counts by pile would give a new card away."""
    with suppress(Refusal):  # A damaged deck must not keep the night shut.
        if deck_id and (deck := summary(shelf, deck_id)):
            cards, writers = deck.get("brought", 0), deck.get("writers", 0)
            return Appeal(deck["id"], deck.get("prompt", ""), cards, writers)
    return None


def summaries(shelf: Shelf) -> list[Json]:
    """Most recently changed first."""
    return [shelf.get(label) for label in reversed(shelf.labels(_SUMMARY))]


def adding(shelf: Shelf, summary: Json, cards: Columns) -> Changes:
    deck_id, kept = summary["id"], shelf.labels(_SUMMARY)
    if len(kept) >= limits.DECKS and _SUMMARY + deck_id not in kept:
        raise Refusal(
            "full", "There is room for {most} decks. Delete one first.", most=limits.DECKS
        )
    return [(_SUMMARY + deck_id, summary), (_CARDS + deck_id, cards)]


def relabelling(shelf: Shelf, deck_id: str, **texts: str) -> Changes:
    """A new name or prompt. The old one is erased."""
    if not (old := summary(shelf, deck_id)):
        raise _gone()
    label, new = _SUMMARY + deck_id, old | texts | {"is_edited": True}
    return [] if new == old else [(label, None), (label, new)]


def unedited_id(shelf: Shelf, deck_id: str) -> str:
    """A file that is brought again must not undo the work on the deck that came of it."""
    while (summary(shelf, deck_id) or {}).get("is_edited"):
        deck_id = id_of(deck_id)
    return deck_id


def removing(deck_id: str) -> Changes:
    return [(_SUMMARY + deck_id, None), (_CARDS + deck_id, None)]


def _gone() -> Refusal:
    return Refusal("invalid", "That deck is no longer here. Choose another.")
