import json

import pytest

from companion.cli import main
from companion.games.mystery.cases.mansion import MANSION
from companion.notepad import MOST_ENTRIES, read_notes, write_notes
from tests.notepad.imagined import full_game

ROPE = {"type": "has", "player": "Zoë", "card": "rope"}
ASKED = {
    "type": "suggestion",
    "player": "Zoë",
    "cards": ["hall", "plum", "pipe"],
    "shown_by": "Ben",
}


def file_of(*log, **changes):
    sizes = {"Zoë": 6, "Ben": 6, "Cy": 6}
    return {"players": list(sizes), "hand_sizes": sizes, "log": list(log)} | changes


@pytest.fixture
def solve(tmp_path, capsys):
    def run(written):
        path = tmp_path / "notes.json"
        path.write_bytes(written if isinstance(written, bytes) else json.dumps(written).encode())
        status = main(["solve", str(path)])
        printed = capsys.readouterr()
        assert bool(printed.err) == (status == 2) != bool(printed.out)
        return json.loads(printed.out) if status == 0 else printed.err

    return run


def test_places_are_printed_by_name_and_unknown_keys_are_ignored(solve):
    down = {"type": "face_up", "player": "Cy", "card": "study", "note": "blushed"}
    found = solve(file_of(ROPE, ASKED | {"card": None}, down, {"type": "pass", "cards": {}}, v=2))
    assert found["contradiction"] is False
    assert len(found["places"]) == 21
    assert found["places"]["rope"] == ["Zoë", "Ben"]
    assert found["places"]["study"] == ["table"]
    assert found["places"]["green"] == ["Zoë", "Ben", "Cy", "envelope"]


def test_a_name_is_the_same_however_its_accent_is_written(solve):
    apart = "Zoe\u0308"
    passed = {"type": "pass", "cards": {"Zoë": "rope"}}
    assert solve(file_of(ROPE | {"player": apart})) == solve(file_of(ROPE))
    found = solve(file_of(ROPE, passed, players=["Cy", "Ben", apart]))
    assert found["places"]["rope"] == ["Cy"]
    assert apart in found["places"]["green"]


def test_a_contradiction_is_an_answer_and_not_an_error(solve):
    found = solve(file_of(ROPE, ASKED, ROPE | {"player": "Cy"}))
    assert found == {"contradiction": True, "check": [0, 2]}


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-be", "utf-32", "cp1252"])
def test_a_file_saved_by_another_editor_gives_the_same_answer(solve, encoding):
    text = json.dumps(file_of(ROPE), indent=2, ensure_ascii=False).replace("\n", "\r\n")
    assert solve(text.encode(encoding)) == solve(file_of(ROPE))


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "cp1252"])
def test_names_are_read_rightly_however_much_of_the_file_is_accents(solve, encoding):
    names = ["Zoë" * 9, "Åsa" * 8, "Þór" * 7]
    written = file_of(players=names, hand_sizes=dict.fromkeys(names, 6))
    found = solve(json.dumps(written, ensure_ascii=False).encode(encoding))
    assert found["places"]["rope"] == [*names, "envelope"]


@pytest.mark.parametrize(
    ("entry", "cause"),
    [
        ({"type": "saw"}, 'unknown type "saw"'),
        ({"type": ["has"]}, "unknown type"),
        ("has", "an entry is an object"),
        (ROPE | {"player": "Dee"}, 'unknown player "Dee"'),
        (ROPE | {"card": "spoon"}, 'unknown card "spoon"'),
        (ROPE | {"card": ["rope"]}, "unknown card"),
        ({"type": "lacks", "card": "rope"}, '"player" is missing'),
        (ASKED | {"cards": ["plum", "green", "hall"]}, "a suspect, a weapon and a room"),
        (ASKED | {"cards": ["plum", "pipe", "hall", "hall"]}, "a suspect, a weapon and a room"),
        (ASKED | {"type": "wrong_accusation", "cards": "plum"}, "a suspect, a weapon and a room"),
        (ASKED | {"shown_by": "Zoë"}, "to themselves"),
        (ASKED | {"card": "rope"}, "was not suggested"),
        (ASKED | {"card": "pipe", "shown_by": None}, '"shown_by" is null'),
        ({"type": "pass", "cards": {"Dee": "rope"}}, 'unknown player "Dee"'),
        ({"type": "pass", "cards": ["rope"]}, "{giver: card}"),
    ],
)
def test_a_bad_entry_is_refused_by_its_number(solve, entry, cause):
    message = solve(file_of(ROPE, entry))
    assert "log entry 1 " in message
    assert cause in message


