"""A seat's notepad, from the log and its own notes."""

from collections.abc import Iterator
from dataclasses import replace

from companion import notepad
from companion.engine import Json, Question, Refusal, Seat, Told
from companion.games.hybrid.mystery_box.happenings import Accusation, Challenge, Pass, Suggestion
from companion.games.hybrid.mystery_box.notes import Note, look
from companion.games.hybrid.mystery_box.state import MysteryBox
from companion.games.mystery import notepad_pages
from companion.games.mystery.cases.mansion import MANSION

HAND = "hand"
"""The `ref` of the cards that a seat was dealt. Every other fact's is its entry's id."""


def notepad_page(box: MysteryBox, question: Question) -> Told | Json:
    """The notepad counts players in turn order, which need not be the order of their seats."""
    seat = notepad_pages.detective(question.seat)
    if box.seating.seats < 2:
        raise Refusal("invalid", "Add the other players first.")
    order, names = box.seating.order, (*question.names, *box.seating.others)
    asked = replace(question, seat=order.index(seat), names=[names[s] for s in order])
    notes = notes_of(box, seat)
    return notepad_pages.page(asked, notes, box.help, rooms=MANSION.ring, fallible=True)


def notes_of(box: MysteryBox, seat: Seat) -> notepad.Notes:
    order = box.seating.order
    dealt = [notepad.Has(order.index(seat), card, ref=HAND) for card in box.pads[seat].hand or ()]
    since = [fact for entry in box.log for fact in _facts(box, entry, seat)]
    return notepad.Notes(
        MANSION.deck, tuple(box.seating.dealt[each] for each in order), (*dealt, *since)
    )


def _facts(box: MysteryBox, entry: int, me: Seat) -> Iterator[notepad.Fact]:
    happening, note = box.log[entry], box.note(me, entry) or Note()
    place = box.seating.order.index
    match happening:
        case Suggestion(seat, shown_by=shower):
            shown_by = None if shower is None else place(shower)
            seen = next(iter(note.cards), None)
            yield notepad.Suggestion(place(seat), happening.cards, shown_by, seen, ref=entry)
        case Accusation(seat, is_right=False):
            yield notepad.WrongAccusation(place(seat), happening.cards, ref=entry)
        case Challenge(_, int(liar), "lie", card):
            yield notepad.FaceUp(place(liar), card, ref=entry)
        case Pass():
            known = {place(me): note.gave, (place(me) - 1) % box.seating.seats: note.got}
            yield notepad.Pass({giver: card for giver, card in known.items() if card}, ref=entry)
        case _:
            _, holder = look(happening) or (None, None)
            for card in note.cards:
                if holder is None:
                    yield notepad.RoomCard(card, ref=entry)
                else:
                    yield notepad.Has(place(holder), card, ref=entry)
