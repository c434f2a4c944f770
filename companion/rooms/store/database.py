"""The SQLite file: its schema, opening it, and turning its faults into refusals."""

import logging
import os
import shutil
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path

import msgspec

from companion.engine import Refusal

CACHE_KILOBYTES = 256
"""Open rooms are in memory already, so SQLite's usual 2 MB would only fill with old games."""
SPARE_BYTES = 5_000_000
"""More than SQLite lets its log hold."""
_APPLICATION = int.from_bytes(b"LIAR")
_DAMAGE = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_ERROR)

log = logging.getLogger(__name__)

_FORMAT_1 = f"""
CREATE TABLE rooms (code TEXT PRIMARY KEY, room TEXT NOT NULL);
-- Apart from the room, so that a tap rewrites one short row.
CREATE TABLE progress (
    code TEXT PRIMARY KEY REFERENCES rooms ON DELETE CASCADE,
    seq INTEGER NOT NULL, events INTEGER NOT NULL, saved REAL NOT NULL
) WITHOUT ROWID;
CREATE TABLE tokens (
    token TEXT PRIMARY KEY, code TEXT NOT NULL REFERENCES rooms ON DELETE CASCADE
) WITHOUT ROWID;
CREATE INDEX tokens_by_room ON tokens (code);
-- A row holds the events of one tap; n is the place of its first event in the game.
CREATE TABLE events (
    code TEXT REFERENCES rooms ON DELETE CASCADE, match INTEGER, n INTEGER, events TEXT NOT NULL,
    PRIMARY KEY (code, match, n)
) WITHOUT ROWID;
CREATE TABLE receipts (
    code TEXT REFERENCES rooms ON DELETE CASCADE, token TEXT, id TEXT, answer TEXT NOT NULL,
    PRIMARY KEY (code, token, id)
) WITHOUT ROWID;
CREATE TABLE jottings (
    code TEXT REFERENCES rooms ON DELETE CASCADE, match INTEGER, owner TEXT, label TEXT,
    value TEXT NOT NULL,
    PRIMARY KEY (code, match, owner, label)
) WITHOUT ROWID;
CREATE TABLE shelves (
    written INTEGER PRIMARY KEY, owner TEXT NOT NULL, label TEXT NOT NULL, value TEXT NOT NULL,
    UNIQUE (owner, label)
);
PRAGMA application_id = {_APPLICATION};
"""
_FORMAT_2 = """
-- The owner is a night's code, or a shelf's owner.
CREATE TABLE pictures (
    id TEXT PRIMARY KEY, owner TEXT NOT NULL, album TEXT NOT NULL, jpeg BLOB NOT NULL
);
CREATE INDEX pictures_by_album ON pictures (owner, album, id);
"""
_STEPS = (_FORMAT_1, _FORMAT_2)
"""Each makes its format out of the one before. A new store takes them all."""
FORMAT = len(_STEPS)


class Database(sqlite3.Connection):
    """While open it keeps some of the disk spare, since deleting and closing need room too."""

    def __init__(self, path: Path) -> None:
        super().__init__(path)
        self._spare = Path(f"{path}-spare")

    def keep_room(self) -> None:
        self.free_room()
        with suppress(OSError):
            half = shutil.disk_usage(self._spare.parent).free // 2
            self._spare.write_bytes(bytes(min(SPARE_BYTES, half)))

    def free_room(self) -> None:
        with suppress(OSError):
            self._spare.unlink()

    def close(self) -> None:
        self.free_room()
        super().close()


def open_database(path: Path) -> Database:
    try:
        _look_at(path)
        try:
            return _open(path, "NORMAL")
        except sqlite3.Error as error:
            if not lacks_room(error):
                raise
            return _open(path, "EXCLUSIVE")  # Sharing the file takes 32 KB of the disk.
    except sqlite3.Error as error:
        if _code(error) not in (None, *_DAMAGE):
            raise cannot_save_in(path.parent, str(error)) from None
        raise Refusal(
            "damaged",
            "The saved nights in {path} cannot be opened ({cause}). Nothing has been changed. "
            "Move that file away to start afresh, or choose another folder with --data.",
            path=str(path),
            cause=str(error),
        ) from None


