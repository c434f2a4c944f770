"""Shortcuts through Engine.IO's and eventlet's WebSocket code, where much of a tap's time went."""

import socket
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from companion.web.outbox import Outbox

READ_BYTES = 4096


def take_shortcuts(engine: Any) -> None:
    """Given an Engine.IO server. The packets on the wire are just what they would have been."""
    as_supplied = engine._async["websocket"]

    def websocket(converse: Any, engine: Any) -> Any:
        def opened(line: Any) -> Any:
            line.socket = EagerSocket(line.socket, engine.start_background_task)
            line._apply_mask = unmasked
            connection = converse.__self__
            connection.queue.bypass(connection, line.send)
            return converse(line)

        return as_supplied(opened, engine)

    engine.create_queue = Outbox
    engine._async = {**engine._async, "websocket": websocket}


class EagerSocket:
    """A green socket that reads ahead, and never makes a writer wait.

    Frames are written in the middle of a request, which must not yield. So whatever a slow phone
    cannot take at once is kept, and sent on in order by a green thread.
    """

    def __init__(self, green: Any, spawn: Callable[[Callable[[], None]], object]) -> None:
        self._green = green
        self._spawn = spawn
        self._unread = b""
        self._unsent: list[bytes] = []

    def __getattr__(self, name: str) -> Any:
        return getattr(self._green, name)

    def recv(self, most: int) -> bytes:
        unread = self._unread or self._green.recv(max(most, READ_BYTES))
        self._unread = unread[most:]
        return unread[:most]

    def sendall(self, message: bytes) -> None:
        if self._unsent:
            self._unsent.append(message)
            return
        try:
            sent = self._green.fd.send(message)
        except OSError:  # Full, or broken: the green thread will find out which.
            sent = 0
        if sent < len(message):
            self._unsent.append(message[sent:])
            self._spawn(self._catch_up)

    def _catch_up(self) -> None:
        try:
            while self._unsent:
                self._green.sendall(self._unsent[0])
                del self._unsent[0]
        except (OSError, EOFError):
            # Half a message may have gone, so nothing more can. The reader then ends the session.
            with suppress(OSError):
                self._green.shutdown(socket.SHUT_RDWR)


def unmasked(masked: bytes, mask: tuple[int, ...], length: int, offset: int) -> bytes:
    """eventlet does this a byte at a time, which holds up every room for a long message."""
    key = (bytes(mask) * (length // 4 + 2))[offset % 4 :][:length]
    return (int.from_bytes(masked) ^ int.from_bytes(key)).to_bytes(length)
