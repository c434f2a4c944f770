"""How often the HTTP routes may be asked. The clock stands still."""

from contextlib import closing

import pytest

from companion.pictures import limits as picture_limits
from companion.rooms import limits
from companion.rooms.limits import Rate
from companion.rooms.store import erasing
from companion.sizes import MEGABYTE
from companion.web import asking, cases, deck_editing, decks, picture_traffic
from tests.decks.test_editing import DECK, Birthday, Here, key
from tests.pictures.made import photograph


@pytest.fixture
def party(tmp_path):
    with closing(Birthday(tmp_path)) as made:
        yield made


@pytest.fixture
def allow(monkeypatch):
    return lambda module, name, burst: monkeypatch.setattr(module, name, Rate(0, burst))


def calls(monkeypatch, owner, name):
    made, real = [], getattr(owner, name)
    monkeypatch.setattr(owner, name, lambda *args: made.append(args) or real(*args))
    return made


def status(party, screen, method, path, **how):
    headers = {"Authorization": f"Bearer {screen.token}"}
    return party.http.open(f"/api{path}", method=method, headers=headers, **how).status_code


def test_a_full_room_and_a_quick_host_are_never_refused_and_adding_rebuilds_nothing(
    party, monkeypatch
):
    guests = [party.ana, party.ben, party.cy]
    guests += [party.join(f"Guest {n}") for n in range(limits.GUESTS - len(guests))]
    rebuilds = calls(monkeypatch, erasing, "_scrub")
    for number in range(2 * len(guests)):
        assert party.write(guests[number % len(guests)], number, f"Boat {number}.")["ok"]
        assert party.write(party.host, number, f"Raft {number}.")["ok"]
        assert party.mine(party.ana)
        assert party.listed()
    assert not rebuilds
    for number, guest in enumerate(guests):
        assert party.write(guest, number, "A punt.")["ok"]
        assert party.write(party.host, number, f"Punt {number}.")["ok"]
    assert len(rebuilds) == 2 * len(guests)


def test_new_tokens_do_not_renew_a_rooms_erasures_nor_use_up_the_hosts(party, allow):
    allow(deck_editing, "ROOMS_ERASURES", 2)
    for name, is_allowed in [("Di", True), ("Ed", True), ("Flo", False)]:
        guest = party.join(name)
        assert party.write(guest, 1, f"{name} tamed a walrus.")["ok"]
        assert party.write(guest, 1, "A seal.")["ok"] == is_allowed
        assert (f"{name} tamed".encode() not in party.disk) == is_allowed
    assert party.send(guest, "DELETE", f"/mine/{key(1)}")["error"]["code"] == "rate_limited"
    party.do(party.host, "DELETE", "")


def test_new_tokens_do_not_renew_a_rooms_changes(party, allow):
    allow(deck_editing, "ROOMS_CHANGES", 2)
    done = [party.write(party.join(name), 1, "A seal.")["ok"] for name in ("Di", "Ed", "Flo")]
    assert done == [True, True, False]


def test_every_way_to_erase_from_a_shelf_is_counted(party, allow, monkeypatch):
    host, deck, card = party.host, f"/decks/{DECK}", {"statement": "New.", "truth": True}
    party.write(host, 1, "Old.")
    party.write(party.ana, 1, "Hers.")
    assert status(party, host, "PUT", "/cases/own-1", json={}) == 200
    assert status(party, host, "POST", "/cases/own-1/photos/victim", data=photograph()) == 200
    for module in (asking, deck_editing, cases):
        allow(module, "ERASURES", 0)
    rebuilds = calls(monkeypatch, erasing, "_scrub")
    for screen, method, path, how in [
        (host, "PUT", f"{deck}/cards/{key(1)}", {"json": card}),
        (host, "DELETE", f"{deck}/cards/{key(1)}", {}),
        (host, "PATCH", deck, {"json": {"name": "New"}}),
        (host, "DELETE", deck, {}),
        (host, "POST", "/decks/unsaved", {"data": "statement,truth\nA seal.,TRUE"}),
        (host, "DELETE", "/decks/retired/any", {}),
        (host, "PUT", f"{deck}/appeal", {"json": {"prompt": "New"}}),
        (host, "POST", "/cases/own-1/photos/victim", {"data": photograph("blue")}),
        (host, "DELETE", "/cases/own-1", {}),
        (party.ana, "DELETE", f"{deck}/mine/{key(1)}", {}),
    ]:
        assert status(party, screen, method, path, **how) == 429, path
    assert party.write(host, 2, "Added.")["ok"]
    assert not rebuilds


def test_hosts_changes_and_looks_are_counted_and_guests_cannot_spend_them(party, allow):
    allow(decks, "CHANGES", 1)
    allow(decks, "LOOKS", 1)
    for method, path in [("GET", "/decks"), ("DELETE", f"/decks/{DECK}/appeal")]:
        asked = [status(party, each, method, path) for each in (party.ana, party.host, party.host)]
        assert asked == [403, 200, 429]


def test_a_request_over_its_allowance_replays_no_game(party, allow, monkeypatch):
    for name in ("FROM_A_GUEST", "FROM_A_HOST", "TO_A_SCREEN"):
        allow(picture_traffic, name, 0)
    for name in ("GUESTS_LOOKS", "GUESTS_CHANGES"):
        allow(deck_editing, name, 0)
    opened = calls(monkeypatch, party.house, "party")
    for screen, method, path in [
        (party.ben, "GET", "/pictures/any"),
        (party.ben, "POST", f"/faces/{party.ben.player}"),
        (party.host, "POST", f"/faces/{party.ben.player}"),
        (party.ben, "GET", f"/decks/{DECK}/mine"),
        (party.ben, "DELETE", f"/decks/{DECK}/mine/{key(1)}"),
    ]:
        assert status(party, screen, method, path) == 429
    assert not opened


def test_a_room_with_no_screen_is_replayed_only_so_often(party, allow):
    allow(asking, "REPLAYS", 1)
    assert [status(party, party.ben, "GET", "/pictures/any") for _ in range(2)] == [404, 404]
    party.house.parties.clear()
    assert [status(party, party.ben, "GET", "/pictures/any") for _ in range(2)] == [404, 429]


def test_new_tokens_do_not_renew_a_rooms_pictures_nor_use_up_the_hosts(party, allow):
    allow(picture_traffic, "FROM_A_ROOMS_GUESTS", 1)
    di, ed = party.join("Di"), party.join("Ed")
    asked = [
        status(party, screen, "POST", f"/faces/{guest.player}", data=photograph())
        for screen, guest in [(di, di), (ed, ed), (party.host, ed)]
    ]
    assert asked == [200, 429, 200]


def test_only_so_many_bytes_of_pictures_are_held_at_once(party, monkeypatch):
    def post():
        return status(party, party.ben, "POST", f"/faces/{party.ben.player}", data=photograph())

    def with_another_meanwhile(self, work):
        assert post() == 429
        return work()

    monkeypatch.setattr(picture_limits, "MEGABYTES_AT_ONCE", 1.5 * len(photograph()) / MEGABYTE)
    monkeypatch.setattr(Here, "wait_for", with_another_meanwhile)
    assert [post(), post()] == [200, 200]
