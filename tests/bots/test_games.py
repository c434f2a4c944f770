"""Whole games."""

import pytest

from companion.commands.simulate import play_out
from companion.engine import LEVELS, Chance, Guest, Match, MemoryShelf
from companion.games.mystery.events import Accused
from tests.mystery.table import GAME


def accusations(match):
    return [event.is_right for event in match.events if isinstance(event, Accused)]


@pytest.mark.parametrize("seats", GAME.lid.seats)
@pytest.mark.parametrize("level", ["easy", "sharp"])
def test_easy_and_sharp_finish_and_are_never_wrong(level, seats):
    assert accusations(play_out(GAME, [level] * seats, Chance(seats))) == [True]


@pytest.mark.parametrize("seats", [2, 6])
def test_masters_finish(seats):
    assert play_out(GAME, ["master"] * seats, Chance(seats)).result


@pytest.mark.parametrize(
    ("seats", "options"),
    [(2, {"room_cards": "corners"}), (3, {"peek_cards": 2}), (6, {"move_suggests": False})],
)
@pytest.mark.parametrize("level", LEVELS)
def test_a_bot_can_take_over_whatever_people_have_done(level, seats, options):
    """Twenty turns of nonsense empty some hands, and then all but the last seat accuse wildly."""
    chance = Chance(seats)
    match = Match.replay(GAME, GAME.begin([Guest()] * seats, options, chance, MemoryShelf()))
    for _ in range(3000):
        if match.result:
            break
        seat = chance.pick([seat for seat in range(seats) if match.prompts(seat)])
        prompts, is_late = match.prompts(seat), match.state.turn.number > 20
        if is_late and seat == seats - 1:
            action = GAME.bot(level, match.sight(seat), chance)
        else:
            wanted = [prompt for prompt in prompts if (prompt.kind == "accuse") == is_late]
            action = chance.pick(wanted or prompts).at_random(chance)
        match = match.after(match.decide(seat, action, chance))
    assert match.result.winners == (seats - 1,)


def test_each_level_beats_the_one_below():
    for better, worse in [("sharp", "easy"), ("master", "sharp")]:
        games = [play_out(GAME, [worse, better], Chance(seed)) for seed in range(7)]
        assert sum(game.result.winners == (1,) for game in games) >= 4
