"""How fast the notepad is, and how near its estimated odds come to the exact ones.

Run from the checkout: python -m bench.notepad [--games N]
"""

import argparse
import statistics
import time
from collections.abc import Callable

from companion import notepad
from companion.notepad.counting import count
from companion.notepad.deduction import tight_bounds
from companion.notepad.particles import estimate
from companion.notepad.timeline import Timeline
from tests.notepad.imagined import full_game

# Seats, turns and Passes: the middle of a game, when the envelope is most in doubt.
MIDGAMES = ((2, 6, 2), (3, 8, 3), (4, 18, 4), (5, 18, 1), (5, 26, 4), (6, 18, 0), (6, 32, 3))
PATIENCE = 1_500_000


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=20)
    games = range(parser.parse_args().games)
    print(f"{'Six seats':44}{'median':>10}{'worst':>10}")
    for turns, passes in ((60, 20), (24, 8)):
        _speed([full_game(seed, 6, turns, passes, 3).notes for seed in games], f"{turns} turns")
    print("\nEstimated odds against exact ones: the worst card of each position, in points")
    for shape in MIDGAMES:
        positions = (full_game(seed, *shape).notes for seed in games)
        errors = [error for notes in positions if (error := _error(notes)) is not None]
        found = f"median {statistics.median(errors):.2f}, worst {max(errors):.2f}" if errors else ""
        print("{} seats, {} turns, {} Passes:".format(*shape), len(errors), "positions", found)


def _speed(positions: list[notepad.Notes], label: str) -> None:
    rooms = positions[0].deck[-1]
    jobs: dict[str, Callable[[notepad.Notes], object]] = {
        "rebuild every mark": notepad.places,
        "Assistant's sheet": lambda notes: notepad.sheet(notes, 0, "assistant"),
        "why": lambda notes: notepad.why(notes, 0, "rope", "envelope"),
        "marks and quick odds": lambda notes: notepad.odds(
            notes, notepad.places(notes) or {}, 0.02
        ),
        "Detective's whole sheet": lambda notes: notepad.sheet(notes, 0, "detective", rooms=rooms),
    }
    for name, job in jobs.items():
        job(positions[0])
        times = []
        for notes in positions:
            began = time.process_time()
            job(notes)
            times.append(1000 * (time.process_time() - began))
        print(f"{label + ': ' + name:44}{statistics.median(times):7.1f} ms{max(times):7.1f} ms")


def _error(notes: notepad.Notes) -> float | None:
    """None if the envelope is known, or the histories are too many to count."""
    timeline = Timeline(notes)
    bounds = tight_bounds(timeline)
    if notepad.verdict(notes) or not (exact := count(timeline, bounds, PATIENCE)):
        return None
    pairs = zip(exact, estimate(timeline, bounds, effort=1), strict=True)
    return 100 * max(abs(a[timeline.envelope] - b[timeline.envelope]) for a, b in pairs)


if __name__ == "__main__":
    main()
