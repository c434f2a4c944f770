"""About us, as the engine sees it. Each lap of Party rules begins with everyone writing."""

from collections.abc import Iterable, Sequence
from typing import Any

from msgspec.structs import replace

from companion.cards import Card
from companion.engine import (
    Action,
    Chance,
    Entry,
    Event,
    Guest,
    Json,
    Prompt,
    Seat,
    Shelf,
    Timer,
    read,
)
from companion.games.about_us import LID, WRITING_MINUTES, questions, writing
from companion.games.about_us import events as did
from companion.games.about_us.options import AboutUsOptions
from companion.games.about_us.state import AboutUs, opening, record
from companion.games.fingers_party import told
from companion.games.fingers_party.events import IN_PLAY, Hand, LapBegan
from companion.games.fingers_party.rules import EverybodyCalls, set_up
from companion.games.fingers_party.state import BeforeTheLap

BOTS_WAIT_SECONDS = 20
"""The first to finish starts the last call, so a quick bot would rush the people."""


class AboutUsGame(EverybodyCalls[AboutUs]):
    lid = LID
    events = (did.Gathered, did.Asked, did.Wrote, did.LastCall, did.Withdrawn, *IN_PLAY)

    def begin(
        self, guests: Sequence[Guest], options: Json, chance: Chance, shelf: Shelf
    ) -> list[Event]:
        chosen = read(AboutUsOptions, options)
        gathered = did.Gathered(
            set_up(guests, chosen, chance, shelf),
            writing.NUMBERS,
            questions.freshest_first(chosen.language, shelf, chance),
        )
        return self.open_with(gathered, guests, chance)

    def opening(self, event: Event) -> AboutUs:
        if not isinstance(event, did.Gathered):
            raise ValueError(f"a game cannot open with {type(event).__name__}")
        return opening(event)

    def evolve(self, state: AboutUs, event: Event) -> AboutUs:
        return record(state, event)

    def begin_lap(self, state: AboutUs, chance: Chance) -> list[Event]:
        began = LapBegan(state.lap + 1)
        return [began, *writing.ask(record(state, began), state.order)]

    def prompts(self, state: AboutUs, seat: Seat) -> list[Prompt]:
        if _is_writing(state) and state.may_write(seat):
            return [Prompt("borrow")]
        return super().prompts(state, seat)

    def decide(self, state: AboutUs, seat: Seat, action: Action, chance: Chance) -> list[Event]:
        if action.kind == "borrow":
            return self.then(state, did.Wrote(seat, None), chance)
        return super().decide(state, seat, action, chance)

    def enter(self, state: AboutUs, entry: Entry, chance: Chance) -> list[Event]:
        match entry.kind:
            case "swap":
                return writing.swap(state, entry)
            case "write":
                return self.then(state, writing.write(state, entry), chance)
        return super().enter(state, entry, chance)

    def hand_for(self, state: AboutUs, reader: Seat, chance: Chance) -> Hand | None:
        """Whoever has written nothing reads a card from the deck, so that nobody loses a turn."""
        if not (answers := state.written.get(reader)):
            return super().hand_for(state, reader, chance)
        truth = chance.happens(0.5)
        said, other = (answers.truth, answers.lie) if truth else (answers.lie, answers.truth)
        return Hand(reader, Card(said, truth, other), answers.question)

    def minutes(self, state: AboutUs) -> float:
        return super().minutes(state) + state.laps * WRITING_MINUTES

    def timer(self, state: AboutUs) -> Timer | None:
        if not (_is_writing(state) and state.numbers.calling_seconds):
            return super().timer(state)
        if _is_last_call(state):
            return Timer(state.writing.last_call_seconds)
        return Timer(state.writing.thinking_seconds, is_shown=False)

    def expire(self, state: AboutUs, chance: Chance) -> list[Event]:
        if _is_writing(state) and not _is_last_call(state):
            return [did.LastCall()]
        return super().expire(state, chance)

    def can_be_hurried(self, state: AboutUs) -> bool:
        return not _is_writing(state)

    def reseat(self, state: AboutUs, seat: Seat, guest: Guest) -> list[Event]:
        events = super().reseat(state, seat, guest)
        if guest.is_heir and seat in state.written:
            events.append(did.Withdrawn(seat))
        return events + writing.ask(state, [seat] if events and seat not in state.asked else [])

    def shelve(self, event: Event) -> Iterable[tuple[str, Any]]:
        if isinstance(event, did.Asked):
            return questions.asking(event.question)
        return super().shelve(event)

    def view(self, state: AboutUs) -> told.View:
        seen = super().view(state)
        return replace(seen, ready=sorted(state.written)) if _is_writing(state) else seen

    def secrets(self, state: AboutUs, seat: Seat) -> told.Secrets:
        known = super().secrets(state, seat)
        if not state.may_write(seat):
            return known
        question, most = state.asked[seat][-1].text, state.writing.most_characters
        return replace(known, sheet=told.Sheet(state.lap, question, state.swaps_left(seat), most))

    def bot_pause(self, state: AboutUs, seat: Seat) -> float:
        if _is_writing(state) and state.numbers.calling_seconds and not _is_last_call(state):
            return BOTS_WAIT_SECONDS
        return super().bot_pause(state, seat)


def _is_writing(state: AboutUs) -> bool:
    return isinstance(state.phase, BeforeTheLap)


def _is_last_call(state: AboutUs) -> bool:
    return state.is_last_call or bool(state.written)


GAME = AboutUsGame()
