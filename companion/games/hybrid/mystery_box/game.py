"""The notepads and the Liar button as the engine sees them."""

from collections.abc import Mapping, Sequence

import msgspec

from companion.engine import (
    Chance,
    Entry,
    Event,
    Feats,
    Guest,
    Json,
    Match,
    Prompt,
    Question,
    Result,
    Seat,
    Shelf,
    Told,
    read,
)
from companion.games.hybrid.beside_box import BesideBox
from companion.games.hybrid.mystery_box import LID, BoxOptions, pages, recording, told, view
from companion.games.hybrid.mystery_box.events import EVENTS, Opened
from companion.games.hybrid.mystery_box.private_entries import PRIVATE
from companion.games.hybrid.mystery_box.seating import seat_table
from companion.games.hybrid.mystery_box.shared_entries import SHARED
from companion.games.hybrid.mystery_box.standing import standing
from companion.games.hybrid.mystery_box.state import MysteryBox
from companion.games.hybrid.writing import check_room_for_change, check_writer
from companion.games.mystery import notepad_pages
from companion.games.mystery.cards import by_kind
from companion.games.mystery.cases.mansion import MANSION
from companion.games.mystery.naming import Naming
from companion.games.mystery.sidelines import WHODUNIT


class MysteryBoxGame(BesideBox[MysteryBox]):
    lid = LID
    events = EVENTS
    tellings = told.TELLINGS

    def begin(
        self, guests: Sequence[Guest], options: Json, chance: Chance, shelf: Shelf
    ) -> list[Event]:
        chosen = read(BoxOptions, options).cleaned(MANSION)
        seating = seat_table(len(guests), chosen.others)
        all_have_phones = seating.seats == sum(guest.has_phone for guest in guests) > 1
        naming = Naming(edition=chosen.edition, mrs_white=chosen.mrs_white, names=chosen.names)
        level = chosen.help or ("assistant" if all_have_phones else "pencil")
        return [Opened(naming, level, seating)]

    def opening(self, event: Event) -> MysteryBox:
        return recording.opening(event)

    def evolve(self, state: MysteryBox, event: Event) -> MysteryBox:
        return recording.evolve(state, event)

    def enter(self, state: MysteryBox, entry: Entry, chance: Chance) -> list[Event]:
        if entry.kind in SHARED:
            check_writer(entry)
            check_room_for_change(state.changes)
            return SHARED[entry.kind](state, entry)
        if entry.kind not in PRIVATE:
            return super().enter(state, entry, chance)
        seat = notepad_pages.detective(entry.seat)
        check_room_for_change(state.pads[seat].changes)
        return PRIVATE[entry.kind](state, seat, entry.values)

    def outsiders(self, state: MysteryBox) -> Sequence[str]:
        return state.seating.others

    def result(self, state: MysteryBox) -> Result | None:
        now = standing(state)
        if now.solution is None:
            return Result((), {"winner": None, "envelope": None}) if now.is_over else None
        winner = now.solution.seat
        # Somebody who is not in the room can win the game, but has no line on its scoreboard.
        winners = (winner,) if winner < len(state.pads) else ()
        return Result(winners, {"winner": winner, "envelope": by_kind(now.solution.cards)})

    def view(self, state: MysteryBox) -> Told:
        return view.view(state)

    def secrets(self, state: MysteryBox, seat: Seat) -> Told:
        return view.secrets(state, seat)

    def answer(self, question: Question) -> Told | Json:
        if question.kind == "log":
            box = self.as_known_to(question)
            return told.Log([view.line(box, entry, question.seat) for entry in box.log])
        if question.kind in notepad_pages.PAGES:
            return pages.notepad_page(self.as_known_to(question), question)
        return super().answer(question)

    def is_slow(self, question: Question) -> bool:
        level = msgspec.convert(question.view, told.View).help
        return notepad_pages.is_slow(question.kind, level, fallible=True)

    def guesses(self, state: MysteryBox, seat: Seat | None) -> Mapping[str, Prompt]:
        """Not lie or truth: the real card is turned before anyone records it."""
        is_open = seat is None and not standing(state).is_over
        return {WHODUNIT: Prompt("whodunit", MANSION.kinds)} if is_open else {}

    def truths(self, events: Sequence[Event]) -> Mapping[str, Json]:
        solution = standing(Match.replay(self, events).state).solution
        return {} if solution is None else {WHODUNIT: by_kind(solution.cards)}

    def feats(self, events: Sequence[Event]) -> Mapping[Seat, Feats]:
        """An unchallenged card stays face down, so only catches are known."""
        box = Match.replay(self, events).state
        caught = standing(box).caught
        return {seat: Feats(caught=caught[seat]) for seat in range(len(box.pads))}


GAME = MysteryBoxGame()
