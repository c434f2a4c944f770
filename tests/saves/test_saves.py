import json
import random
import shutil
from contextlib import closing
from types import SimpleNamespace

import pytest

from companion.engine import Chance
from companion.games import LIDS
from companion.rooms.door import Door
from companion.rooms.house import House
from companion.rooms.store import Store
from companion.rooms.store.database import FORMAT
from tests.saves.fields import saved_fields
from tests.saves.make import FOLDER, fingerprint, has_a_night, listed_fields
from tests.support.guest import play_at_random
from tests.support.party import KEY, HandClock, Screen

SAVES = sorted(FOLDER.glob("*.sqlite3"))


def test_every_game_and_every_format_has_a_night():
    assert all(map(has_a_night, LIDS))
    assert {int(save.stem.split("-")[1]) for save in SAVES} == set(range(1, FORMAT + 1))


def test_no_saved_name_has_gone_and_old_saves_need_no_new_one():
    then, now = listed_fields(), saved_fields()
    assert not then - now.keys(), "saves hold these: keep them, or make a new format"
    needed = [path for path in now.keys() - then if now[path] and path.rpartition(".")[0] in then]
    assert not needed, "old saves lack these: give them defaults, or make a new format"
    assert then == now.keys(), "run `python -m tests.saves.make`"


@pytest.mark.parametrize("save", SAVES, ids=lambda save: save.stem)
def test_an_old_night_opens_whole_and_goes_on(save, tmp_path):
    then = json.loads(save.with_suffix(".json").read_text())
    with closing(Store(tmp_path / shutil.copy(save, tmp_path))) as store:
        server = SimpleNamespace(
            house=House(store, HandClock(), Chance(1), Door(KEY), ["http://a"])
        )
        phones = [Screen(server) for _ in then["phones"]]
        for phone, was in zip(phones, then["phones"], strict=True):
            assert phone.do("resume", token=was["token"])["room"] == then["code"]
            assert (phone.marks, phone.frame["seq"]) == (was["marks"], was["seq"])
            # A view may gain fields, but nothing that a player knew may change.
            assert {field: phone.view[field] for field in was["view"]} == was["view"]
        night = phones[0].ask("night")
        assert {line["name"]: line["points"] for line in night["players"]} == then["points"]
        faces = [each["face"] for each in phones[0].frame["room"]["players"] if "face" in each]
        found = {face: fingerprint(server.house, then["code"], face) for face in faces}
        assert found == then.get("faces", {})
        if any(phone.prompts for phone in phones):
            assert play_at_random(phones, random.Random(1))
