"""Measure Liars Night beside a bare relay and boardgame.io. It needs Linux, and a quiet machine."""

import argparse
import importlib
import os
import platform
import resource
import signal
import sys
import time
import traceback
from pathlib import Path

from bench.figures import as_markdown

ROWS = (
    *("tap", "games", "paint", "turns", "crowd", "rooms"),
    *("party", "start", "visit", "slow", "detective"),
)


def main() -> None:
    parser = argparse.ArgumentParser(prog="scripts/bench", description=__doc__)
    parser.add_argument("rows", nargs="*", metavar="ROW", help=f"any of: {', '.join(ROWS)}")
    parser.add_argument("--quick", action="store_true", help="a smaller trial, too rough to quote")
    args = parser.parse_args()
    if unknown := [row for row in args.rows if row not in ROWS]:
        parser.error(f"there is no row called {unknown[0]}; choose from {', '.join(ROWS)}")
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # So that the servers are stopped.
    _, most_files = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (most_files, most_files))

    print(_machine(), end="\n\n", flush=True)
    figures, failed = [], []
    for row in args.rows or ROWS:
        began = time.perf_counter()
        try:
            figures += importlib.import_module(f"bench.rows.{row}").measure(args.quick)
        except Exception:  # One row's failure need not cost the others.
            traceback.print_exc()
            failed.append(row)
        print(f"{row} took {time.perf_counter() - began:.0f} s.", file=sys.stderr)
    print(as_markdown(figures))
    if failed:
        sys.exit(f"Could not measure: {', '.join(failed)}. Is the machine busy?")


def _machine() -> str:
    lines = Path("/proc/cpuinfo").read_text().splitlines()
    names = (line.partition(":")[2].strip() for line in lines if line.startswith("model name"))
    return (
        f"{next(names, platform.machine())}, {os.cpu_count()} cores, Linux {platform.release()}, "
        f"Python {platform.python_version()}. Load at the start: {os.getloadavg()[0]:.1f}."
    )


if __name__ == "__main__":
    main()
