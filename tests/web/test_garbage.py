import gc
import weakref

import pytest

from companion.web.garbage import CHECK_SECONDS, WORTH_A_LOOK, collect_in_lulls
from tests.support.party import HandClock


class Knot:
    def __init__(self):
        self.itself = self


@pytest.fixture(autouse=True)
def usual_thresholds():
    usual = gc.get_threshold()
    yield
    gc.set_threshold(*usual)


def test_garbage_waits_while_the_server_is_busy_and_goes_in_the_next_lull():
    clock, work = HandClock(), []
    collect_in_lulls(clock, cpu_seconds=lambda: sum(work))
    knots = [weakref.ref(Knot()) for _ in range(2 * WORTH_A_LOOK)]
    for _ in range(3):
        work.append(CHECK_SECONDS / 2)
        clock.advance(CHECK_SECONDS)
    assert all(knot() for knot in knots)
    clock.advance(CHECK_SECONDS)
    assert not any(knot() for knot in knots)
