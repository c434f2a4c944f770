"""You Are a Liar, as the engine sees it."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from companion.cards.supply import Supply
from companion.cards.writers import Writers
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
    Lie,
    Prompt,
    Refusal,
    Result,
    Seat,
    Shelf,
    Sight,
    Timer,
    read,
)
from companion.games.fingers import LID, bots, piles, recording, rules, scoring, story, told
from companion.games.fingers.events import EVENTS, Began
from companion.games.fingers.length import ABOUT_US_MINUTES, FEW_READERS, minutes
from companion.games.fingers.options import FingersOptions
from companion.games.fingers.state import Choosing, Fingers, Over, Reading, Writing
from companion.games.fingers.view import secrets, view


class FingersGame(Game[Fingers]):
    lid = LID
    events = EVENTS

    def begin(
        self, guests: Sequence[Guest], options: Json, chance: Chance, shelf: Shelf
    ) -> list[Event]:
        chosen = read(FingersOptions, options)
        seats = len(guests)
        if seats not in LID.seats:
            raise Refusal("invalid", "You Are a Liar is for 3 to 12 players.")
        is_about_us = chosen.variant == "about_us"
        length = chosen.length_at(seats)
        supply = (
            Supply((), (), ())
            if is_about_us
            else piles.stock_up(chosen, length, seats, chance, shelf)
        )
        began = Began(
            seats,
            young=tuple(seat for seat, guest in enumerate(guests) if guest.is_young),
            variant=chosen.variant,
            length=length,
            is_dealt=chosen.dealt,
            challenge_seconds=chosen.challenge_seconds,
            stock=supply.cards,
            rules=scoring.RULES,
            own=len(supply.own),
            language=chosen.language,
            most_readers=FEW_READERS if chosen.few_readers else None,
        )
        return [began, *Writers.of(began.stock).signing_all(guests)]

    def opening(self, event: Event) -> Fingers:
        if not isinstance(event, Began):
            raise ValueError(f"a game cannot open with {type(event).__name__}")
        return recording.opening(event)

    def evolve(self, state: Fingers, event: Event) -> Fingers:
        return recording.after(state, event)

    def decision(self, state: Fingers) -> int:
        return state.decision

    def prompts(self, state: Fingers, seat: Seat) -> list[Prompt]:
        prompt = rules.prompt(state, seat)
        return [prompt] if prompt else []

    def decide(self, state: Fingers, seat: Seat, action: Action, chance: Chance) -> list[Event]:
        return rules.decide(state, seat, action, chance)

    def result(self, state: Fingers) -> Result | None:
        if not isinstance(state.phase, Over):
            return None
        winners = scoring.winners(state.seated, state.scores) if state.round else ()
        few_readers = state.most_readers is not None
        lasts = (
            ABOUT_US_MINUTES
            if state.is_about_us
            else minutes(state.length, len(state.scores), few_readers)
        )
        return Result(winners, scores=state.scores, minutes=lasts)

    def view(self, state: Fingers) -> told.View:
        return view(state)

    def secrets(self, state: Fingers, seat: Seat) -> told.Secrets:
        return secrets(state, seat)

    def tell(self, event: Event, seat: Seat | None) -> told.Line | None:
        return story.tell(event)

    def waits_in_secret(self, state: Fingers) -> bool:
        # The last to choose may have been made to lie, so the order is a secret.
        return isinstance(state.phase, Choosing)

    def keeps_phone(self, state: Fingers, seat: Seat) -> bool:
        has_secrets = isinstance(state.phase, Choosing | Reading) and not state.is_about_us
        return has_secrets and seat == state.leader

    def timer(self, state: Fingers) -> Timer | None:
        return rules.timer(state)

    def can_be_hurried(self, state: Fingers) -> bool:
        return not isinstance(state.phase, Writing)

    def expire(self, state: Fingers, chance: Chance) -> list[Event]:
        return rules.move_on(state, chance)

    def enter(self, state: Fingers, entry: Entry, chance: Chance) -> list[Event]:
        return rules.enter(state, entry, chance)

    def arrive(self, state: Fingers, guest: Guest) -> list[Event]:
        return rules.arrive(state, guest)

    def leave(self, state: Fingers, seat: Seat, chance: Chance) -> list[Event]:
        return rules.leave(state, seat, chance)

    def reseat(self, state: Fingers, seat: Seat, guest: Guest) -> list[Event]:
        return rules.reseat(state, seat, guest)

    def shelve(self, event: Event) -> Iterable[tuple[str, Any]]:
        return piles.shelve(event)

    def bot(self, level: Level, sight: Sight, chance: Chance) -> Action:
        return bots.act(level, sight, chance)

    def bot_pause(self, state: Fingers, seat: Seat) -> float:
        return bots.pause(state)

    def guesses(self, state: Fingers, seat: Seat | None) -> Mapping[str, Prompt]:
        return story.guesses(state) if seat is None else {}

    def truths(self, events: Sequence[Event]) -> Mapping[str, Json]:
        return story.truths(events)

    def feats(self, events: Sequence[Event]) -> Mapping[Seat, Feats]:
        return story.feats(events)

    def lies(self, events: Sequence[Event]) -> Iterable[Lie]:
        return story.lies(events)


GAME = FingersGame()
