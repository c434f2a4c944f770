"""Other processes, for slow thinking. In a thread it would hold the GIL, and taps would wait."""

import os
import signal
import sys
import threading
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, Executor, Future
from typing import TypeVar

T = TypeVar("T")

MOST = 2


class Workers:
    """None is started until one is needed."""

    def __init__(self) -> None:
        self._pool: Executor | None = None

    def submit(self, work: Callable[[], T]) -> Future[T]:
        """Never raises: a worker that cannot be started fails the future."""
        try:
            return self._submit(work)
        except OSError as fault:
            failed: Future[T] = Future()
            failed.set_exception(fault)
            return failed

    def _submit(self, work: Callable[[], T]) -> Future[T]:
        try:
            self._pool = self._pool or _new_pool()
            return self._pool.submit(work)
        except BrokenExecutor:  # One was killed, perhaps for want of memory.
            self._pool = _new_pool()
            return self._pool.submit(work)

    def rest(self) -> None:
        """Let them finish and leave, which gives their memory back. The next job starts anew."""
        if self._pool:
            self._pool.shutdown(wait=False)
            self._pool = None

    def stop(self) -> None:
        import multiprocessing

        for worker in multiprocessing.active_children():
            worker.terminate()
        if self._pool:
            self._pool.shutdown(cancel_futures=True)


def _new_pool() -> Executor:
    import multiprocessing
    from concurrent.futures import ProcessPoolExecutor

    return ProcessPoolExecutor(MOST, multiprocessing.get_context("spawn"), initializer=_settle_in)


def _settle_in() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    os.environ["OPENBLAS_NUM_THREADS"] = "1"  # Or NumPy starts a thread for each core, unused.
    if sys.platform != "win32":
        os.nice(10)
    threading.Thread(target=_leave_with_the_server, daemon=True).start()


def _leave_with_the_server() -> None:
    import multiprocessing

    if server := multiprocessing.parent_process():
        server.join()
        os._exit(0)
