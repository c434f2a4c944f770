"""The manual's example, dropped into a copy of the project and played on the real server."""

import re
import subprocess
import sys

import pytest

from companion.games import LIDS
from tests.example.dropping_in import PAGE, with_the_example


@pytest.fixture
def server(serve, tmp_path):
    return serve(cwd=with_the_example(tmp_path / "project"))


def started(host, phones):
    """The hider and the guesser of a new game."""
    seq = host.do("start", game="which-hand")["seq"]
    for phone in phones:
        phone.wait_until(lambda phone=phone: phone.frame["seq"] >= seq)
    return sorted(phones, key=lambda phone: not phone.prompt("hide"))


def test_the_example_is_not_in_the_lobby():
    assert "which-hand" not in LIDS


def test_the_coin_stays_secret_through_a_power_cut_until_it_is_found(server):
    host, phones = server.party("Ana", "Ben")
    hider, guesser = started(host, phones)
    seq = hider.act("hide", hand="left")["seq"]
    assert hider.view["coin"] == "left"
    for other in (host, guesser):
        other.wait_until(lambda other=other: other.frame["seq"] >= seq)
        assert other.view == {"hider": hider.frame["me"]["seat"], "is_hidden": True}
        assert other.ask("history") == {"lines": [{"type": "hid", "n": 0}]}

    server.restart()
    returned = server.connect()
    returned.do("resume", token=guesser.token)
    returned.act("guess", hand="left")
    assert returned.frame["result"]["winners"] == [guesser.player]
    assert returned.view["coin"] == "left"


def test_bots_can_play_it_unasked(server):
    host, _ = server.party()
    host.do("configure", bot_pace=0)
    bots = [host.do("add_bot", level="easy")["player"] for _ in range(2)]
    host.do("start", game="which-hand")
    host.wait_until(lambda: host.frame["result"])
    [winner] = host.frame["result"]["winners"]
    assert winner in bots


def test_the_pages_commands_make_the_transcript_and_the_night_that_the_tests_ask_for(tmp_path):
    project = with_the_example(tmp_path / "project")
    commands = re.findall(r"`\.venv/bin/python ([^`]+)`", PAGE.replace("<id>", "which-hand"))
    for command in (*commands, "-m pytest -q tests/saves tests/transcripts"):
        ran = subprocess.run(
            [sys.executable, *command.split()], cwd=project, capture_output=True, text=True
        )
        assert ran.returncode == 0, ran.stdout + ran.stderr
    assert list(project.glob("tests/saves/*-which-hand.sqlite3"))
    assert (project / "tests/transcripts/which-hand.txt").exists()
