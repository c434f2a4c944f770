"""Six phones and a TV in one room, for each contender."""

import itertools
import random
import statistics
import time
from abc import ABC, abstractmethod
from functools import partial
from typing import Any

from bench import wire
from bench.wire import Line

PHONES = 6
SCREENS = PHONES + 1
_numbers = itertools.count()


class Table(ABC):
    namespace = ""
    update = "frame"

    def __init__(self, port: int) -> None:
        self.packets = [b""] * SCREENS
        self.waiting: set[int] = set()
        """The screens that have yet to hear of the last tap."""
        self.last_heard = 0.0
        self.lines = [Line(port, partial(self.hear, n), self.namespace) for n in range(SCREENS)]

    @abstractmethod
    def next_tap(self) -> tuple[int, tuple[object, ...]]:
        """Which phone taps next, and the event that it sends."""

    def tap(self) -> float:
        """Returns when it was sent."""
        phone, event = self.next_tap()
        self.waiting = set(range(SCREENS))
        sent = time.perf_counter()
        self.lines[phone].emit(*event, wants_ack=self.update == "frame")
        return sent

    def timed_tap(self) -> float:
        """Milliseconds from a tap to the last screen."""
        sent = self.tap()
        wire.listen_until(lambda: not self.waiting)
        return (self.last_heard - sent) * 1000

    def hear(self, screen: int, name: str, packet: bytes) -> None:
        if name == self.update:
            self.last_heard = time.perf_counter()
            self.packets[screen] = packet
            self.waiting.discard(screen)

    @property
    def frame_bytes(self) -> float:
        return statistics.fmean(map(len, self.packets))


class OurTable(Table):
    """A six-seat mystery, played at random. The last screen is the host's."""

    def __init__(self, port: int, game: str = "mystery", **options: object) -> None:
        super().__init__(port)
        self.is_accusing = False
        self._game = game
        self._options = {"challenge_seconds": 600, **options}
        self.dice = random.Random(0)
        self.code: str = self.lines[-1].call("create")["room"]
        self.tokens = [
            self.lines[n].call("join", room=self.code, name=f"Guest {n}")["token"]
            for n in range(PHONES)
        ]
        self.new_game()

    def new_game(self) -> None:
        host = self.lines[-1]
        if self.frame(PHONES)["game"]:
            host.call("end_game")
        seq = host.call("start", game=self._game, options=self._options)["seq"]
        wire.listen_until(lambda: all(self.frame(n)["seq"] >= seq for n in range(SCREENS)))

    def frame(self, screen: int) -> Any:
        return wire.parsed(self.packets[screen])[1]

    def next_tap(self) -> tuple[int, tuple[object, ...]]:
        awaited = [n for n, seat in enumerate(self.frame(PHONES)["seats"]) if seat["awaited"]]
        phone = self.dice.choice(awaited)
        prompts = self.frame(phone)["prompts"]
        odds = {"accuse": 1000 * self.is_accusing, "liar": 0.02}
        [prompt] = self.dice.choices(prompts, [odds.get(p["kind"], 1) for p in prompts])
        values = {name: self.dice.choice(allowed) for name, allowed in prompt["fields"].items()}
        act = {"id": self.new_id(), "prompt": prompt["key"], "kind": prompt["kind"]}
        return phone, ("act", {**act, "values": values})

    def new_id(self) -> str:
        return self.dice.randbytes(16).hex()


class PeerTable(Table):
    """A peer pads its frames, by as much as brings them to the size of ours."""

    def __init__(self, port: int, frame_bytes: int) -> None:
        super().__init__(port)
        self.code = f"room{next(_numbers)}"
        self._padding = self._taps = 0
        self.sit_down()
        self.timed_tap()
        self._padding = max(0, round(frame_bytes - self.frame_bytes))
        self.timed_tap()

    @abstractmethod
    def sit_down(self) -> None: ...


class FloorTable(PeerTable):
    def sit_down(self) -> None:
        for line in self.lines:
            line.call("join", room=self.code)

    def next_tap(self) -> tuple[int, tuple[object, ...]]:
        self._taps += 1
        tap = {"id": random.randbytes(16).hex(), "room": self.code, "padding": self._padding}
        return self._taps % PHONES, ("tap", tap)


class BoardgameTable(PeerTable):
    namespace = "/cards"
    update = "update"

    def sit_down(self) -> None:
        for n, line in enumerate(self.lines):
            self.waiting = {n}
            line.emit("sync", self.code, str(n) if n < PHONES else None, None, PHONES)
            wire.listen_until(lambda: not self.waiting)

    def hear(self, screen: int, name: str, packet: bytes) -> None:
        super().hear(screen, self.update if name == "sync" else name, packet)

    def next_tap(self) -> tuple[int, tuple[object, ...]]:
        state, phone = self._taps, self._taps % PHONES
        self._taps += 1
        move = {"type": "tap", "args": [self._padding], "playerID": str(phone)}
        action = {"type": "MAKE_MOVE", "payload": move}
        return phone, ("update", action, state, self.code, str(phone))


class SavingTable(BoardgameTable):
    """The file store rewrites a game's whole log at each move, so games keep to a usual length."""

    def next_tap(self) -> tuple[int, tuple[object, ...]]:
        if self._taps == 200:
            self.code, self._taps = f"room{next(_numbers)}", 0
            self.sit_down()
            wire.listen_for(0.05)
        return super().next_tap()
