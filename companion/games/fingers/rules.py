"""Who may do what, and where each action leads."""

from dataclasses import dataclass

from companion.cards.card import smaller_pile
from companion.engine import (
    Action,
    Chance,
    Entry,
    Event,
    Guest,
    Prompt,
    Refusal,
    Seat,
    Timer,
    moved_on,
    read,
)
from companion.games.fingers import about_us, rounds
from companion.games.fingers import events as did
from companion.games.fingers.recording import after
from companion.games.fingers.reveal import Dispute, retire, turn_card
from companion.games.fingers.scoring import SEATS, laps_finished
from companion.games.fingers.state import (
    Choosing,
    Fingers,
    Hand,
    Over,
    Reading,
    Reveal,
    Voting,
    Writing,
)
from companion.games.fingers.vote import count_votes

IDLE_REVEAL_SECONDS = 60


@dataclass(frozen=True)
class Speak:
    round: int


def prompt(state: Fingers, seat: Seat) -> Prompt | None:
    if seat not in state.seated:
        return None
    match state.phase:
        case Voting(voters, votes) if seat in voters and seat not in votes:
            return Prompt("vote", {"seat": [other for other in voters if other != seat]})
        case Writing() if seat not in state.written:
            return Prompt("pass")
        case Choosing(readers, _, choices) as choosing if seat in readers and seat not in choices:
            if rounds.must_lie(choosing):
                return Prompt("choose", {"pile": ["lie"]}, withdrawn=[{"pile": "true"}])
            return Prompt("choose", {"pile": did.PILES})
        case Reading(current=Hand(reader, is_read=False)) if seat == reader:
            return Prompt("read")
        case Reading(_, guessers, given, current=Hand(is_read=True)):
            if seat in guessers and seat not in given:
                return Prompt("judge", {"verdict": ["finger", "trust"]})
        case Reveal(is_scored=is_scored) if seat == state.turner:
            return Prompt("next" if is_scored else "turn")
    return None


def decide(state: Fingers, seat: Seat, action: Action, chance: Chance) -> list[Event]:
    match state.phase:
        case Voting():
            return _then(state, did.Voted(seat, action.values["seat"]), chance)
        case Writing():
            return _then(state, did.Wrote(seat, ()), chance)
        case Choosing() as choosing:
            return rounds.choose(state, choosing, seat, action.values["pile"])
        case Reading(current=Hand(card=card, is_read=False)):
            return [did.ReadOut(seat, card.statement)]
        case Reading():
            return rounds.judge(state, seat, action.values["verdict"] == "finger")
    return move_on(state, chance)


def timer(state: Fingers) -> Timer | None:
    match state.phase:
        case _ if not state.challenge_seconds:
            return None
        case Reading(current=Hand(is_read=True)) if state.is_about_us:
            return Timer(state.challenge_seconds)
        case Reveal():
            return Timer(IDLE_REVEAL_SECONDS, is_shown=False)
    return None


def move_on(state: Fingers, chance: Chance) -> list[Event]:
    """Take the next step without waiting for anyone else."""
    match state.phase:
        case Voting() as voting:
            return count_votes(state, voting, chance)
        case Writing():
            return about_us.start_reading(state, chance)
        case Reading():
            return rounds.carry_on(state, out_of_time=True)
        case Reveal(is_scored=False) as reveal:
            return turn_card(state, reveal)
    return rounds.next_round(state, chance)


def enter(state: Fingers, entry: Entry, chance: Chance) -> list[Event]:
    match entry.kind:
        case "skip" | "retire" if not entry.by_host:
            raise Refusal("forbidden", "Only the host can do that.")
        case "retire":
            return retire(state, read(Dispute, entry.values), chance)
        case "skip":
            if not isinstance(state.phase, Voting | Writing):
                raise Refusal("stale", "The first round has already begun.")
            if not state.leaders:
                raise Refusal("invalid", "Nobody has written anything yet.")
            return move_on(state, chance)
        case "speak":
            return _speak(state, entry.seat, read(Speak, entry.values))
        case "write":
            wrote = about_us.write(_writer(state, entry), read(about_us.Statements, entry.values))
            return _then(state, wrote, chance)
        case "reconsider":
            seat = _writer(state, entry)
            if state.written.get(seat) != ():
                raise moved_on()
            return [did.Reconsidered(seat)]
    raise Refusal("invalid", "This game takes no such entry.")


def _speak(state: Fingers, seat: Seat | None, speak: Speak) -> list[Event]:
    match state.phase:
        case Reading(current=Hand(reader, card, is_read=False)):
            if (reader, state.round) == (seat, speak.round):
                return [did.ReadOut(reader, card.statement, is_spoken=True)]
    raise moved_on()


def _writer(state: Fingers, entry: Entry) -> Seat:
    if entry.seat is None or entry.seat not in state.seated:
        raise Refusal("forbidden", "Only a player in this game can do that.")
    if not isinstance(state.phase, Writing):
        raise Refusal("stale", "The first round has already begun.")
    return entry.seat


def arrive(state: Fingers, guest: Guest) -> list[Event]:
    return _sit_down(state, len(state.scores), guest, turns=0)


def reseat(state: Fingers, seat: Seat, guest: Guest) -> list[Event]:
    if seat not in state.seated:
        return _sit_down(state, seat, guest, state.turns[seat])
    if isinstance(state.phase, Over):
        return []
    is_changed = guest.is_young != (seat in state.young)
    marked = [did.MarkedYoung(seat, guest.is_young)] if is_changed else []
    return [*marked, *state.writers.signing(seat, guest)]


def _sit_down(state: Fingers, seat: Seat, guest: Guest, turns: int) -> list[Event]:
    has_cards = state.is_about_us or smaller_pile(state.stock) >= len(state.seated)
    if isinstance(state.phase, Over) or len(state.seated) + 1 not in SEATS or not has_cards:
        return []
    missed = laps_finished(state.seated, state.turns)
    return [
        did.Arrived(seat, guest.is_young, max(turns, missed)),
        *state.writers.signing(seat, guest),
    ]


def leave(state: Fingers, seat: Seat, chance: Chance) -> list[Event]:
    if isinstance(state.phase, Over) or seat not in state.seated:
        return []
    if len(state.seated) - 1 not in SEATS:
        return []
    left = did.Left(seat)
    state = after(state, left)
    match state.phase:
        case Choosing() | Reading() if seat == state.leader:
            return [left, *rounds.next_round(state, chance)]
        case Choosing(readers) if seat in readers:
            # Always afresh: going on only when some LIE was left would tell the guesser so.
            return [left, *rounds.begin_round(state, state.round, state.leader, chance)]
        case Reading():
            return [left, *rounds.go_on_without(state, chance)]
    return [left, *_once_all_are_in(state, chance)]


def _then(state: Fingers, event: Event, chance: Chance) -> list[Event]:
    return [event, *_once_all_are_in(after(state, event), chance)]


def _once_all_are_in(state: Fingers, chance: Chance) -> list[Event]:
    match state.phase:
        case Voting(voters) if len(voters) < 2:
            return move_on(state, chance)
        case Voting() | Writing() if not any(prompt(state, seat) for seat in state.seated):
            return move_on(state, chance)
    return []
