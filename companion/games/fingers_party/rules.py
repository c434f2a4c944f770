"""Reading, calling and turning, which are the same wherever the cards come from."""

from abc import ABC
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import reduce
from typing import Any

from companion.cards import memory
from companion.cards.card import smaller_pile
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
    moved_on,
    read,
)
from companion.games.fingers_party import bots, piles, recording, scoring, story, told
from companion.games.fingers_party import events as did
from companion.games.fingers_party.length import SEATS, minutes_for
from companion.games.fingers_party.options import PartyOptions
from companion.games.fingers_party.state import AnyParty, Calling, FaceUp, Over, Party, Reading
from companion.games.fingers_party.view import secrets, view

VERDICTS = {"verdict": ("finger", "trust")}


@dataclass(frozen=True)
class Numbered:
    """Names the card that is meant."""

    number: int


@dataclass(frozen=True)
class Skip:
    """It names the step to end, so that a late tap cannot end the next."""

    number: int
    phase: told.Phase


def set_up(
    guests: Sequence[Guest], options: PartyOptions, chance: Chance, shelf: Shelf
) -> did.Began:
    if len(guests) not in SEATS:
        raise Refusal("invalid", "This game is for 3 to 32 players.")
    order, laps = chance.shuffled(range(len(guests))), options.laps_at(len(guests))
    supply = piles.stock_up(options, len(guests), laps, chance, shelf)
    return did.Began(
        order=order,
        young=tuple(seat for seat, guest in enumerate(guests) if guest.is_young),
        laps=laps,
        numbers=scoring.numbers(options.challenge_seconds),
        language=options.language,
        stock=supply.cards,
        own=len(supply.own),
    )


