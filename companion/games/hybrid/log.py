"""A log is a mapping from id to line, in the order that things happened.

Ids count up in the order that lines were written, and are never used again.
"""

from collections.abc import Mapping
from typing import TypeVar

from companion.engine import Refusal

Line = TypeVar("Line")


def line_of(log: Mapping[int, Line], entry: int) -> Line:
    if entry not in log:
        raise Refusal("stale", "That entry is no longer in the log.")
    return log[entry]


def with_line(
    log: Mapping[int, Line], entry: int, line: Line, before: int | None = None
) -> Mapping[int, Line]:
    if before is None:
        return {**log, entry: line}
    lines = list(log.items())
    lines.insert(list(log).index(before), (entry, line))
    return dict(lines)


def without_line(log: Mapping[int, Line], entry: int) -> Mapping[int, Line]:
    rest = dict(log)
    del rest[entry]
    return rest
