"""Points, winners, and what the night's awards take from a game."""

from collections.abc import Iterator

from companion.cards.card import around
from companion.engine import Feats, Lie, Result, Seat
from companion.games.tall_tales.options import minutes
from companion.games.tall_tales.state import Round, Tales


def times(state: Tales, now: Round) -> int:
    return state.rules.last_round_times if now.number == len(state.tales) else 1


def for_truth(state: Tales, now: Round) -> int:
    return state.rules.truth_points * times(state, now)


def seen_by(now: Round, answer: int) -> int:
    """Whoever let the time run out may never have looked."""
    return sum(answer in now.ballots[seat] for seat in now.guesses)


def for_lie(state: Tales, now: Round, answer: int, writer: Seat) -> int:
    """By the share that it fooled, so that a lie is worth the same at a table of any size."""
    if writer in now.tellers:
        return 0
    points = state.rules.lie_points * len(now.pickers(answer)) / max(1, seen_by(now, answer))
    if now.lies[writer].is_borrowed:
        points *= state.rules.borrowed_share
    return int(points / 10 + 0.5) * 10 * times(state, now)


def gains(state: Tales) -> tuple[int, ...]:
    now, gained = state.round, [0] * len(state.scores)
    for finder in now.pickers(now.truth):
        gained[finder] += for_truth(state, now)
    for lie in now.standing_lies:
        for writer in now.answers[lie].writers:
            gained[writer] += for_lie(state, now, lie, writer)
    return tuple(gained)


def result(state: Tales) -> Result:
    """A leaver's points wait for them, but count only if they are back by the end."""
    scores = tuple(score if seat in state.seated else 0 for seat, score in enumerate(state.scores))
    winners = tuple(seat for seat in sorted(state.seated) if scores[seat] == max(scores) > 0)
    return Result(winners, scores=scores, minutes=minutes(len(state.seated), len(state.tales)))


def feats(state: Tales, seat: Seat) -> Feats:
    told = [
        (now, lie)
        for now in state.rounds
        for lie in now.standing_lies
        if seat in now.answers[lie].writers and seat not in now.tellers
    ]
    found = [now.picks[seat] == now.truth for now in state.rounds if seat in now.guesses]
    return Feats(
        fooled=sum(bool(now.pickers(lie)) for now, lie in told),
        caught=found.count(True),
        trusted=found.count(False),
        applauded=sum(now.claps(lie) for now, lie in told),
    )


def lies(state: Tales) -> Iterator[Lie]:
    for now in state.rounds:
        before, after = around(now.tale.card.statement, now.tale.gap)
        for lie in now.unmasked:
            answer, fooled = now.answers[lie], len(now.pickers(lie))
            if lie not in now.struck:
                is_own = not all(now.lies[writer].is_borrowed for writer in answer.writers)
                yield Lie(
                    answer.writers, answer.said, fooled, seen_by(now, lie), is_own, before, after
                )
