"""Save a night of each game, and of each format, that has none: `python -m tests.saves.make`.

It never overwrites: old nights must stay as they were. It also lists new names. Each format's
list has those that the formats before it lacked.
"""

import hashlib
import json
import random
import tempfile
from pathlib import Path

from companion.games import LIDS
from companion.pictures import prepare
from companion.rooms.change import Change
from companion.rooms.store.database import FORMAT
from tests.pictures.made import give_face, photograph
from tests.saves.fields import saved_fields
from tests.support.guest import play_at_random
from tests.support.party import Party
from tests.transcripts import fingers_box, mystery_box

FOLDER = Path(__file__).parent
FIELDS = FOLDER / f"format-{FORMAT}.txt"
NAMES = ("Ana", "Ben", "Cy")
OPTIONS = {"tall-tales": {"challenge_seconds": 0}}
"""For a game whose defaults would wait for a timer."""


def play_a_while(party, game, dice):
    def is_early(prompt):
        return prompt["kind"] == "accuse"

    def is_enough():
        return not next(taps) or party.live.match.result

    taps = iter(range(150, -1, -1))
    if game == "mystery-box":
        for seat, kind, values in mystery_box.ENTRIES[:-1]:
            party.phones[seat].enter(kind, **values)
    elif game == "fingers-box":
        for _ in range(12):
            _, events = fingers_box.move(party.live.match, party.live.chance)
            party.live.commit(Change(party.live.room, events))
    elif game == "tall-tales":
        party.phones[0].enter("lie", text="A kangaroo's lunch!")
        play_at_random(party.phones, dice, until=lambda: party.tv.view["story"]["round"] == 3)
    else:
        play_at_random(party.phones, dice, avoid=is_early, until=is_enough)


def fingerprint(house, code, face):
    return hashlib.sha256(house.store.faces(code).get(face)).hexdigest()


def remembered(party):
    """What must be the same whenever this night is opened."""
    return {
        "code": party.code,
        "points": {line["name"]: line["points"] for line in party.tv.ask("night")["players"]},
        "faces": {
            face: fingerprint(party.house, party.code, face) for face in party.live.room.faces
        },
        "phones": [
            {
                "token": phone.token,
                "marks": phone.marks,
                "view": phone.view,
                "seq": phone.frame["seq"],
            }
            for phone in party.phones
        ],
    }


def make(game, folder):
    party, dice = Party(folder, *NAMES), random.Random(1)
    give_face(party, party.phones[0], prepare(photograph(size=(60, 80))))
    party.start("mystery")
    play_at_random(party.phones, dice)
    party.start(game, **OPTIONS.get(game, {}))
    play_a_while(party, game, dice)
    party.phones[0].do("mark", cell="a cell", value="x")
    name = FOLDER / f"format-{FORMAT}-{game}"
    party.house.store._db.execute("VACUUM INTO ?", (f"{name}.sqlite3",))
    name.with_suffix(".json").write_text(json.dumps(remembered(party)) + "\n")
    party.close()


def listed_fields(lists=None):
    lists = FOLDER.glob("format-*.txt") if lists is None else lists
    return {path for each in lists for path in each.read_text().splitlines()}


def has_a_night(game):
    return any(FOLDER.glob(f"format-[0-9]-{game}.sqlite3"))


if __name__ == "__main__":
    earlier = listed_fields(set(FOLDER.glob("format-*.txt")) - {FIELDS})
    added = {*listed_fields(), *saved_fields()} - earlier
    FIELDS.write_text("".join(f"{path}\n" for path in sorted(added)))
    wanted = [game for game in LIDS if not has_a_night(game)]
    if not any(FOLDER.glob(f"format-{FORMAT}-*.sqlite3")):
        wanted = wanted or ["fingers"]
    for game in wanted:
        with tempfile.TemporaryDirectory() as scratch:
            make(game, Path(scratch))
