"""The event loop. This is the only module that imports eventlet, and nothing is monkey patched."""

import contextlib
import logging
import os
import signal
import socket
import sys
import time
import warnings
from collections import deque
from collections.abc import Callable
from concurrent.futures import Future
from functools import partial
from typing import TypeVar
from wsgiref.types import WSGIApplication, WSGIEnvironment

from companion.rooms.clock import Alarm
from companion.web.workers import Workers

# Its DNS code is slow to load, and fails on a laptop with no name server.
os.environ["EVENTLET_NO_GREENDNS"] = "yes"
with warnings.catch_warnings():
    warnings.filterwarnings("ignore", message=r"\s*Eventlet is deprecated")
    import eventlet
    import eventlet.event
    import eventlet.greenio
    import eventlet.queue
    import eventlet.wsgi

ASYNC_MODE = "eventlet"
Queue = eventlet.queue.Queue
MOST_CONNECTIONS = 500 if sys.platform == "win32" else 8192
"""On Windows, `select` fails with more than 512."""
IDLE_SECONDS = 60
WORKERS_WAIT_SECONDS = 300
"""For another job, before they leave."""

T = TypeVar("T")
log = logging.getLogger(__name__)


class _Protocol(eventlet.wsgi.HttpProtocol):  # type: ignore[misc]
    def get_environ(self) -> WSGIEnvironment:
        # eventlet always says HTTP/1.0, which is one of the signs of a proxy.
        return {**super().get_environ(), "SERVER_PROTOCOL": self.request_version}


class Loop:
    """The rooms' `Clock`, and the server that runs beside it."""

    def __init__(self) -> None:
        self._workers = Workers()
        self._workers_rest: Alarm | None = None
        # Other threads and signals cannot touch the loop, so they ring this bell instead.
        self._bell, self._bell_pull = socket.socketpair()
        self._bell_pull.setblocking(False)
        self._finished: deque[Callable[[], None]] = deque()
        self._is_stopping = False

    def now(self) -> float:
        return time.time()

    def after(self, seconds: float, then: Callable[[], None]) -> Alarm:
        alarm: Alarm = eventlet.hubs.get_hub().schedule_call_global(seconds, _logged, then)
        return alarm

    def elsewhere(self, work: Callable[[], T], then: Callable[[Future[T]], None]) -> None:
        def hand_back(future: Future[T]) -> None:
            self._finished.append(partial(then, future))
            with contextlib.suppress(OSError):  # A full bell is ringing already.
                self._bell_pull.send(b"\0")

        self._workers.submit(work).add_done_callback(hand_back)
        if self._workers_rest:
            self._workers_rest.cancel()
        self._workers_rest = self.after(WORKERS_WAIT_SECONDS, self._workers.rest)

    def wait_for(self, work: Callable[[], T]) -> T:
        """Like `elsewhere`, for an HTTP request: only that request waits."""
        done = eventlet.event.Event()
        self.elsewhere(work, done.send)
        future: Future[T] = done.wait()
        return future.result()

    def serve(self, listener: socket.socket, app: WSGIApplication, quiet: logging.Logger) -> None:
        """Serve until Ctrl-C or a request to terminate. It stops between taps, never during one."""
        signal.set_wakeup_fd(self._bell_pull.fileno())
        for stop in (signal.SIGINT, signal.SIGTERM):
            signal.signal(stop, self._stop)
        eventlet.spawn_n(
            eventlet.wsgi.server,
            eventlet.greenio.GreenSocket(listener),
            app,
            protocol=_Protocol,
            log=quiet,
            log_output=False,
            debug=False,
            max_size=MOST_CONNECTIONS,
            socket_timeout=IDLE_SECONDS,
        )
        bell = eventlet.greenio.GreenSocket(self._bell)
        while not self._is_stopping:
            bell.recv(4096)
            while self._finished:
                _logged(self._finished.popleft())
        self._workers.stop()

    def _stop(self, *_: object) -> None:
        self._is_stopping = True


def _logged(call: Callable[[], None]) -> None:
    try:
        call()
    except Exception:
        log.exception("Something went wrong, but the games are saved.")
