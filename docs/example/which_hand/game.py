"""The rules. The one secret is which hand holds the coin."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from companion.engine import (
    Action,
    Chance,
    Event,
    Game,
    Guest,
    Json,
    Options,
    Prompt,
    Result,
    Seat,
    Shelf,
    read,
)
from companion.games.which_hand import LID

HANDS = ("left", "right")


@dataclass(frozen=True)
class Began(Event):
    hider: Seat
    guesser: Seat


@dataclass(frozen=True)
class Hid(Event):
    hand: str


@dataclass(frozen=True)
class Guessed(Event):
    hand: str


@dataclass(frozen=True)
class Fists:
    hider: Seat
    guesser: Seat
    coin: str | None = None
    guess: str | None = None


class WhichHandGame(Game[Fists]):
    lid = LID
    events = (Began, Hid, Guessed)

    def begin(
        self, guests: Sequence[Guest], options: Json, chance: Chance, shelf: Shelf
    ) -> list[Event]:
        read(Options, options)  # Refuses any that this game does not have.
        hider, guesser, *_ = chance.shuffled(range(len(guests)))
        return [Began(hider, guesser)]

    def opening(self, event: Event) -> Fists:
        assert isinstance(event, Began)
        return Fists(event.hider, event.guesser)

    def evolve(self, state: Fists, event: Event) -> Fists:
        match event:
            case Hid(hand):
                return replace(state, coin=hand)
            case Guessed(hand):
                return replace(state, guess=hand)
        raise ValueError(f"{event} cannot happen here")

    def decision(self, state: Fists) -> int:
        return (state.coin is not None) + (state.guess is not None)

    def prompts(self, state: Fists, seat: Seat) -> list[Prompt]:
        if not state.coin and seat == state.hider:
            return [Prompt("hide", {"hand": HANDS})]
        if state.coin and not state.guess and seat == state.guesser:
            return [Prompt("guess", {"hand": HANDS})]
        return []

    def decide(self, state: Fists, seat: Seat, action: Action, chance: Chance) -> list[Event]:
        hand = action.values["hand"]
        return [Hid(hand) if action.kind == "hide" else Guessed(hand)]

    def result(self, state: Fists) -> Result | None:
        if not state.guess:
            return None
        return Result((state.guesser if state.guess == state.coin else state.hider,))

    def view(self, state: Fists) -> Json:
        seen: Json = {"hider": state.hider, "is_hidden": state.coin is not None}
        if state.guess:
            seen["coin"] = state.coin
        return seen

    def secrets(self, state: Fists, seat: Seat) -> Json:
        return {"coin": state.coin} if seat == state.hider else {}

    def tell(self, event: Event, seat: Seat | None) -> Json | None:
        match event:
            case Hid():
                return {"type": "hid"}  # Everybody is told that, and nobody where.
            case Guessed(hand):
                return {"type": "guessed", "hand": hand}
        return None


GAME = WhichHandGame()
