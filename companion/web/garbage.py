"""Looking for garbage pauses every room, and play makes hardly any. So it waits for a lull."""

import gc
import time
from collections.abc import Callable

from companion.rooms.clock import Clock

CHECK_SECONDS = 10
LULL = 0.1
"""A server that uses less than this share of a core has time to spare."""
WORTH_A_LOOK = 20_000
CANNOT_WAIT = 1_000_000
"""Both count the objects gained since the last look."""


def collect_in_lulls(clock: Clock, cpu_seconds: Callable[[], float] = time.process_time) -> None:
    def check(before: float) -> None:
        is_lull = cpu_seconds() - before < LULL * CHECK_SECONDS
        if is_lull and gc.get_count()[0] > WORTH_A_LOOK:
            gc.collect()
        check_later()

    def check_later() -> None:
        so_far = cpu_seconds()
        clock.after(CHECK_SECONDS, lambda: check(so_far))

    gc.freeze()
    gc.set_threshold(CANNOT_WAIT)
    check_later()
