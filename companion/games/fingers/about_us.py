"""The variant in which the guests write the cards: one truth and one lie about themselves."""

from dataclasses import dataclass

from companion.cards import Card
from companion.cards.truth_and_lie import truth_and_lie
from companion.engine import Chance, Event, Seat
from companion.games.fingers.events import Ended, Wrote
from companion.games.fingers.rounds import begin_round
from companion.games.fingers.state import Fingers

MOST_CHARACTERS = 140


@dataclass(frozen=True)
class Statements:
    truth: str
    lie: str


def write(seat: Seat, statements: Statements) -> Wrote:
    truth, lie = truth_and_lie(statements.truth, statements.lie, MOST_CHARACTERS)
    return Wrote(seat, (Card(truth, True), Card(lie, False)))


def start_reading(state: Fingers, chance: Chance) -> list[Event]:
    if not state.leaders:
        return [Ended("no_cards")]
    return begin_round(state, 1, chance.pick(state.leaders), chance)
