"""Pictures in the store: when they stay, when they go, and the upgrade that makes room for them."""

import shutil
import sqlite3
from contextlib import closing

import pytest

from companion.engine import Refusal
from companion.pictures import limits, prepare
from companion.rooms.store import Store, database
from tests.pictures.made import add, give_face, photograph, traces
from tests.saves.make import FOLDER

RED, BLUE, GREEN = (prepare(photograph(colour)) for colour in ("red", "blue", "green"))


def faces(screen):
    return {p["name"]: p["face"] for p in screen.frame["room"]["players"] if "face" in p}


def test_a_face_outlasts_a_restart_and_a_new_name(party_of):
    party = party_of("Ana", "Ben")
    ana = party.phones[0]
    face = give_face(party, ana, RED)
    party.restart()
    ana.do("profile", name="Anna")
    assert faces(party.tv) == {"Anna": face}
    assert party.house.store.faces(party.code).get(face) == RED


GOINGS = {
    "replaced": lambda party, ana: give_face(party, ana, GREEN),
    "removed": lambda party, ana: ana.do("profile", face=None),
    "removed by the host": lambda party, ana: party.host.do(
        "profile", player=ana.player, face=None
    ),
    "sent out": lambda party, ana: party.host.do("remove", player=ana.player),
    "left": lambda party, ana: ana.do("remove", player=ana.player),
}


@pytest.mark.parametrize("going", GOINGS)
def test_a_face_that_goes_leaves_no_trace_and_takes_no_other(party_of, going):
    party = party_of("Ana", "Ben")
    ana, ben = party.phones
    give_face(party, ana, RED)
    bens = give_face(party, ben, BLUE)
    assert ben.refused("profile", player=ana.player, face=None) == "forbidden"
    assert ben.refused("profile", face=faces(ben)["Ana"]) == "invalid"
    assert traces(RED, party.path.parent)
    GOINGS[going](party, ana)
    assert not traces(RED, party.path.parent)
    assert party.house.store.faces(party.code).get(bens) == BLUE


def test_a_night_takes_its_faces_and_a_strangers_cases_but_not_the_laptops(party_of):
    party = party_of("Ana")
    store, folder = party.house.store, party.path.parent
    give_face(party, party.phones[0], RED)
    add(store.shelf(party.code).album("a stranger's"), BLUE)
    add(party.live.shelf.album("ours"), GREEN)
    party.host.do("delete_night", room=party.code)
    assert [bool(traces(each, folder)) for each in (RED, BLUE, GREEN)] == [False, False, True]


def test_a_case_and_its_pictures_change_together_or_not_at_all(party_of, monkeypatch):
    party = party_of()
    shelf, folder = party.live.shelf, party.path.parent
    album = shelf.album("birthday")
    red, blue = add(album, RED), add(album, BLUE)
    monkeypatch.setattr(limits, "IN_AN_ALBUM", 2)
    with pytest.raises(Refusal, match="2 pictures"):
        album.change({"g": GREEN, "h": GREEN}, keep=[red], also=lambda: shelf.write([("case", 1)]))
    assert (album.ids(), shelf.get("case")) == ({red, blue}, None)
    monkeypatch.setattr(limits, "IN_THE_STORE", 2)
    monkeypatch.setattr(limits, "SPARE", 0)
    with pytest.raises(Refusal, match="too many pictures"):
        add(shelf.album("another"), GREEN)

    album.change({"g": GREEN}, keep=[red], also=lambda: shelf.write([("case", 1)]))
    assert (album.ids(), shelf.get("case"), traces(BLUE, folder)) == ({red, "g"}, 1, [])
    album.change(keep=(), also=lambda: shelf.write([("case", None)]))
    assert (shelf.get("case"), traces(RED, folder), traces(GREEN, folder)) == (None, [], [])


def test_strangers_who_fill_the_store_leave_room_for_hosts_with_the_key(party_of, monkeypatch):
    party = party_of("Ana")
    monkeypatch.setattr(limits, "IN_THE_STORE", 2)
    monkeypatch.setattr(limits, "SPARE", 3)
    store, stranger = party.house.store, party.house.create("a token", is_apart=True)
    for album in (stranger.shelf.album("theirs"), store.faces(stranger.room.code)):
        add(album, RED)
    for album in (stranger.shelf.album("theirs"), store.faces(stranger.room.code)):
        with pytest.raises(Refusal, match="too many pictures"):
            add(album, RED)

    give_face(party, party.phones[0], BLUE)
    add(party.live.shelf.album("the laptop's"), BLUE)
    add(store.shelf(party.code).album("with open rooms"), BLUE)
    with pytest.raises(Refusal, match="too many pictures"):
        add(party.live.shelf.album("the laptop's"), GREEN)


def test_guests_see_a_case_only_while_their_room_has_chosen_it_or_plays_it(party_of):
    party = party_of("Ana", "Ben", "Cy")
    shelf, store = party.live.shelf, party.house.store
    picture = add(shelf.album("birthday"), RED)

    def is_shown(room, picture=picture, owner=shelf.owner, is_host=False):
        return bool(store.pictures.for_room(picture, room, owner, is_host))

    room = party.live.room
    chosen = room.with_settings(options={"case": "birthday"})
    assert [is_shown(room), is_shown(room, is_host=True), is_shown(chosen)] == [False, True, True]
    assert not is_shown(chosen, owner=room.code, is_host=True)

    shelf.album("birthday").change({"candlestick": BLUE})  # An id that the opening event holds.
    assert not is_shown(room, "candlestick")
    party.start("mystery")
    assert (is_shown(party.live.room, "candlestick"), is_shown(party.live.room)) == (True, False)


def contents(path):
    with closing(sqlite3.connect(path)) as file:
        return file.execute("PRAGMA user_version").fetchone()[0], set(file.iterdump())


@pytest.fixture
def old(tmp_path):
    return tmp_path / shutil.copy(FOLDER / "format-1-mystery.sqlite3", tmp_path)


def test_the_upgrade_keeps_every_row_and_gives_what_a_new_store_has(old, tmp_path):
    _, before = contents(old)
    Store(new := tmp_path / "new.sqlite3").close()
    for _ in range(2):
        Store(old).close()
        assert contents(old) == (database.FORMAT, before | contents(new)[1])


def test_an_upgrade_that_fails_halfway_changes_nothing(old, monkeypatch):
    before = contents(old)
    monkeypatch.setattr(database, "_STEPS", (*database._STEPS, "SELECT * FROM nowhere;"))
    with pytest.raises(Refusal, match="Nothing has been changed"):
        Store(old)
    assert contents(old) == before
