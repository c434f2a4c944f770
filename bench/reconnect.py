"""Time from the network's return to a live phone screen: `python -m bench.reconnect [ROUNDS]`.

A live screen shows a change that was made while it was cut off. Each fault is set against reloading
the page in the same run, which is what a guest would otherwise do.
"""

import itertools
import random
import statistics
import sys
import tempfile
import time
from collections.abc import Callable
from contextlib import closing

from playwright.sync_api import sync_playwright

from tests.browser.flaky_wifi import Wifi
from tests.support.screens import Screens, launch
from tests.support.server import Server

SHOWS = (
    "name => (document.querySelector('.top-bar') || {textContent: ''}).textContent.includes(name)"
)


class Trial:
    """Each fault returns the moment at which the network came back."""

    def __init__(self, server: Server, screens: Screens, wifi: Wifi) -> None:
        self.server, self.wifi = server, wifi
        self.host, (self.ana, _) = server.party("Ana", "Ben")
        self.host.do("start", game="mystery", options={})
        self.phone = screens.phone(self.host.code, self.ana.token, proxy=wifi.proxy)
        self.name = "Ana"
        self._host_token = self.host.token
        self._numbers = itertools.count()
        self._dice = random.Random(1)

    def reload(self) -> float:
        self._rename()
        began = time.perf_counter()
        self.phone.reload(wait_until="commit")
        return began

    def connection_cut(self) -> float:
        self.wifi.cut()
        return self._back_after(3)

    def silent_outage(self) -> float:
        """Long enough for the heartbeat to notice. The browser is told nothing."""
        self.wifi.fall_silent()
        return self._back_after(12)

    def wifi_off_and_on(self) -> float:
        self.wifi.fall_silent()
        self._tell("window.dispatchEvent(new Event('offline'))")
        began = self._back_after(2)
        self._tell("window.dispatchEvent(new Event('online'))")
        return began

    def waking_up(self) -> float:
        """The old connection is dead, but still looks open."""
        self.wifi.fall_silent()
        began = self._back_after(0)
        self._tell("document.dispatchEvent(new Event('visibilitychange'))")
        return began

    def server_restart(self) -> float:
        self.server.restart()
        began = time.perf_counter()
        self.host = self.server.connect()
        self.host.do("resume", token=self._host_token)
        self._rename()
        return began

    def milliseconds(self, fault: Callable[[], float]) -> float:
        self.phone.get_by_role("main").get_by_role("heading").first.wait_for()
        began = fault()
        self._wait_until_live()
        return (time.perf_counter() - began) * 1000

    def _wait_until_live(self) -> None:
        self.phone.wait_for_function(SHOWS, arg=self.name)

    def _back_after(self, seconds: float) -> float:
        self._rename()
        # An odd fraction, so that the return does not keep step with the phone's tries.
        self.phone.wait_for_timeout((seconds + self._dice.random()) * 1000)
        self.wifi.come_back()
        return time.perf_counter()

    def _rename(self) -> None:
        self.name = f"Ana {next(self._numbers):03}"
        self.host.do("profile", player=self.ana.player, name=self.name)

    def _tell(self, script: str) -> None:
        self.phone.evaluate(script)


def main(rounds: int = 5) -> None:
    with (
        tempfile.TemporaryDirectory() as folder,
        closing(Server(folder)) as server,
        Wifi(server) as wifi,
        sync_playwright() as playwright,
        closing(launch(playwright)) as browser,
    ):
        trial = Trial(server, Screens(browser, server), wifi)
        faults = [trial.reload, trial.connection_cut, trial.silent_outage]
        faults += [trial.wifi_off_and_on, trial.waking_up, trial.server_restart]
        times = {f.__name__: [trial.milliseconds(f) for _ in range(rounds)] for f in faults}
    reload = statistics.median(times["reload"])
    print(f"{'':16} median ms  worst ms  reloads")
    for name, each in times.items():
        median = statistics.median(each)
        print(f"{name.replace('_', ' '):16} {median:9.0f} {max(each):9.0f} {median / reload:8.1f}")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
