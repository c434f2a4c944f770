"""Telling names apart."""

import unicodedata
from collections.abc import Iterable

from companion.engine.refusal import Refusal


def as_read(name: str) -> str:
    """Equal for two names that look the same on a screen."""
    import regex  # Here, so that the server starts without it.

    # What is invisible goes first, for one can part a letter from its accent, or hide a space.
    visible = regex.sub(r"[\p{Default_Ignorable_Code_Point}\u2800]", "", name)
    return " ".join(unicodedata.normalize("NFKC", visible).casefold().split())


def check_unused(name: str, in_use: Iterable[str]) -> None:
    for other in in_use:
        if as_read(other) == as_read(name):
            raise name_taken(other)


def name_taken(name: str, **more: int) -> Refusal:
    return Refusal(
        "name_taken",
        "Somebody here is already called {name}. Add an initial, or pick another name.",
        name=name,
        **more,
    )
