import json
import random
import socket
import threading
from contextlib import closing
from types import SimpleNamespace

import pytest
import requests
import socketio
from engineio.packet import MESSAGE, Packet

from companion.web.loop import eventlet
from companion.web.outbox import Outbox
from companion.web.websocket import MOST_UNSENT_BYTES, EagerSocket, unmasked


@pytest.fixture
def line():
    """Our end, which can hold very little, and the phone's."""
    ours, phones = socket.socketpair()
    ours.setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, 4096)
    ours, phones = map(eventlet.greenio.GreenSocket, (ours, phones))
    phones.settimeout(60)
    engine = SimpleNamespace(start_background_task=eventlet.spawn_n, sleep=eventlet.sleep)
    with closing(ours), closing(phones):
        yield EagerSocket(ours, engine), phones


def test_a_slow_phone_holds_nobody_up_and_gets_every_byte_in_order(line):
    ours, phones = line
    dice, others_ran = random.Random(1), []
    sent, received = b"", b""
    for _ in range(20):
        waiting = eventlet.spawn(others_ran.append, True)
        for _ in range(dice.randrange(1, 6)):
            message = dice.randbytes(dice.choice([1, 300, 50_000]))
            ours.sendall(message)
            sent += message
        assert not others_ran
        waiting.cancel()
        received += phones.recv(dice.randrange(1, 30_000))
    while len(received) < len(sent):
        received += phones.recv(30_000)
    assert received == sent


def test_a_phone_that_stops_reading_is_cut_off_and_sent_nothing_after_the_gap(line):
    ours, phones = line
    ours.settimeout(0.01)
    ours.sendall(b"a" * 1_000_000)
    eventlet.sleep(0.05)
    ours.sendall(b"b")
    assert ours.recv(1) == b""
    assert set(b"".join(iter(lambda: phones.recv(30_000), b""))) == set(b"a")


def test_a_phone_that_falls_far_behind_is_cut_off(line):
    ours, _ = line
    for _ in range(11):
        ours.sendall(bytes(MOST_UNSENT_BYTES // 10))
    assert ours.recv(1) == b""


def test_a_phone_that_never_stops_sending_lets_the_others_in(line):
    ours, phones = line
    others_ran = []
    for _ in range(5):
        phones.sendall(b"a request")
        eventlet.spawn_n(others_ran.append, True)
        assert ours.recv(100) == b"a request"
    assert len(others_ran) == 5


def test_writing_to_a_phone_that_has_gone_is_no_fault(line):
    ours, phones = line
    phones.close()
    ours.sendall(b"a frame")
    eventlet.sleep()
    assert ours.recv(1) == b""


def test_reading_ahead_loses_nothing(line):
    ours, phones = line
    phones.sendall(b"header and body")
    assert [ours.recv(6), ours.recv(5), ours.recv(100)] == [b"header", b" and ", b"body"]


def test_any_piece_of_a_message_is_unmasked():
    dice = random.Random(1)
    for length in range(40):
        masked, mask, offset = dice.randbytes(length), tuple(dice.randbytes(4)), dice.randrange(9)
        plain = bytes(byte ^ mask[(offset + n) % 4] for n, byte in enumerate(masked))
        assert unmasked(masked, mask, length, offset) == plain


def test_no_packet_overtakes_those_queued_before_an_upgrade():
    outbox, written, upgrades = Outbox(), [], []
    with outbox.bypassed(lambda: bool(upgrades), written.append):
        outbox.put(Packet(MESSAGE, "first"))
        upgrades.append("done")
        outbox.put(Packet(MESSAGE, "second"))
        assert [outbox.get().data, outbox.get(block=False).data] == ["first", "second"]
        outbox.put(Packet(MESSAGE, "third"))
    outbox.put(Packet(MESSAGE, "too late"))
    assert written == ["4third"]


def test_a_queue_that_is_bypassed_is_not_taken_for_a_dead_line():
    outbox = Outbox()
    with outbox.bypassed(lambda: True, print):
        eventlet.spawn_after(0.02, outbox.put, None)
        assert outbox.get(timeout=0.001) is None


def test_a_bad_polling_packet_is_refused_and_not_waited_on_for_ever(server):
    poll = f"{server.url}/socket.io/?EIO=4&transport=polling"
    sid = json.loads(requests.get(poll, timeout=60).text[1:])["sid"]
    assert requests.post(f"{poll}&sid={sid}", "9", timeout=60).status_code == 400


def test_websockets_are_not_compressed(server):
    client = server.connect(header=["Sec-WebSocket-Extensions: permessage-deflate"])
    assert "sec-websocket-extensions" not in client.socket.getheaders()


def test_a_client_that_begins_by_polling_plays_on_over_a_websocket(server):
    host, _ = server.party("Ana")
    client, saw_ben = socketio.Client(reconnection=False), threading.Event()
    client.on("frame", lambda frame: len(frame["room"]["players"]) == 2 and saw_ben.set())
    client.connect(server.url, transports=["polling", "websocket"], wait_timeout=60)
    try:
        assert client.transport() == "websocket"
        assert client.call("join", {"room": host.code, "name": "Ben"})["ok"]
        assert saw_ben.wait(60)
    finally:
        client.disconnect()
