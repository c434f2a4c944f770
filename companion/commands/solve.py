"""`liars-night solve FILE`: where each card can be, given one detective's notes."""

import argparse
import json
from contextlib import suppress
from pathlib import Path

from companion.charsets import charset_of
from companion.engine import Json, Refusal
from companion.games.mystery.cases.mansion import MANSION
from companion.notepad import Notes, NotesError, entries_to_check, places, read_notes
from companion.sizes import MEGABYTE

MOST_MEGABYTES = 10


def run(args: argparse.Namespace) -> None:
    try:
        notes, names = read_notes(_parsed(args.file), usual=MANSION.deck)
    except NotesError as error:
        raise Refusal("invalid", "{file}: {cause}", file=str(args.file), cause=str(error)) from None
    print(json.dumps(_solution(notes, names)))


def _solution(notes: Notes, names: list[str]) -> Json:
    found = places(notes)
    if found is None:
        return {"contradiction": True, "check": entries_to_check(notes)}
    named = {
        card: [names[place] if isinstance(place, int) else place for place in where]
        for card, where in found.items()
    }
    return {"contradiction": False, "places": named}


def _parsed(path: Path) -> object:
    try:
        with path.open("rb") as file:
            raw = file.read(MOST_MEGABYTES * MEGABYTE + 1)
    except OSError as error:
        raise NotesError(f"cannot be read: {error.strerror}") from None
    if len(raw) > MOST_MEGABYTES * MEGABYTE:
        raise NotesError(f"the file is over the limit of {MOST_MEGABYTES} MB")
    if not raw.strip():
        raise NotesError("the file is empty")
    try:
        return json.loads(_text(raw), object_pairs_hook=_without_repeats)
    except json.JSONDecodeError as error:
        where = f"line {error.lineno}, column {error.colno}"
        raise NotesError(f"not JSON at {where}: {error.msg}") from None
    except NotesError:
        raise
    except (RecursionError, ValueError):
        raise NotesError("the JSON is nested too deeply, or holds a huge number") from None


def _text(raw: bytes) -> str:
    if encoding := charset_of(raw, older=["cp1252"]):
        with suppress(UnicodeDecodeError):
            return raw.decode(encoding)
    raise NotesError("this is not text; save the file as UTF-8")


def _without_repeats(pairs: list[tuple[str, object]]) -> dict[str, object]:
    """A parser would silently keep the last of two values, and the answer would hang on that."""
    fields: dict[str, object] = {}
    for key, value in pairs:
        if fields.setdefault(key, value) is not value and fields[key] != value:
            raise NotesError(f"{json.dumps(key)[:80]} is repeated with two different values")
    return fields
