import random

import pytest
import requests

from companion.games import LIDS
from companion.rooms.requests import handle
from tests.faults.nonsense import may_be_refused, must_be_refused
from tests.rooms.steps import is_accusation, stored


def move_on(party, game, dice):
    """One honest tap, so that the nonsense meets every phase."""
    if party.tv.frame["result"]:
        party.start(game)
    offers = [
        (p, prompt) for p in party.phones for prompt in p.prompts if not is_accusation(prompt)
    ]
    if offers:
        phone, prompt = dice.choice(offers)
        assert phone.answer(prompt, dice)["ok"]


def sent_by(party, sender, name, bodies):
    party.clock.time += 0.01
    return handle(party.house, sender.screen, name, *bodies)


def fingerprint(party):
    heard = [len(screen.traffic) for screen in (party.host, party.tv, *party.phones)]
    return party.live.saved, party.house.store._db.total_changes, len(party.live.screens), heard


@pytest.mark.parametrize("game", LIDS)
def test_25000_bad_requests_to_each_game_change_nothing(party_of, game):
    party, dice = party_of("Ana", "Ben", "Cy"), random.Random(game)
    party.start(game, challenge_seconds=0)
    for _ in range(250):
        move_on(party, game, dice)
        before = fingerprint(party)
        for _ in range(100):
            request = must_be_refused(dice, party.code, party.host, party.phones)
            ack = sent_by(party, *request)
            assert not ack["ok"], request
            assert ack["error"]["code"] in ("invalid", "stale", "forbidden"), (request, ack)
        assert fingerprint(party) == before


@pytest.mark.parametrize("game", LIDS)
def test_junk_inside_entries_and_questions_breaks_nothing(party_of, game):
    party, dice = party_of("Ana", "Ben", "Cy"), random.Random(game)
    party.start(game, challenge_seconds=0)
    for n in range(2000):
        if n % 50 == 0:
            move_on(party, game, dice)
        before, request = fingerprint(party), may_be_refused(dice, party.host, party.phones)
        ack = sent_by(party, *request)
        if not ack["ok"]:
            assert ack["error"]["code"] != "fault", request
            assert fingerprint(party) == before, request
        party.wait(0)
    frames, saved = [phone.frame for phone in party.phones], stored(party)
    party.restart()
    assert ([phone.frame for phone in party.phones], stored(party)) == (frames, saved)


def test_the_same_over_real_sockets(server):
    host, phones = server.party("Ana", "Ben", "Cy")
    seq, dice = host.do("start", game="mystery", options={})["seq"], random.Random(1)
    for phone in phones:
        phone.wait_until(lambda phone=phone: phone.frame["seq"] == seq)
    for _ in range(1000):
        sender, name, bodies = must_be_refused(dice, host.code, host, phones)
        assert not sender.emit(name, *bodies)["ok"], (name, bodies)
    assert phones[0].act("roll")["seq"] == seq + 1


BROKEN_PACKETS = [
    *("", "4", "42", "42[", "42{}", "42[]", "42[[]]", "42[null]", '42["act"', "49", "9", "x"),
    *('451-["act",{"_placeholder":true,"num":9}]', '42/other,["create",{}]', '42["connect"]'),
    *('42["disconnect"]', "42" + "[" * 100_000, "42" + "9" * 5000 + "[]", "4" * 1_100_000),
]


def test_broken_packets_trouble_nobody_else(server):
    host, [ana] = server.party("Ana")
    for packet in BROKEN_PACKETS:
        vandal = server.connect()
        try:
            vandal.socket.send(packet)
            vandal.socket.send_binary(b"\xff\x00")
        except ConnectionError:
            pass  # The server hangs up on the worst of them.
        vandal.close()
    for path in ("/socket.io/", "/socket.io/?EIO=4&transport=polling&sid=x", "/api/decks", "/%00"):
        assert 400 <= requests.post(server.url + path, data=b"\xff", timeout=60).status_code < 500
    ana.do("profile", name="Anna")
    host.wait_until(lambda: host.frame["room"]["players"][0]["name"] == "Anna")
