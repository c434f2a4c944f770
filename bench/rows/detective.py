"""Whether a tap is slower while six Detective notepads are being worked out."""

from contextlib import closing
from statistics import median

from bench import wire
from bench.figures import Figure
from bench.servers import OURS, Server
from bench.tables import PHONES, OurTable

TAPS_IN_A_ROW = 10
SECONDS_BETWEEN_TAPS = 0.05
"""Far quicker than people, so that taps arrive while the workers are busy."""


class NotepadTable(OurTable):
    """Like real phones with their notepads open, each has one question out at a time."""

    def __init__(self, port: int, **options: object) -> None:
        self.reading: set[int] = set()
        super().__init__(port, "mystery", **options)

    def read_notepads(self) -> None:
        for phone in set(range(PHONES)) - self.reading:
            self.reading.add(phone)
            self.lines[phone].emit("ask", {"id": "pad", "kind": "notepad"}, wants_ack=True)

    def hear(self, screen: int, name: str, packet: bytes) -> None:
        super().hear(screen, name, packet)
        if name == "answer":
            if b'"ok":false' in packet:
                raise RuntimeError(f"The notepad said {packet!r}")
            self.reading.remove(screen)


def measure(quick: bool) -> list[Figure]:
    pencil: list[float] = []
    detective: list[float] = []
    with closing(Server(OURS)) as server:
        tables = [NotepadTable(server.port, help=level) for level in ("pencil", "detective")]
        for table in tables:
            _spell(table)  # Starts the workers.
        for _ in range(1 if quick else 12):
            pencil += _spell(tables[0])
            detective += _spell(tables[1])
    ratio = median(detective) / median(pencil)
    return [Figure("A tap at Detective, against Pencil, notepads open", "×", [ratio], 1.2)]


def _spell(table: NotepadTable) -> list[float]:
    """A few taps. The workers then finish, so that they cannot slow the other table."""
    times = []
    for _ in range(TAPS_IN_A_ROW):
        table.read_notepads()
        wire.listen_for(SECONDS_BETWEEN_TAPS)
        times.append(table.timed_tap())
    wire.listen_until(lambda: not table.reading)
    return times
