"""Which spellings the host has said are one guest.

A spelling's mark lies on the shelf of a night that has that spelling, and names no other. So
deleting a name's nights deletes the last of it.
"""

from collections.abc import Mapping
from dataclasses import dataclass

import msgspec

from companion.rooms.store.database import Database, as_text, reading, writing

_PREFIX = "spelling/"


@dataclass(frozen=True)
class Mark:
    code: str
    guest: str
    """Random, and shared by all the spellings of one guest."""
    is_alias: bool


class Merges:
    def __init__(self, database: Database) -> None:
        self._db = database

    def read(self) -> dict[str, Mark]:
        """By folded name. A garbled mark is no mark."""
        query = (
            "SELECT label, CAST(value AS BLOB) FROM progress CROSS JOIN shelves ON owner = code "
            "WHERE label BETWEEN ? AND ?"
        )
        with reading():
            rows = self._db.execute(query, (_PREFIX, _PREFIX + "\U0010ffff")).fetchall()
        marks = {}
        for label, value in rows:
            try:
                marks[label.removeprefix(_PREFIX)] = msgspec.json.decode(value, type=Mark)
            except (msgspec.DecodeError, UnicodeDecodeError):
                continue
        return marks

    def write(self, marks: Mapping[str, Mark | None]) -> None:
        with writing(self._db):
            for folded, mark in marks.items():
                label = _PREFIX + folded
                self._db.execute("DELETE FROM shelves WHERE label = ?", (label,))
                if mark:
                    row = (mark.code, label, as_text(mark))
                    self._db.execute("INSERT INTO shelves VALUES (NULL, ?, ?, ?)", row)
