"""What keeps a tap behind boardgame.io's: the floor at its lowest, and then with no disk."""

from contextlib import ExitStack, closing
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from bench.figures import Figure, p99
from bench.rows.tap import in_turn, warmed_up
from bench.servers import BOARDGAME, FLOOR, OURS, Server, our_frame_bytes, scratch_folder


def measure(quick: bool) -> list[Figure]:
    our_frame_bytes()
    on_disk = _times(scratch_folder(), quick)
    in_memory = _times(TemporaryDirectory(dir="/dev/shm"), quick)
    return [
        Figure("Tap, giving the floor our shortcuts, median", "ms", [*map(median, on_disk)]),
        Figure("… p99", "ms", [*map(p99, on_disk)]),
        Figure("The same, with no disk to wait for, median", "ms", [*map(median, in_memory)]),
        Figure("… p99", "ms", [*map(p99, in_memory)]),
    ]


def _times(saves: TemporaryDirectory[str], quick: bool) -> list[list[float]]:
    with saves as folder, ExitStack() as tidy:
        tables = [
            tidy.enter_context(closing(Server(contender, Path(folder), *flags))).table()
            for contender, *flags in ([OURS], [FLOOR, "--shortcuts"], [BOARDGAME])
        ]
        return in_turn(warmed_up(tables, quick), 200 if quick else 1500)[0]
