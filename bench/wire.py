"""Socket.IO clients on one thread, which note when a packet comes and parse it only if asked."""

import selectors
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

import msgspec
import websocket

PATIENCE = 60

_open = selectors.DefaultSelector()


class Line:
    """One WebSocket. `heard` is called with each event's name and its unparsed packet."""

    def __init__(self, port: int, heard: Callable[[str, bytes], None], namespace: str = "") -> None:
        self.port = port
        self._heard = heard
        self._namespace = namespace and f"{namespace},"
        self._ack = b""
        self._acks_owed = 0
        self._socket = websocket.create_connection(
            f"ws://127.0.0.1:{port}/socket.io/?EIO=4&transport=websocket",
            timeout=PATIENCE,
            suppress_origin=True,
            skip_utf8_validation=True,
            enable_multithread=False,
            http_no_proxy=["127.0.0.1"],
        )
        self._socket.recv()
        self._socket.send(f"40{self._namespace}")
        self._socket.recv()
        _open.register(self._socket.fileno(), selectors.EVENT_READ, self)

    def emit(self, *event: object, wants_ack: bool = False) -> None:
        self._acks_owed += wants_ack
        number = "0" if wants_ack else ""
        self._socket.send(f"42{self._namespace}{number}{msgspec.json.encode(event).decode()}")

    def call(self, name: str, /, **body: object) -> Any:
        """Make a request, and wait for its acknowledgement."""
        self.emit(name, body, wants_ack=True)
        listen_until(lambda: not self._acks_owed)
        return parsed(self._ack)[0]

    def read(self) -> None:
        _, packet = self._socket.recv_data()
        if packet == b"2":
            self._socket.send("3")
        elif packet.startswith(b"42"):
            self._heard(packet.split(b'"', 2)[1].decode(), packet)
        elif packet.startswith(b"43") and b'"ok":false' not in packet:
            self._ack = packet
            self._acks_owed -= 1
        else:
            raise ConnectionError(f"The server refused a request or hung up: {packet!r}")

    def close(self) -> None:
        _open.unregister(self._socket.fileno())
        self._socket.shutdown()


def hang_up(port: int) -> None:
    """Close every line to one server."""
    for key in [key for key in _open.get_map().values() if key.data.port == port]:
        key.data.close()


def parsed(packet: bytes) -> Any:
    return msgspec.json.decode(packet[packet.index(b"[") :])


def listen(seconds: float) -> None:
    """Take in what comes next, waiting no longer than this for it."""
    for key, _ in _open.select(seconds):
        key.data.read()


def listen_for(seconds: float) -> None:
    end = time.perf_counter() + seconds
    while (left := end - time.perf_counter()) > 0:
        listen(left)


def listen_until(is_so: Callable[[], bool]) -> None:
    end = time.perf_counter() + PATIENCE
    while not is_so():
        if time.perf_counter() > end:
            raise TimeoutError(f"No answer in {PATIENCE} seconds.")
        listen(1)


@contextmanager
def answering_pings() -> Iterator[None]:
    """Keep every line alive while this thread is busy with something else."""
    done = threading.Event()

    def answer() -> None:
        while not done.wait(0.2):
            listen(0)

    thread = threading.Thread(target=answer)
    thread.start()
    try:
        yield
    finally:
        done.set()
        thread.join()
