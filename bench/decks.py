"""How a deck's import grows with its size, and what it costs a game in another room meanwhile.

Run `python -m bench.decks` from the project's root, on a quiet machine.
"""

import random
import statistics
import tempfile
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import Any

import requests

from companion.cards import Card, files
from tests.support.guest import play_at_random
from tests.support.server import Server

SIZES = (2_000, 20_000)
REPEATS = 3
TAPS_A_SECOND = 50
MOST_GROWTH, MOST_SECONDS = 12, 2


def deck_files(size: int) -> dict[str, bytes]:
    rows = [
        (
            f"Our neighbour’s hen number {n} once won a prize for its singing.",
            n % 2 == 0,
            f"In {n}.",
        )
        for n in range(size)
    ]
    lines = ["statement,truth,blurb", *(",".join(map(str, row)) for row in rows)]
    return {"CSV": "\n".join(lines).encode(), "xlsx": files.to_xlsx([Card(*row) for row in rows])}


class OtherRoom:
    """A mystery that never ends, because nobody accuses."""

    def __init__(self, server: Server) -> None:
        host, self.phones = server.party("Ana", "Ben", "Cy")
        host.do("start", game="mystery", options={"challenge_seconds": 0})
        for phone in self.phones:
            phone.wait_until(lambda phone=phone: phone.frame["game"])
        self.dice = random.Random(1)

    def tap(self) -> float:
        """Milliseconds from a tap until every phone has its frame."""
        time.sleep(1 / TAPS_A_SECOND)
        turns = iter([False, True])
        began = time.perf_counter()
        play_at_random(
            self.phones,
            self.dice,
            avoid=lambda prompt: prompt["kind"] == "accuse",
            until=turns.__next__,
        )
        return 1000 * (time.perf_counter() - began)

    def meanwhile(self, work: Callable[..., Any], *args: object) -> tuple[Any, float, float]:
        """The work's result and its seconds, and the slowest tap while it ran."""

        def timed() -> tuple[Any, float]:
            began = time.perf_counter()
            return work(*args), time.perf_counter() - began

        with ThreadPoolExecutor(1) as thread:
            running = thread.submit(timed)
            taps = [self.tap()]
            while not running.done():
                taps.append(self.tap())
        return *running.result(), max(taps)


def measure(server: Server) -> None:
    host, _ = server.party("Di", "Ed", "Flo")
    other = OtherRoom(server)

    def ask(method: str, path: str, body: bytes | str | None = None) -> Any:
        headers = {"Authorization": f"Bearer {host.token}"}
        address = f"{server.url}/api/decks{path}"
        return requests.request(method, address, data=body, headers=headers, timeout=300).json()

    def look(file: bytes) -> Any:
        return ask("POST", "/unsaved", file)["preview"]["id"]

    def add(preview_id: str) -> Any:
        return ask("POST", f"/unsaved/{preview_id}", "{}")["deck"]

    add(look(files.to_xlsx(files.TEMPLATE)))  # The worker process starts on first use.
    quiet = [other.tap() for _ in range(200)]
    print(
        f"Taps with no import: median {statistics.median(quiet):.1f} ms, worst {max(quiet):.1f} ms"
    )
    made = {size: deck_files(size) for size in SIZES}
    for form in ("CSV", "xlsx"):
        medians = []
        for size in SIZES:
            looks, adds = [], []
            for _ in range(REPEATS):
                looks.append(other.meanwhile(look, made[size][form]))
                adds.append(other.meanwhile(add, looks[-1][0]))
            deck = adds[-1][0]
            assert deck["truths"] + deck["lies"] == size
            looking, adding = (statistics.median(run[1] for run in runs) for runs in (looks, adds))
            medians.append(looking + adding)
            print(
                f"{form:4} {size:6} cards: {looking:.3f} s to preview, {adding:.3f} s to add, "
                f"worst tap {max(run[2] for run in looks + adds):.1f} ms"
            )
        print(
            f"{form:4} ten times the cards took {medians[1] / medians[0]:.1f} times as long "
            f"(aim: at most {MOST_GROWTH})"
        )
    print(
        f"The big workbook's slower step: {max(looking, adding):.2f} s (aim: under {MOST_SECONDS})"
    )
    cards = f"/{deck['id']}/cards"
    for name, *asking in [
        ("Searching", "GET", f"{cards}?find=12345"),
        ("Deleting a card from", "DELETE", f"{cards}/{ask('GET', cards)['cards'][0]['key']}"),
    ]:
        answer, seconds, tap = other.meanwhile(ask, *asking)
        assert answer["ok"]
        print(f"{name} the big deck: {seconds:.3f} s, worst tap {tap:.1f} ms")
    options = {"deck": deck["id"]}
    _, seconds, tap = other.meanwhile(lambda: host.do("start", game="fingers", options=options))
    print(f"Starting a game with the big deck: {seconds:.3f} s, worst tap {tap:.1f} ms")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        server = Server(folder)
        try:
            measure(server)
        finally:
            server.close()
