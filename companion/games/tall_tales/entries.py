"""What comes unprompted: typed lies, applause, and the host's rulings."""

import msgspec

from companion.engine import Chance, Entry, Event, Refusal, Seat, moved_on, read
from companion.games.tall_tales import events as did
from companion.games.tall_tales import rules, wording
from companion.games.tall_tales.recording import after
from companion.games.tall_tales.state import Round, Tales


class InRound(msgspec.Struct, frozen=True, kw_only=True):
    round: int | None = None
    """So that what was typed for one story never lands in the next. None means this one."""

    def is_about(self, now: Round) -> bool:
        return self.round in (None, now.number)


class Typed(InRound, frozen=True):
    text: str


class Chosen(InRound, frozen=True):
    answer: int


class Strike(Chosen, frozen=True):
    is_struck: bool = True


class Hold(msgspec.Struct, frozen=True):
    is_held: bool


class Skip(msgspec.Struct, frozen=True):
    step: int


def enter(state: Tales, entry: Entry, chance: Chance) -> list[Event]:
    match entry.kind:
        case "lie":
            typed = read(Typed, entry.values)
            return rules.and_on(state, _lie(state, _writer(state, entry, typed), typed), chance)
        case "browse":
            seat = _writer(state, entry, read(InRound, entry.values))
            is_new = seat not in state.round.browsed
            return [did.Browsed(seat, rules.offers(state, seat))] if is_new else []
        case "speak":
            _player(state, entry)
            if not (state.is_asking and read(InRound, entry.values).is_about(state.round)):
                raise moved_on()
            return [] if state.round.is_spoken else [did.Spoken()]
        case "applaud":
            return _applaud(state, _player(state, entry), read(Chosen, entry.values))
        case "strike" | "hold" | "skip" if not entry.by_host:
            raise Refusal("forbidden", "Only the host can do that.")
        case "strike":
            return _strike(state, read(Strike, entry.values), chance)
        case "hold":
            return _hold(state, read(Hold, entry.values).is_held, chance)
        case "skip":
            if read(Skip, entry.values).step != state.decision or state.phase == "over":
                raise moved_on()
            return rules.move_on(state, chance)
    raise Refusal("invalid", "This game takes no such entry.")


def _lie(state: Tales, seat: Seat, typed: Typed) -> did.Lied:
    now, language = state.round, state.language
    said = wording.tidy(typed.text, language, state.rules.most_letters)
    if wording.is_nearly_true(said, now.tale, language):
        raise Refusal("invalid", "Shh! That is the truth, or very nearly. Now write a lie.")
    # Copying out a ready-made lie is still borrowing it.
    offered = {wording.gist(each, language) for each in now.browsed.get(seat, ())}
    return did.Lied(seat, said, is_borrowed=wording.gist(said, language) in offered)


def _applaud(state: Tales, seat: Seat, chosen: Chosen) -> list[Event]:
    """Applause for the truth is taken like any other, or a refusal would point it out."""
    now = _round_with(state, chosen)
    if state.phase == "over":
        raise moved_on()
    if seat in now.answers[chosen.answer].writers:
        raise Refusal("invalid", "You cannot applaud your own lie.")
    is_new = seat not in now.applause.get(chosen.answer, ())
    return [did.Applauded(seat, now.number, chosen.answer)] if is_new else []


def _strike(state: Tales, strike: Strike, chance: Chance) -> list[Event]:
    """Ballots stay as they are, so striking the truth looks the same and changes nothing."""
    now = _round_with(state, strike)
    if strike.is_struck == (strike.answer in now.struck):
        return []
    struck = did.Struck(now.number, strike.answer, strike.is_struck)
    is_on_show = state.phase == "unmasking" and now is state.round
    if is_on_show and now.unmasked[-1] == strike.answer:
        return [struck, *rules.move_on(after(state, [struck]), chance)]
    return [struck]


def _hold(state: Tales, is_held: bool, chance: Chance) -> list[Event]:
    """The reveal waits for a host who is reading the answers, however quickly the table picks."""
    if state.phase == "checking" and not is_held:
        return rules.move_on(state, chance)
    is_news = state.phase == "picking" and is_held != state.round.is_held
    return [did.Held(is_held)] if is_news else []


def _round_with(state: Tales, chosen: Chosen) -> Round:
    number = state.round.number if chosen.round is None else chosen.round
    for each in state.rounds:
        if each.number == number and chosen.answer in range(len(each.answers)):
            return each
    raise Refusal("invalid", "That round has no such answer.")


def _writer(state: Tales, entry: Entry, sent: InRound) -> Seat:
    """A typed lie may be changed until the ballots go out. A borrowed one is final."""
    seat, now = _player(state, entry), state.round
    has_borrowed = seat in now.lies and now.lies[seat].is_borrowed
    if state.phase != "writing" or not sent.is_about(now) or has_borrowed:
        raise moved_on()
    return seat


def _player(state: Tales, entry: Entry) -> Seat:
    if entry.seat is None or entry.seat not in state.seated:
        raise Refusal("forbidden", "Only a player in this game can do that.")
    return entry.seat
