"""What outlasts a night, such as decks and the cards already seen."""

from collections.abc import Iterable, Sequence
from typing import Any

import msgspec

from companion.rooms.store.database import Database, as_text, reading, writing
from companion.rooms.store.erasing import erase
from companion.rooms.store.pictures import CASE, Album


class StoredShelf:
    def __init__(self, database: Database, owner: str) -> None:
        self._db = database
        self.owner = owner

    def get(self, label: str) -> Any:
        query = "SELECT CAST(value AS BLOB) FROM shelves WHERE owner = ? AND label = ?"
        with reading():
            row = self._db.execute(query, (self.owner, label)).fetchone()
            return msgspec.json.decode(row[0]) if row else None

    def labels(self, prefix: str) -> list[str]:
        query = (
            "SELECT label FROM shelves WHERE owner = ? AND label BETWEEN ? AND ? ORDER BY written"
        )
        with reading():
            rows = self._db.execute(query, (self.owner, prefix, prefix + "\U0010ffff"))
            return [label for (label,) in rows]

    def album(self, case_id: str) -> Album:
        return Album(self._db, self.owner, CASE + case_id)

    def copies_of(self, jpeg: bytes) -> dict[str, set[str]]:
        """The ids that this picture has, by case."""
        query = "SELECT album, id FROM pictures WHERE owner = ? AND album GLOB ? AND jpeg = ?"
        copies: dict[str, set[str]] = {}
        with reading():
            for album, picture in self._db.execute(query, (self.owner, CASE + "*", jpeg)):
                copies.setdefault(album.removeprefix(CASE), set()).add(picture)
        return copies

    def put(self, label: str, value: Any) -> None:
        self.put_all([(label, value)])

    def put_all(self, pairs: Sequence[tuple[str, Any]]) -> None:
        """Save all the values or none. A value of None removes its label, without trace."""
        if any(value is None and label in self.labels(label) for label, value in pairs):
            erase(self._db, lambda: self.write(pairs))
        else:
            with writing(self._db):
                self.write(pairs)

    def write(self, pairs: Iterable[tuple[str, Any]]) -> None:
        """Like `put_all`, inside somebody else's transaction."""
        for label, value in pairs:
            key = (self.owner, label)
            self._db.execute("DELETE FROM shelves WHERE owner = ? AND label = ?", key)
            if value is not None:
                self._db.execute(
                    "INSERT INTO shelves VALUES (NULL, ?, ?, ?)", (*key, as_text(value))
                )
