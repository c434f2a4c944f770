"""The lobby and the night's scoreboard take a game's length from the same options."""

import pytest

from companion.engine import Chance, Guest, Match, MemoryShelf, read
from companion.games import unbox
from tests.transcripts import fingers_box


def next_events(match, seats, chance):
    if not match.game.lid.has_bots:
        return fingers_box.move(match, chance)[1]
    for seat in range(seats):
        if prompts := match.prompts(seat):
            return match.decide(seat, prompts[0].at_random(chance), chance)
    return match.game.expire(match.state, chance)


@pytest.mark.parametrize(
    ("game_id", "options"),
    [
        ("fingers", {"length": "once"}),
        ("fingers", {"variant": "about_us", "length": "twice"}),
        ("fingers-box", {"length": "once"}),
        ("fingers-party", {"laps": 1}),
        ("about-us", {"laps": 1}),
        ("tall-tales", {"rounds": 2}),
    ],
)
def test_a_game_counts_for_as_long_as_the_lobby_said_that_it_would_last(game_id, options):
    game, chance, seats = unbox(game_id), Chance(1), 3
    match = Match.replay(game, game.begin([Guest()] * seats, options, chance, MemoryShelf()))
    while not match.result:
        match = match.after(next_events(match, seats, chance))
    said = game.lid.minutes_with(seats, read(game.lid.options, options))
    assert said != game.lid.minutes(seats)
    assert match.result.minutes == pytest.approx(said)