def _open(path: Path, locking: str) -> Database:
    database = Database(path)
    try:
        database.execute(f"PRAGMA locking_mode = {locking}")
        found = _format_of(database, path)
        database.executescript(f"""
            PRAGMA fullfsync = ON;  -- On macOS a plain fsync leaves the data in the drive's cache.
            PRAGMA checkpoint_fullfsync = ON;
            PRAGMA journal_mode = WAL;
            PRAGMA synchronous = FULL;
            PRAGMA foreign_keys = ON;
            PRAGMA secure_delete = ON;
            PRAGMA temp_store = MEMORY;
            PRAGMA cache_size = -{CACHE_KILOBYTES};
        """)
        if steps := "".join(_STEPS[found:]):
            database.free_room()  # A server that was killed leaves its spare behind.
            database.executescript(f"BEGIN; {steps} PRAGMA user_version = {FORMAT}; COMMIT;")
    except BaseException:
        database.close()
        raise
    database.keep_room()
    return database


def _look_at(path: Path) -> None:
    """Without writing, raise unless the file is one that we may write to."""
    wal = Path(f"{path}-wal")
    for part in (path.parent, path, wal, Path(f"{path}-shm")):
        if part.exists() and not os.access(part, os.R_OK | os.W_OK):
            raise cannot_save_in(path.parent, f"{part} is read-only")
    if not _size(path):
        if _size(wal):  # SQLite would throw it away.
            raise Refusal(
                "damaged",
                "{path} is empty or missing, but part of its saved nights is in {wal}. Nothing has "
                "been changed. Put the whole file back, or choose another folder with --data.",
                path=str(path),
                wal=wal.name,
            )
        return
    mode = "mode=ro" if _size(wal) or _size(Path(f"{path}-journal")) else "immutable=1"
    try:
        with closing(sqlite3.connect(f"{path.resolve().as_uri()}?{mode}", uri=True)) as database:
            _format_of(database, path)
    except sqlite3.Error as error:
        if _code(error) in (None, *_DAMAGE):  # Anything else is for the real opening to judge.
            raise


def _size(path: Path) -> int:
    return path.stat().st_size if path.exists() else 0


def _format_of(database: sqlite3.Connection, path: Path) -> int:
    """0 for a blank file. Raises unless it is that, or ours and in a format that we know."""
    if not database.execute("SELECT 1 FROM sqlite_schema").fetchone():
        return 0
    if database.execute("PRAGMA application_id").fetchone()[0] != _APPLICATION:
        raise sqlite3.DatabaseError("it belongs to another program")
    found: int = database.execute("PRAGMA user_version").fetchone()[0]
    if found > FORMAT:
        raise Refusal(
            "damaged",
            "The nights in {path} were saved by a newer Liars Night (format {found}; this one "
            "reads {ours}). Nothing has been changed. Upgrade, or choose another folder with "
            "--data.",
            path=str(path),
            found=found,
            ours=FORMAT,
        )
    for table in ("rooms", "progress", "tokens", "shelves"):
        database.execute(f"SELECT 1 FROM {table} LIMIT 1").fetchone()
    return found


def _code(error: sqlite3.Error) -> int | None:
    """SQLite's primary result code, if the error is SQLite's own."""
    code: int | None = getattr(error, "sqlite_errorcode", None)
    return code and code & 0xFF


def lacks_room(error: sqlite3.Error) -> bool:
    """A quota that is used up comes as an I/O error."""
    return _code(error) in (sqlite3.SQLITE_FULL, sqlite3.SQLITE_IOERR)


def cannot_save_in(folder: Path, cause: str) -> Refusal:
    return Refusal(
        "not_saved",
        "Nights cannot be saved in {folder}: {cause}. Any that are there are safe. "
        "Put that right and start again, or choose another folder with --data.",
        folder=str(folder),
        cause=cause,
    )


def as_text(value: object) -> str:
    return msgspec.json.encode(value).decode()


@contextmanager
def writing(database: sqlite3.Connection) -> Iterator[None]:
    try:
        with database:
            yield
    except sqlite3.Error as error:
        raise Refusal(
            "not_saved",
            "The laptop could not save that, so it did not count. Is its disk full? ({cause})",
            cause=str(error),
        ) from None


@contextmanager
def reading() -> Iterator[None]:
    try:
        yield
    except Exception as error:  # Damaged events can trip the rules in any way at all.
        log.warning("A saved night could not be read: %r", error)
        raise damaged() from error


def damaged() -> Refusal:
    return Refusal(
        "damaged", "That saved night is damaged and cannot be opened. The others are safe."
    )
