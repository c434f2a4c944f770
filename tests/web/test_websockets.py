import random
import socket
import threading
from contextlib import closing
from types import SimpleNamespace

import pytest
import socketio
from engineio.packet import MESSAGE, Packet

from companion.web.loop import eventlet
from companion.web.outbox import Outbox
from companion.web.websocket import EagerSocket, unmasked


@pytest.fixture
def line():
    """Our end, which can hold very little, and the phone's."""
    ours, phones = socket.socketpair()
    ours.setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, 4096)
    ours, phones = map(eventlet.greenio.GreenSocket, (ours, phones))
    phones.settimeout(60)
    with closing(ours), closing(phones):
        yield EagerSocket(ours, eventlet.spawn_n), phones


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
    outbox, written, connection = Outbox(), [], SimpleNamespace(upgraded=False)
    outbox.bypass(connection, written.append)
    outbox.put(Packet(MESSAGE, "first"))
    connection.upgraded = True
    outbox.put(Packet(MESSAGE, "second"))
    assert [outbox.get().data, outbox.get(block=False).data] == ["first", "second"]
    outbox.put(Packet(MESSAGE, "third"))
    assert written == ["4third"]


def test_a_queue_that_is_bypassed_is_not_taken_for_a_dead_line():
    outbox = Outbox()
    outbox.bypass(SimpleNamespace(upgraded=True), print)
    eventlet.spawn_after(0.02, outbox.put, None)
    assert outbox.get(timeout=0.001) is None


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
