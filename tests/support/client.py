"""A Socket.IO client that keeps messages in order, which python-socketio's threads do not."""

import itertools
import json
import select
import threading
import time
from collections import deque
from contextlib import suppress
from functools import partial

import websocket

from tests.support.guest import Guest

PATIENCE = 60


class Client(Guest):
    """`traffic` is all that has arrived, but `frame` and the rest move on only while a test waits.

    So a test that reads them too soon always finds them stale, not only on a busy machine.
    To check that nothing has changed, `catch_up` first.
    """

    def __init__(self, url, **how):
        super().__init__()
        self._acks = {}
        self._unheard = deque()
        self._numbers = itertools.count()
        self._news = threading.Condition()
        self._wire = threading.Lock()  # TLS cannot be read and written at the same moment.
        self.is_open = True
        address = f"{url.replace('http', 'ws', 1)}/socket.io/?EIO=4&transport=websocket"
        how.setdefault("suppress_origin", "origin" not in how)
        self.socket = websocket.create_connection(
            address, timeout=PATIENCE, skip_utf8_validation=True, **how
        )
        try:
            self.socket.recv()
            self.socket.send("40")
            self.socket.recv()
        except BaseException:
            self.socket.shutdown()
            raise
        self._reader = threading.Thread(target=self._read, daemon=True)
        self._reader.start()

    def send(self, name, /, **body):
        ack = self.emit(name, self.keyed(name, body))
        if not ack["ok"] and ack["error"]["code"] == "rate_limited":
            time.sleep(0.05)
        return ack

    def emit(self, name, *bodies):
        """Send anything at all. Raises ConnectionError if the server goes before it answers."""
        return self.ack(self.post(name, *bodies))

    def post(self, name, *bodies):
        """Send without waiting. Returns a number for `ack`."""
        number = next(self._numbers)
        try:
            self._write(f"42{number}{json.dumps([name, *bodies])}")
        except (OSError, websocket.WebSocketException) as error:
            raise ConnectionError(error) from error
        return number

    def ack(self, number):
        self.wait_until(lambda: number in self._acks)
        return self._acks.pop(number)

    def wait_until(self, is_so):
        def is_settled():
            while not (settled := is_so()) and self._unheard:
                self._unheard.popleft()()
            return settled or not self.is_open

        with self._news:
            assert self._news.wait_for(is_settled, PATIENCE), self.frame
            if not is_so():
                raise ConnectionError("The server has gone.")

    def close(self):
        """Cut the connection, with no goodbye."""
        with suppress(OSError):
            self.socket.abort()
        self._reader.join()
        self.socket.shutdown()

    def _write(self, packet):
        with self._wire:
            self.socket.send(packet)

    def _next_packet(self):
        raw = self.socket.sock
        with self._wire:
            is_buffered = hasattr(raw, "pending") and raw.pending()
        if not is_buffered:
            select.select([raw], [], [])
        with self._wire:
            return self.socket.recv()

    def _read(self):
        with suppress(OSError, ValueError, websocket.WebSocketException):
            while packet := self._next_packet():
                if packet == "2":
                    self._write("3")
                elif packet.startswith("4"):
                    with self._news:
                        self._take(packet)
                        self._news.notify_all()
        with self._news:
            self.is_open = False
            self._news.notify_all()

    def _take(self, packet):
        if packet.startswith("42"):
            name, body = json.loads(packet[2:])
            self.traffic.append((name, body))
            self._unheard.append(partial(self.hear, name, body))
        elif packet.startswith("43"):
            body = packet.index("[")
            [ack] = json.loads(packet[body:])
            self.traffic.append(("ack", ack))
            self._unheard.append(partial(self._acks.update, {int(packet[2:body]): ack}))
