"""A connection's outgoing packets. It stands in for the queue that Engine.IO would make."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from queue import Empty
from typing import Any

from companion.web.loop import Queue

LONGEST_BATCH = 16
"""Python's Socket.IO client hangs up on a longer one when long polling."""


class Outbox(Queue):  # type: ignore[misc]
    """Engine.IO drains it as one blocking `get` and then quick ones. None ends the connection."""

    _taken = 0
    _is_upgraded: Callable[[], bool] | None = None
    _write: Callable[[str], None] | None = None

    @contextmanager
    def bypassed(
        self, is_upgraded: Callable[[], bool], write: Callable[[str], None]
    ) -> Iterator[None]:
        """On a WebSocket, write each packet at once, and spare waking a green thread to do it."""
        self._is_upgraded, self._write = is_upgraded, write
        try:
            yield
        finally:
            self._is_upgraded = self._write = None

    def put(self, packet: Any) -> None:
        if packet and (write := self._bypass()) and self.empty():
            write(packet.encode())
        else:
            super().put(packet)

    def get(self, block: bool = True, timeout: float | None = None) -> object:
        self._taken = 1 if block else self._taken + 1
        if self._taken > LONGEST_BATCH:
            raise Empty
        # Engine.IO would take an idle queue for a dead line. The socket's own timeout still holds.
        return super().get(block, None if self._bypass() else timeout)

    def join(self) -> None:
        """Engine.IO would wait for ever for a bad client to fetch its goodbye."""

    def _bypass(self) -> Callable[[str], None] | None:
        return self._write if self._is_upgraded and self._is_upgraded() else None
