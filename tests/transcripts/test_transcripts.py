import pytest

from companion.games import LIDS, unbox
from tests.transcripts.rewrite import path_of, transcript


@pytest.mark.parametrize("name", LIDS)
def test_the_game_plays_as_its_transcript_says(name):
    path = path_of(unbox(name))
    remedy = f"run `python -m tests.transcripts.rewrite {name}` and read the diff"
    assert path.exists(), f"{name} has no transcript: {remedy}"
    assert transcript(unbox(name)) == path.read_text(encoding="utf-8"), (
        f"if this is meant, {remedy}"
    )
