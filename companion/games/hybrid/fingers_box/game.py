"""The scorekeeper as the engine sees it."""

from collections.abc import Mapping, Sequence

from companion.engine import (
    Chance,
    Entry,
    Event,
    Feats,
    Guest,
    Json,
    Match,
    Question,
    Result,
    Seat,
    Shelf,
    Told,
    read,
)
from companion.games.fingers import scoring
from companion.games.fingers.length import FEW_READERS, minutes
from companion.games.hybrid.beside_box import BesideBox
from companion.games.hybrid.fingers_box import LID, BoxOptions, recording, told, view
from companion.games.hybrid.fingers_box.entries import ENTRIES
from companion.games.hybrid.fingers_box.events import EVENTS, Arrived, Left, Opened, Reseated
from companion.games.hybrid.fingers_box.state import FingersBox
from companion.games.hybrid.fingers_box.tally import tally
from companion.games.hybrid.writing import check_room_for_change, check_writer


class FingersBoxGame(BesideBox[FingersBox]):
    lid = LID
    events = EVENTS
    tellings = told.TELLINGS

    def begin(
        self, guests: Sequence[Guest], options: Json, chance: Chance, shelf: Shelf
    ) -> list[Event]:
        chosen, has_phone = read(BoxOptions, options), tuple(guest.has_phone for guest in guests)
        most_readers = FEW_READERS if chosen.few_readers else None
        return [Opened(chosen.length_at(len(guests)), has_phone, scoring.RULES, most_readers)]

    def opening(self, event: Event) -> FingersBox:
        return recording.opening(event)

    def evolve(self, state: FingersBox, event: Event) -> FingersBox:
        return recording.evolve(state, event)

    def enter(self, state: FingersBox, entry: Entry, chance: Chance) -> list[Event]:
        if entry.kind not in ENTRIES:
            return super().enter(state, entry, chance)
        check_writer(entry)
        check_room_for_change(state.changes)
        return ENTRIES[entry.kind](state, entry)

    def arrive(self, state: FingersBox, guest: Guest) -> list[Event]:
        return [Arrived(len(state.has_phone), guest.has_phone)] if tally(state).has_room else []

    def leave(self, state: FingersBox, seat: Seat, chance: Chance) -> list[Event]:
        return [Left(seat)]

    def reseat(self, state: FingersBox, seat: Seat, guest: Guest) -> list[Event]:
        now = tally(state)
        is_news = guest.has_phone != state.has_phone[seat] if seat in now.seated else now.has_room
        return [Reseated(seat, guest.has_phone)] if is_news else []

    def result(self, state: FingersBox) -> Result | None:
        now = tally(state)
        if not now.is_over:
            return None
        winners = scoring.winners(now.seated, now.scores)
        lasts = minutes(state.length, state.founders, few_readers=state.most_readers is not None)
        return Result(winners, scores=tuple(now.scores), minutes=lasts)

    def view(self, state: FingersBox) -> Told:
        return view.view(state)

    def answer(self, question: Question) -> Told | Json:
        if question.kind != "rounds":
            return super().answer(question)
        return view.rounds(self.as_known_to(question))

    def feats(self, events: Sequence[Event]) -> Mapping[Seat, Feats]:
        """Nobody records the cards that were let go, so only catches are known."""
        caught = tally(Match.replay(self, events).state).caught
        return {seat: Feats(caught=count) for seat, count in enumerate(caught)}


GAME = FingersBoxGame()
