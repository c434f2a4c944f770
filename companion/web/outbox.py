"""A connection's outgoing packets. It stands in for the queue that Engine.IO would make."""

from collections.abc import Callable
from queue import Empty
from typing import Any

from companion.web.loop import Queue

LONGEST_BATCH = 16
"""Python's Socket.IO client hangs up on a longer one when long polling."""


class Outbox(Queue):  # type: ignore[misc]
    """Engine.IO drains it as one blocking `get` and then quick ones. None ends the connection."""

    _taken = 0
    _connection: Any = None
    _write: Callable[[str], None]

    def bypass(self, connection: Any, write: Callable[[str], None]) -> None:
        """Once it is on a WebSocket, write at once, and spare waking a green thread to do it."""
        self._connection, self._write = connection, write

    def put(self, packet: Any) -> None:
        if packet and self._is_bypassed() and self.empty():
            self._write(packet.encode())
        else:
            super().put(packet)

    def get(self, block: bool = True, timeout: float | None = None) -> object:
        self._taken = 1 if block else self._taken + 1
        if self._taken > LONGEST_BATCH:
            raise Empty
        # Engine.IO would take an idle queue for a dead line. The socket's own timeout still holds.
        return super().get(block, None if self._is_bypassed() else timeout)

    def _is_bypassed(self) -> bool:
        return self._connection is not None and bool(self._connection.upgraded)