@pytest.mark.parametrize(
    ("written", "cause"),
    [
        (b"", "empty"),
        (b'{"players": ["\x81\x8d"]}', "not text"),
        (b'{"players":\n [}', "line 2"),
        (b"[" * 100_000, "nested too deeply"),
        (b'{"log": [], "log": [1]}', '"log" is repeated'),
        ([], "one object"),
        (file_of(players=["Ben", "Cy", "Ben"]), 'repeats the name "Ben"'),
        (file_of(players=["Ben"]), "2 to 6"),
        (file_of(players=["Ben", "envelope"]), "name of a place"),
        (file_of(hand_sizes={"Zoë": 6, "Ben": 6, "Cy": 5}), "add up to 17"),
        (file_of(hand_sizes={"Zoë": 9, "Ben": 9}), '"Cy" needs a whole number'),
        (file_of(hand_sizes={"Zoë": 10, "Ben": 9, "Cy": -1}), '"Cy" needs a whole number'),
        (file_of(hand_sizes={"Zoë": 8, "Ben": 9, "Cy": True}), '"Cy" needs a whole number'),
        (file_of(*[ROPE] * (MOST_ENTRIES + 1)), "the limit is 2,000"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_an_unusable_file_is_refused_with_its_cause(solve, written, cause):
    assert cause in solve(written)


def test_a_missing_file_is_refused_by_name(tmp_path, capsys):
    assert main(["solve", str(tmp_path / "lost.json")]) == 2
    assert "lost.json: cannot be read" in capsys.readouterr().err


def test_the_longest_notes_are_solved_and_a_slip_in_them_is_found(solve):
    game = full_game(0, seats=6, turns=MOST_ENTRIES - 44, passes=40)
    written = write_notes(game.notes, "ABCDEF", MANSION.deck)
    assert solve(written)["places"][game.envelope[0]] == ["envelope"]
    written["log"].insert(1000, {"type": "has", "player": "B", "card": game.envelope[0]})
    assert len(written["log"]) == MOST_ENTRIES
    assert solve(written) == {"contradiction": True, "check": [1000]}


def test_exported_notes_read_back_the_same_whatever_the_guests_are_called():
    written = full_game(3, seats=3, turns=12, passes=3, forfeits=2).notes
    exported = json.loads(json.dumps(write_notes(written, ["table", "Ben", "Ben"], MANSION.deck)))
    assert read_notes(exported, MANSION.deck) == (written, ["table*", "Ben", "Ben*"])


OWN = {"suspects": ["hen", "pig"], "weapons": ["hoe", "rake"], "rooms": ["sty", "barn"]}


def test_a_file_may_name_its_own_cards(solve):
    has = {"type": "has", "player": "Ben", "card": "hen"}
    places = solve(file_of(has, cards=OWN, hand_sizes={"Zoë": 1, "Ben": 1, "Cy": 0}))["places"]
    assert (len(places), places["pig"]) == (6, ["envelope"])
    assert places["hoe"] == ["Zoë", "envelope", "rooms"]


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"rooms": []}, "1 to 12 names"),
        ({"rooms": [1]}, "1 to 12 names"),
        ({"rooms": ["hen"]}, 'repeats "hen"'),
        ({}, "a whole number from 0 to 3"),
    ],
)
def test_a_files_own_cards_are_checked(solve, change, cause):
    assert cause in solve(file_of(cards=OWN | change))
