"""Pictures in the store. Each is in one album: a night's faces, or one case on a shelf."""

import secrets
from collections.abc import Callable, Collection, Mapping

import msgspec

from companion.engine import Refusal
from companion.pictures import limits
from companion.rooms.room import Room
from companion.rooms.store.database import Database, reading, writing
from companion.rooms.store.erasing import erase

FACES = "faces"
CASE = "case/"


def new_id() -> str:
    return secrets.token_hex(12)


class Album:
    """Its `owner` is a night's code or a shelf's owner. Give it only what `prepare` has made."""

    def __init__(self, database: Database, owner: str, name: str) -> None:
        self._db = database
        self._key = (owner, name)

    def ids(self) -> set[str]:
        query = "SELECT id FROM pictures WHERE owner = ? AND album = ?"
        with reading():
            return {picture for (picture,) in self._db.execute(query, self._key)}

    def get(self, picture: str | None) -> bytes | None:
        query = "SELECT jpeg FROM pictures WHERE owner = ? AND album = ? AND id = ?"
        with reading():
            row = self._db.execute(query, (*self._key, picture)).fetchone()
        return row[0] if row else None

    def change(
        self,
        add: Mapping[str, bytes] | None = None,
        keep: Collection[str] | None = None,
        also: Callable[[], None] = lambda: None,
    ) -> None:
        """One transaction, with `also`, which must bear repeating.

        With `keep`, every other picture that was here goes without trace. If it is empty, so does
        whatever `also` deletes.
        """

        def write() -> None:
            self.write(add or {}, keep)
            also()

        if keep is not None and (not keep or self.ids() - set(keep)):
            erase(self._db, write)
        else:
            with writing(self._db):
                write()

    def write(self, add: Mapping[str, bytes], keep: Collection[str] | None) -> bool:
        """Inside somebody else's transaction. Says whether any picture went, and needs a scrub."""
        had = self.ids()
        going = set() if keep is None else had - {*keep, *add}
        for picture in going:
            self._db.execute("DELETE FROM pictures WHERE id = ?", (picture,))
        for picture in add.keys() - had:
            row = (picture, *self._key, add[picture])
            self._db.execute("INSERT INTO pictures VALUES (?, ?, ?, ?)", row)
        if add:
            self._check_room()
        return bool(going)

    def _check_room(self) -> None:
        if len(self.ids()) > limits.IN_AN_ALBUM:
            raise Refusal(
                "full",
                "A night or a case may have {most} pictures. Remove some first.",
                most=limits.IN_AN_ALBUM,
            )
        most = limits.IN_THE_STORE + (0 if self._is_a_strangers() else limits.SPARE)
        if self._db.execute("SELECT count(*) FROM pictures").fetchone()[0] > most:
            raise Refusal(
                "full", "This server holds too many pictures. Delete some nights or cases first."
            )

    def _is_a_strangers(self) -> bool:
        with reading():
            query = "SELECT room FROM rooms WHERE code = ?"
            row = self._db.execute(query, self._key[:1]).fetchone()
            return bool(row) and msgspec.json.decode(row[0], type=Room).is_apart


class Pictures:
    """Who is shown which. Knowing a picture's id is never enough."""

    def __init__(self, database: Database) -> None:
        self._db = database

    def for_room(self, picture: str, room: Room, shelf_owner: str, is_host: bool) -> bytes | None:
        """Its own faces, and the case that it has chosen or is playing. Hosts see every case."""
        if picture in room.faces:
            return Album(self._db, room.code, FACES).get(picture)
        case, jpeg = self._of_a_case(picture, shelf_owner)
        is_chosen = case in room.settings.options.values()
        return jpeg if jpeg and (is_host or is_chosen or self._is_in_play(picture, room)) else None

    def _of_a_case(self, picture: str, owner: str) -> tuple[str, bytes | None]:
        query = "SELECT album, jpeg FROM pictures WHERE id = ? AND owner = ? AND album != ?"
        with reading():
            row = self._db.execute(query, (picture, owner, FACES)).fetchone()
        return (row[0].removeprefix(CASE), row[1]) if row else ("", None)

    def _is_in_play(self, picture: str, room: Room) -> bool:
        """A game is given its case in its opening events."""
        query = "SELECT 1 FROM events WHERE code = ? AND match = ? AND n = 0 AND instr(events, ?)"
        with reading():
            return bool(self._db.execute(query, (room.code, room.match, picture)).fetchone())
