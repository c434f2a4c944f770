"""The mystery as the engine sees it."""

from collections.abc import Mapping, Sequence

import msgspec

from companion.engine import (
    Action,
    Chance,
    Entry,
    Event,
    Feats,
    Game,
    Guest,
    Json,
    Level,
    Prompt,
    Question,
    Result,
    Seat,
    Shelf,
    Sight,
    Timer,
    Told,
    read,
)
from companion.games.mystery import (
    LID,
    bots,
    hunches,
    length,
    notepad_pages,
    notes,
    phases,
    recording,
    replay,
    sidelines,
    story,
    told,
    view,
)
from companion.games.mystery.cards import by_kind
from companion.games.mystery.events import EVENTS, Dealt
from companion.games.mystery.options import MysteryOptions
from companion.games.mystery.own.shelved import case_called
from companion.games.mystery.rules import choices, claiming, setting_up
from companion.games.mystery.state import Mystery

# Seconds to take in what led to each phase: the Liar button's drama needs longest.
_PAUSES: dict[type, float] = {
    phases.Showing: 3.0,
    phases.LiarWindow: 3.5,
    phases.Forfeiting: 5.0,
    phases.PickingBlind: 4.0,
}
_USUAL_PAUSE = 2.0


class MysteryGame(Game[Mystery]):
    lid = LID
    events = EVENTS

    def begin(
        self, guests: Sequence[Guest], options: Json, chance: Chance, shelf: Shelf
    ) -> list[Event]:
        chosen = read(MysteryOptions, options)
        case = case_called(shelf, chosen.case)
        return setting_up.set_up(guests, case, chosen.rules.cleaned(case), chance)

    def opening(self, event: Event) -> Mystery:
        if not isinstance(event, Dealt):
            raise ValueError(f"a mystery cannot open with {type(event).__name__}")
        return recording.opening(event)

    def evolve(self, state: Mystery, event: Event) -> Mystery:
        return recording.evolve(state, event)

    def decision(self, state: Mystery) -> int:
        return state.decision

    def prompts(self, state: Mystery, seat: Seat) -> list[Prompt]:
        return choices.prompts(state, seat)

    def decide(self, state: Mystery, seat: Seat, action: Action, chance: Chance) -> list[Event]:
        return choices.decide(state, seat, action, chance)

    def enter(self, state: Mystery, entry: Entry, chance: Chance) -> list[Event]:
        if entry.kind == "hunch":
            return hunches.have(state, entry)
        return super().enter(state, entry, chance)

    def result(self, state: Mystery) -> Result | None:
        if not isinstance(state.phase, phases.Over):
            return None
        winners = () if state.phase.winner is None else (state.phase.winner,)
        merits = tuple(hunches.merit(state, seat) for seat in state.seats)
        minutes = length.minutes(state.case, len(state.seats))
        details = {"envelope": by_kind(state.envelope)}
        return Result(winners, details, merits=merits, minutes=minutes)

    def view(self, state: Mystery) -> told.View:
        return view.on_the_table(state)

    def secrets(self, state: Mystery, seat: Seat) -> told.Secrets:
        return view.in_private(state, seat)

    def tell(self, event: Event, seat: Seat | None) -> told.Line | None:
        return story.tell(event, seat)

    def answer(self, question: Question) -> Told | Json:
        if question.kind == "case":
            return story.Story(question.history).case
        if question.kind in notepad_pages.PAGES:
            return notes.answer(question)
        return replay.answer(question) if question.kind == "replay" else super().answer(question)

    def is_slow(self, question: Question) -> bool:
        if question.kind == "replay":
            return question.afterwards is not None
        level = msgspec.convert(question.view, told.View).options.help
        return notepad_pages.is_slow(question.kind, level)

    def timer(self, state: Mystery) -> Timer | None:
        seconds = state.options.challenge_seconds
        return Timer(seconds) if seconds and isinstance(state.phase, phases.LiarWindow) else None

    def can_be_hurried(self, state: Mystery) -> bool:
        # The window has a timer of its own, and nobody is made to call a friend a liar.
        return not isinstance(state.phase, phases.LiarWindow)

    def expire(self, state: Mystery, chance: Chance) -> list[Event]:
        if not isinstance(state.phase, phases.LiarWindow):
            return []
        return claiming.let_stand(state, state.phase.action, chance)

    def bot(self, level: Level, sight: Sight, chance: Chance) -> Action:
        return bots.play(level, sight, chance)

    def bot_pause(self, state: Mystery, seat: Seat) -> float:
        return _PAUSES.get(type(state.phase), _USUAL_PAUSE)

    def guesses(self, state: Mystery, seat: Seat | None) -> Mapping[str, Prompt]:
        return sidelines.guesses(state, seat)

    def truths(self, events: Sequence[Event]) -> Mapping[str, Json]:
        return sidelines.truths(events)

    def feats(self, events: Sequence[Event]) -> Mapping[Seat, Feats]:
        return sidelines.feats(events)


GAME = MysteryGame()
