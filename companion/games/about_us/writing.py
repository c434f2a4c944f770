"""Being asked a question, swapping it, and answering it twice."""

from collections.abc import Iterable
from dataclasses import dataclass

from companion.cards.truth_and_lie import truth_and_lie
from companion.engine import Entry, Event, Refusal, Seat, moved_on, read
from companion.games.about_us import events as did
from companion.games.about_us.state import AboutUs

# The last call and a reading add up to less than a minute: the longest that a quick writer waits.
NUMBERS = did.WritingNumbers(
    most_characters=100, swaps=5, thinking_seconds=60, last_call_seconds=40
)


@dataclass(frozen=True)
class Swap:
    question: str


@dataclass(frozen=True)
class Typed:
    truth: str
    lie: str
    question: str | None = None
    """The one that was on the screen, or "" for writing freely. None is the one they hold."""


def ask(state: AboutUs, seats: Iterable[Seat]) -> list[Event]:
    """Each gets the next question that nobody is holding."""
    held = {questions[-1] for questions in state.asked.values()}
    free = (question for question in state.questions if question not in held)
    return [did.Asked(seat, question) for seat, question in zip(seats, free, strict=False)]


def swap(state: AboutUs, entry: Entry) -> list[Event]:
    seat = _writer(state, entry)
    if read(Swap, entry.values).question != state.asked[seat][-1].text:
        raise moved_on()
    if not state.swaps_left(seat):
        raise Refusal("invalid", "That was your last swap. You can still write about anything.")
    return ask(state, [seat])


def write(state: AboutUs, entry: Entry) -> did.Wrote:
    seat, typed = _writer(state, entry), read(Typed, entry.values)
    held = state.asked[seat][-1].text
    if typed.question not in (None, "", held):
        raise Refusal("invalid", "Your question has changed. Look at it again.")
    truth, lie = truth_and_lie(typed.truth, typed.lie, state.writing.most_characters)
    return did.Wrote(seat, did.Answers("" if typed.question == "" else held, truth, lie))


def _writer(state: AboutUs, entry: Entry) -> Seat:
    if entry.seat is None or entry.seat not in state.order:
        raise Refusal("forbidden", "Only a player in this game can do that.")
    if not state.may_write(entry.seat):
        raise moved_on()
    return entry.seat
