"""All that a packed or installed program must be able to do, over real sockets."""

import json
import random
import re
import shutil
from io import BytesIO

import requests
from openpyxl import Workbook
from PIL import Image
from pillow_heif import from_pillow

from companion.games import LIDS
from tests.support.client import PATIENCE
from tests.support.games import BRIEF, UNTIMED, play_to_the_end
from tests.support.server import ROOT

OLD_NIGHT = ROOT / "tests/saves/format-1-mystery.sqlite3"
"""Saved by the first release."""


def decks(folder):
    """A workbook, and a CSV file as Excel saves it on Windows. Each has its own library."""
    rows = [["statement", "truth"], ["Álvaro can juggle.", "TRUE"], ["He is a spy.", "LIE"]]
    (folder / "deck.csv").write_text("".join(f"{a},{b}\n" for a, b in rows), "utf-8-sig")
    book = Workbook()
    for row in rows:
        book.active.append(row)
    book.save(folder / "deck.xlsx")
    return [folder / "deck.csv", folder / "deck.xlsx"]


def bring_an_old_night(folder):
    (folder / "data").mkdir(parents=True)
    shutil.copy(OLD_NIGHT, folder / "data/nights.sqlite3")


def open_the_old_night(server):
    then = json.loads(OLD_NIGHT.with_suffix(".json").read_text())
    for was in then["phones"]:
        phone = server.connect()
        phone.do("resume", token=was["token"])
        assert {field: phone.view[field] for field in was["view"]} == was["view"]


def fetch_the_pages(server):
    for path, language in (("join", "en"), ("tv", "es")):
        page = _get(server, f"/{path}", headers={"Accept-Language": language}).text
        assert f'lang="{language}"' in page
        files = re.findall(r'"(/static/[^"]+)"', page)
        assert files
        for file in files:
            _get(server, file)


def take_a_photograph(server):
    _, (ana,) = server.party("Ana")
    photograph, token = BytesIO(), {"Authorization": f"Bearer {ana.token}"}
    from_pillow(Image.new("RGB", (600, 800), "teal")).save(photograph)  # As an iPhone's are.
    url = f"{server.url}/api/faces/{ana.player}"
    sent = requests.post(url, photograph.getvalue(), headers=token, timeout=PATIENCE).json()
    assert sent["ok"], sent
    face = _get(server, f"/api/pictures/{sent['picture']}", headers=token)
    assert Image.open(BytesIO(face.content)).format == "JPEG"


def play_every_game(server):
    """The server is killed as the mystery begins, and its notepad needs a worker."""
    host, phones = server.party("Ana", "Ben", "Cy")
    dice = random.Random(1)
    for game in LIDS:
        options = {"help": "detective"} if game == "mystery" else BRIEF.get(game, UNTIMED)
        seq = host.do("start", game=game, options=options)["seq"]
        if game == "mystery":
            server.restart()
            host, *phones = map(server.resume, (host, *phones))
            assert phones[0].ask("notepad")
        _catch_up(phones, seq)
        play_to_the_end(game, phones, dice)
        host.wait_until(lambda host=host: host.frame["result"])
    assert [each["game"] for each in host.ask("night")["games"]] == list(LIDS)


def _catch_up(phones, seq):
    for phone in phones:
        phone.wait_until(lambda phone=phone: phone.frame["seq"] >= seq)


def _get(server, path, **how):
    answer = requests.get(server.url + path, timeout=PATIENCE, **how)
    assert answer.ok, path
    return answer
