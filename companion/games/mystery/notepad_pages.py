"""The pages that a detective may ask of a notepad, in the mystery or beside its box."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from companion import notepad
from companion.engine import Json, Question, Refusal, Seat, Told, read
from companion.games.mystery.cards import Card
from companion.games.mystery.cases.mansion import MANSION
from companion.notepad.told import Cleared

PAGES = ("notepad", "cleared", "why", "notes")


@dataclass(frozen=True)
class _Cell:
    card: Card
    place: int | Literal["envelope"]


def is_slow(kind: str, level: notepad.Help, *, fallible: bool = False) -> bool:
    """Whether the page may need the solver."""
    if kind not in ("notepad", "cleared", "why") or level == "pencil":
        return False
    return level == "detective" or kind == "why" or fallible


def page(
    question: Question,
    notes: notepad.Notes,
    level: notepad.Help,
    *,
    rooms: Sequence[Card] = (),
    fallible: bool = False,
) -> Told | Json:
    """One of `PAGES`."""
    seat = detective(question.seat)
    if question.kind == "notes":
        return notepad.write_notes(notes, question.names, usual=MANSION.deck)
    if question.kind == "cleared":
        return Cleared(notepad.cleared(notes, seat, level))
    if question.kind == "notepad":
        return notepad.sheet(notes, seat, level, rooms=rooms, fallible=fallible)
    cell = read(_Cell, question.values)
    if cell.card not in notes.cards or cell.place not in notes.places:
        raise Refusal("invalid", "The notepad has no such square.")
    # Otherwise asking why would give more help than the room has chosen.
    if level != "detective" and (level == "pencil" or not _is_ticked(notes, seat, cell)):
        raise Refusal("forbidden", "At this level of help, that is yours to work out.")
    return notepad.why(notes, seat, cell.card, cell.place)


def detective(seat: Seat | None) -> Seat:
    if seat is None:
        raise Refusal("forbidden", "Only a detective has a notepad.")
    return seat


def _is_ticked(notes: notepad.Notes, seat: Seat, cell: _Cell) -> bool:
    ticks = notepad.Ticks(notes, seat)
    if cell.place == "envelope":
        return cell.card in ticks.seen
    return ticks.cells[cell.card][cell.place] in ("has", "lacks")
