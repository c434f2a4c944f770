"""What holds for every command that prints."""

import os
import subprocess
import sys

import pytest

from tests.support.server import ROOT


@pytest.mark.parametrize(
    "command",
    ["deck check", "deck check --json", "simulate mystery --bots easy,easy --games 1 --seed 1"],
)
def test_a_reader_that_stops_early_gets_no_traceback(command, monkeypatch):
    monkeypatch.delenv("PYTHONUNBUFFERED", raising=False)
    reading, writing = os.pipe()
    os.close(reading)
    with os.fdopen(writing, "wb") as pipe:
        line = [sys.executable, "-m", "companion", *command.split()]
        ended = subprocess.run(line, cwd=ROOT, stdout=pipe, stderr=subprocess.PIPE, check=False)
    assert ended.returncode == 1
    assert b"Error" not in ended.stderr