class EverybodyCalls(Game[AnyParty], ABC):
    def open_with(self, first: Event, guests: Sequence[Guest], chance: Chance) -> list[Event]:
        state = self.opening(first)
        signed = state.writers.signing_all(guests)
        return [first, *signed, *self.begin_lap(reduce(self.evolve, signed, state), chance)]

    def evolve(self, state: AnyParty, event: Event) -> AnyParty:
        return recording.record(state, event)

    def decision(self, state: AnyParty) -> int:
        return state.decision

    def prompts(self, state: AnyParty, seat: Seat) -> list[Prompt]:
        match state.phase:
            case Reading(hand) if seat == hand.reader:
                return [Prompt("read")]
            case Calling() if state.may_call(seat):
                kinds = ["call"] if seat in state.were_sure else ["call", "sure"]
                return [Prompt(kind, VERDICTS) for kind in kinds]
            case FaceUp(hand) if seat == _moves_on(state, hand.reader):
                return [Prompt("next")]
        return []

    def decide(self, state: AnyParty, seat: Seat, action: Action, chance: Chance) -> list[Event]:
        if not isinstance(state.phase, Calling):
            return self.move_on(state, chance)
        call = did.Call(seat, action.values["verdict"] == "finger", is_sure=action.kind == "sure")
        return self.then(state, did.Called(call), chance)

    def result(self, state: AnyParty) -> Result | None:
        if not isinstance(state.phase, Over):
            return None
        # A leaver's score is kept only in case they come back.
        scores = tuple(each if seat in state.order else 0 for seat, each in enumerate(state.scores))
        winners = tuple(seat for seat, each in enumerate(scores) if each == max(scores) > 0)
        return Result(winners, scores=scores, minutes=self.minutes(state))

    def minutes(self, state: AnyParty) -> float:
        return minutes_for(state.planned // state.laps, state.laps)

    # From one step to the next

    def timer(self, state: AnyParty) -> Timer | None:
        match state.phase:
            case _ if not state.numbers.calling_seconds:
                return None
            case Reading():
                return Timer(state.numbers.reading_seconds)
            case Calling():
                return Timer(state.numbers.calling_seconds)
            case FaceUp():
                return Timer(state.numbers.turned_seconds, is_shown=False)
        return None

    def expire(self, state: AnyParty, chance: Chance) -> list[Event]:
        return self.move_on(state, chance)

    def move_on(self, state: AnyParty, chance: Chance) -> list[Event]:
        """Take the next step without waiting for anyone else."""
        match state.phase:
            case Reading(hand):
                return [did.ReadOut(hand.reader, hand.card.statement, hand.question)]
            case Calling() as calling:
                return [scoring.turn(state, calling)]
        return self.next_card(state, chance)

    def then(self, state: AnyParty, event: Event, chance: Chance) -> list[Event]:
        """The event, and the next step if it leaves nobody to wait for."""
        state = self.evolve(state, event)
        if any(self.prompts(state, seat) for seat in state.order):
            return [event]
        is_unread = isinstance(state.phase, Reading)
        return [event, *(self.next_card if is_unread else self.move_on)(state, chance)]

    def next_card(self, state: AnyParty, chance: Chance) -> list[Event]:
        if (reader := state.next_reader) is not None:
            hand = self.hand_for(state, reader, chance)
            return [did.Dealt(hand) if hand else did.Ended("no_cards")]
        if state.lap == state.laps or state.turned >= state.planned:
            return [did.Ended("played_out")]
        return self.begin_lap(state, chance)

    def begin_lap(self, state: AnyParty, chance: Chance) -> list[Event]:
        # No card comes twice, and an empty pile would give the toss away.
        if smaller_pile(state.stock) < len(state.order):
            return [did.Ended("no_cards")]
        return self.then(state, did.LapBegan(state.lap + 1), chance)

    def hand_for(self, state: AnyParty, reader: Seat, chance: Chance) -> did.Hand | None:
        truth = piles.toss(state, reader, chance)
        return None if truth is None else did.Hand(reader, piles.draw(state, reader, truth))

    # The host's rulings, and a reader who wants help

    def enter(self, state: AnyParty, entry: Entry, chance: Chance) -> list[Event]:
        match entry.kind:
            case "retire" | "skip" if not entry.by_host:
                raise Refusal("forbidden", "Only the host can do that.")
            case "retire":
                number = read(Numbered, entry.values).number
                if not state.last or state.last.number != number or state.is_last_retired:
                    raise Refusal("stale", "That card is no longer face up on the table.")
                return [did.Retired(number, state.last.hand)]
            case "skip":
                seen = view(state)
                if read(Skip, entry.values) != Skip(seen.number, seen.phase) or self.result(state):
                    raise moved_on()
                return self.move_on(state, chance)
            case "speak":
                is_current = read(Numbered, entry.values).number == state.turned + 1
                match state.phase:
                    case Reading(did.Hand(reader, card, question)) if (
                        is_current and reader == entry.seat
                    ):
                        return [did.ReadOut(reader, card.statement, question, is_spoken=True)]
                raise moved_on()
        return super().enter(state, entry, chance)

    def shelve(self, event: Event) -> Iterable[tuple[str, Any]]:
        match event:
            # Not at the deal: the count of unseen cards in each pile would tell the host which.
            case did.Turned(hand=did.Hand(card=card, question=None)):
                return memory.seeing([card])
            case did.Retired(hand=did.Hand(card=card, question=None)):
                return memory.retiring(card)
        return ()

    # Coming and going

    def arrive(self, state: AnyParty, guest: Guest) -> list[Event]:
        return self.reseat(state, len(state.scores), guest)

    def reseat(self, state: AnyParty, seat: Seat, guest: Guest) -> list[Event]:
        if isinstance(state.phase, Over):
            return []
        signed = state.writers.signing(seat, guest)
        if seat not in state.order:
            has_room = len(state.order) + 1 in SEATS
            return [did.Arrived(seat, guest.is_young), *signed] if has_room else []
        is_changed = guest.is_young != (seat in state.young)
        return [did.MarkedYoung(seat, guest.is_young), *signed] if is_changed else signed

    def leave(self, state: AnyParty, seat: Seat, chance: Chance) -> list[Event]:
        if self.result(state) or seat not in state.order or len(state.order) - 1 not in SEATS:
            return []
        return self.then(state, did.Left(seat), chance)

    # Who knows what

    def view(self, state: AnyParty) -> told.View:
        return view(state)

    def secrets(self, state: AnyParty, seat: Seat) -> told.Secrets:
        return secrets(state, seat)

    def tell(self, event: Event, seat: Seat | None) -> told.Lines | None:
        return story.tell(event)

    def waits_in_secret(self, state: AnyParty) -> bool:
        return isinstance(state.phase, Calling)

    # Bots, onlookers and the night's scoreboard

    def bot(self, level: Level, sight: Sight, chance: Chance) -> Action:
        return bots.act(level, sight, chance)

    def bot_pause(self, state: AnyParty, seat: Seat) -> float:
        return bots.pause(state)

    def guesses(self, state: AnyParty, seat: Seat | None) -> Mapping[str, Prompt]:
        if seat is not None or not isinstance(state.phase, Calling):
            return {}
        if state.writers.may_be_watching(state.phase.hand.card, state.order):
            return {}
        return {str(state.turned + 1): Prompt("call", VERDICTS)}

    def truths(self, events: Sequence[Event]) -> Mapping[str, Json]:
        return story.truths(events)

    def feats(self, events: Sequence[Event]) -> Mapping[Seat, Feats]:
        return story.feats(events)

    def lies(self, events: Sequence[Event]) -> Iterable[Lie]:
        return story.lies(events)


def _moves_on(state: Party, reader: Seat) -> Seat:
    return reader if reader in state.order else state.order[0]
