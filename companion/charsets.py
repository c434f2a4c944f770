"""How the letters in a host's file are stored."""

from collections.abc import Sequence

import chardet

UNICODE = [
    *("ascii", "utf-8", "utf-8-sig"),
    *(f"utf-{bits}{order}" for bits in (16, 32) for order in ("", "-le", "-be")),
]


def charset_of(file: bytes, older: Sequence[str]) -> str | None:
    """One of `UNICODE` or `older`, judged from the whole file. None if it is not text."""
    among, size = [*UNICODE, *older], len(file) + 1
    guess = chardet.detect(file, max_bytes=size, include_encodings=among, compat_names=False)
    return guess["encoding"]
