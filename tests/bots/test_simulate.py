import json

import pytest

from companion.cli import main
from companion.commands import simulate
from companion.engine import Chance
from companion.games import LIDS, unbox


def test_wins_follow_the_bot_round_the_table_and_a_seed_repeats(capsys):
    command = "simulate mystery --bots easy,sharp,easy --games 6 --seed 4 --json"
    assert main(command.split()) == 0
    out, err = capsys.readouterr()
    result = json.loads(out)
    assert (result["games"], result["unfinished"], sum(result["wins"])) == (6, 0, 6)
    assert result["wins"][1] >= 4
    assert "6/6" in err
    again = [simulate._winners("mystery", ["easy", "sharp", "easy"], 4, n) for n in range(6)]
    assert [again.count([entry]) for entry in range(3)] == result["wins"]


@pytest.mark.parametrize("game", [name for name, lid in LIDS.items() if lid.has_bots])
def test_every_game_with_bots_can_be_played_out(game):
    assert simulate.play_out(unbox(game), ["easy", "sharp", "master"], Chance(1)).result


def test_a_game_that_drags_on_is_unfinished(monkeypatch):
    monkeypatch.setattr(simulate, "MOST_STEPS", 5)
    assert simulate._winners("mystery", ["easy", "easy"], 1, 0) is None


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("chess --bots easy,easy", "Choose one of: mystery, fingers"),
        ("mystery-box --bots easy,easy", "Bots cannot play"),
        ("mystery --bots easy,hard", "“hard” is not a level"),
        ("fingers --bots easy,easy", "3 to 12 bots, not 2"),
        ("mystery --bots easy,easy --games 0", "--games must be"),
    ],
)
def test_unusable_arguments(arguments, cause, capsys):
    assert main(["simulate", *arguments.split()]) == 2
    assert cause in capsys.readouterr().err
