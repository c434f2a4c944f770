"""The SQLite file: its schema, opening it, and turning its faults into refusals."""

import logging
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

import msgspec

from companion.engine import Refusal

FORMAT = 1
CACHE_KILOBYTES = 256
"""Open rooms are in memory already, so SQLite's usual 2 MB would only fill with old games."""
_APPLICATION = int.from_bytes(b"LIAR")

log = logging.getLogger(__name__)

_SCHEMA = f"""
BEGIN;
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
PRAGMA user_version = {FORMAT};
COMMIT;
"""


def open_database(path: Path) -> sqlite3.Connection:
    try:
        is_new = not path.exists() or _is_blank(path)
        database = sqlite3.connect(path)
        try:
            database.execute("PRAGMA journal_mode = WAL")
            database.execute("PRAGMA synchronous = FULL")
            database.execute("PRAGMA foreign_keys = ON")
            database.execute("PRAGMA secure_delete = FAST")
            database.execute(f"PRAGMA cache_size = -{CACHE_KILOBYTES}")
            if is_new:
                database.executescript(_SCHEMA)
        except sqlite3.Error:
            database.close()
            raise
    except sqlite3.Error as error:
        raise Refusal(
            "damaged",
            "The saved nights in {path} cannot be opened ({cause}). Nothing has been changed. "
            "Move that file away to start afresh, or choose another folder with --data.",
            path=str(path),
            cause=str(error),
        ) from None
    return database


def _is_blank(path: Path) -> bool:
    """Look without writing. Raises unless the file is blank, or ours and in our format."""
    has_journal = any(Path(f"{path}-{kind}").exists() for kind in ("wal", "journal"))
    if has_journal and path.stat().st_size == 0:
        return True
    mode = "mode=ro" if has_journal else "immutable=1"
    with closing(sqlite3.connect(f"{path.resolve().as_uri()}?{mode}", uri=True)) as database:
        if not database.execute("SELECT 1 FROM sqlite_schema").fetchone():
            return True
        if database.execute("PRAGMA application_id").fetchone()[0] != _APPLICATION:
            raise sqlite3.DatabaseError("it belongs to another program")
        if (found := database.execute("PRAGMA user_version").fetchone()[0]) > FORMAT:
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
    return False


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
