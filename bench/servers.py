"""The contenders, each in a process of its own, on loopback."""

import http.client
import os
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from functools import cache
from pathlib import Path

from bench import wire
from bench.tables import BoardgameTable, FloorTable, OurTable, SavingTable, Table
from tests.support.server import ROOT, free_port

CONTENDERS = OURS, FLOOR, BOARDGAME = "Ours", "Floor", "boardgame.io"
SAVING = "boardgame.io saving"
"""With its own file store, for a tap only. Keep node-persist at 3.1.0: 3.1.3 delays writes."""
_ENVIRONMENT = {
    **os.environ,
    "NODE_ENV": "production",
    "PYTHONDONTWRITEBYTECODE": "",  # A host's laptop keeps its compiled modules.
    "PYTHONPATH": str(ROOT / "bench/as_installed"),
}


class Server:
    def __init__(self, contender: str, folder: Path | None = None, *flags: str) -> None:
        self.contender = contender
        self.port: int = free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        self.public_url = f"http://party.test:{self.port}"
        self._tidy = ExitStack()
        command = self._command(folder or Path(self._tidy.enter_context(scratch_folder())))
        began = time.perf_counter()
        self._process = subprocess.Popen(
            [*command, *flags],
            cwd=ROOT,
            env=_ENVIRONMENT,
            stdout=subprocess.DEVNULL,
        )
        self._tidy.callback(self._process.wait)
        self._tidy.callback(self._process.terminate)
        self._tidy.callback(wire.hang_up, self.port)
        while not self._serves("/"):
            if self._process.poll() is not None or time.perf_counter() > began + wire.PATIENCE:
                self.close()
                raise RuntimeError(f"{contender} did not start.")
            time.sleep(0.002)
        self._open_a_room()
        self.seconds_to_start = time.perf_counter() - began

    def table(self) -> Table:
        if self.contender == OURS:
            return OurTable(self.port)
        if self.contender == FLOOR:
            return FloorTable(self.port, our_frame_bytes())
        kind = SavingTable if self.contender == SAVING else BoardgameTable
        return kind(self.port, our_frame_bytes())

    def megabytes(self) -> float:
        """Resident memory, with any workers'. A page that two of them share is counted twice."""
        pages = sum(int((p / "statm").read_text().split()[1]) for p in _family(self._process.pid))
        return pages * os.sysconf("SC_PAGE_SIZE") / 1e6

    def cpu_seconds(self) -> float:
        threads = [t for p in _family(self._process.pid) for t in p.glob("task/*/schedstat")]
        return sum(int(thread.read_text().split()[0]) for thread in threads) / 1e9

    def close(self) -> None:
        self._tidy.close()

    def _command(self, folder: Path) -> list[str]:
        if self.contender == FLOOR:
            return [sys.executable, "-m", "bench.peers.floor", str(self.port), str(folder)]
        if self.contender != OURS:
            store = [str(folder)] if self.contender == SAVING else []
            return ["node", "bench/peers/boardgame.cjs", str(self.port), *store]
        return [
            *(sys.executable, "-m", "companion", "--no-browser", "--data", str(folder)),
            *("--host", "127.0.0.1", "--port", str(self.port), "--public-url", self.public_url),
        ]

    def _open_a_room(self) -> None:
        """What a first screen does once it has its page. A peer's only connects."""
        with closing(wire.Line(self.port, lambda name, packet: None)) as line:
            if self.contender == OURS:
                line.call("ping")
                if not self._serves(f"/qr.svg?url={self.public_url}/{line.call('create')['room']}"):
                    raise RuntimeError("There is no QR code.")

    def _serves(self, path: str) -> bool:
        connection = http.client.HTTPConnection("127.0.0.1", self.port, timeout=wire.PATIENCE)
        with closing(connection), suppress(ConnectionError):
            connection.request("GET", path)
            answer = connection.getresponse()
            return answer.status == 200 and bool(answer.read())
        return False


@contextmanager
def all_three() -> Iterator[list[Server]]:
    our_frame_bytes()
    with ExitStack() as tidy:
        yield [tidy.enter_context(closing(Server(contender))) for contender in CONTENDERS]


def scratch_folder() -> tempfile.TemporaryDirectory[str]:
    """Beside the code, since /tmp is often in memory, where a commit costs nothing."""
    return tempfile.TemporaryDirectory(prefix=".saves-", dir=ROOT / "bench")


@cache
def our_frame_bytes() -> int:
    """The mean over a game's first 200 taps."""
    with closing(Server(OURS)) as server:
        table, sizes = server.table(), []
        for _ in range(200):
            table.timed_tap()
            sizes.append(table.frame_bytes)
    return round(statistics.fmean(sizes))


def _family(pid: int) -> list[Path]:
    process = Path(f"/proc/{pid}")
    children = [pid for f in process.glob("task/*/children") for pid in f.read_text().split()]
    return [process, *(each for child in children for each in _family(int(child)))]
