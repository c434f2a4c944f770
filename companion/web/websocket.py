"""Shortcuts through Engine.IO's and eventlet's WebSocket code, where much of a tap's time went."""

import socket
from contextlib import suppress
from typing import Any
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from companion.web.outbox import Outbox

READ_BYTES = 4096
WRITE_BYTES = 65_536
MOST_UNSENT_BYTES = 8_000_000
"""A screen this far behind is cut off. It will reconnect, and be sent only the latest frame."""


def take_shortcuts(engine: Any) -> None:
    """Given an Engine.IO server. The packets on the wire are just what they would have been."""
    as_supplied = engine._async["websocket"]

    def websocket(converse: Any, engine: Any) -> WSGIApplication:
        def upgrade(environ: WSGIEnvironment, start_response: StartResponse) -> Any:
            # Compression costs more time and memory than it saves on Wi-Fi.
            environ.pop("HTTP_SEC_WEBSOCKET_EXTENSIONS", None)
            return as_supplied(opened, engine)(environ, start_response)

        def opened(line: Any) -> Any:
            line.socket = EagerSocket(line.socket, engine)
            line._apply_mask = unmasked
            connection = converse.__self__
            with connection.queue.bypassed(lambda: connection.upgraded, line.send):
                return converse(line)

        return upgrade

    engine.create_queue = Outbox
    engine._async = {**engine._async, "websocket": websocket}


class EagerSocket:
    """A green socket that reads ahead, and never makes a writer wait.

    Frames are written in the middle of a request, which must not yield. So whatever a slow phone
    cannot take at once is kept, and sent on in order by a green thread.
    """

    def __init__(self, green: Any, engine: Any) -> None:
        self._green = green
        self._engine = engine
        self._unread = b""
        self._unsent = bytearray()
        self._is_cut_off = False

    def __getattr__(self, name: str) -> Any:
        return getattr(self._green, name)

    def recv(self, most: int) -> bytes:
        if not self._unread:
            self._engine.sleep(0)  # Or a screen that never stops sending would hold every room.
            self._unread = self._green.recv(max(most, READ_BYTES))
        read, self._unread = self._unread[:most], self._unread[most:]
        return read

    def sendall(self, message: bytes) -> None:
        if self._is_cut_off:
            return
        if not self._unsent:
            with suppress(OSError):  # Full, or broken: the green thread will find out which.
                message = message[self._green.fd.send(message) :]
            if message:
                self._engine.start_background_task(self._catch_up)
        self._unsent += message
        if len(self._unsent) > MOST_UNSENT_BYTES:
            self._cut_off()

    def _catch_up(self) -> None:
        try:
            while self._unsent:
                sent = self._green.send(self._unsent[:WRITE_BYTES])
                del self._unsent[:sent]
        except (OSError, EOFError):
            self._cut_off()

    def _cut_off(self) -> None:
        """Half a message may have gone, so nothing more can. The reader then ends the session."""
        self._is_cut_off = True
        self._unsent.clear()
        with suppress(OSError):
            self._green.shutdown(socket.SHUT_RDWR)


def unmasked(masked: bytes, mask: tuple[int, ...], length: int, offset: int) -> bytes:
    """eventlet does this a byte at a time, which holds up every room for a long message."""
    key = (bytes(mask) * (length // 4 + 2))[offset % 4 :][:length]
    return (int.from_bytes(masked) ^ int.from_bytes(key)).to_bytes(length)
