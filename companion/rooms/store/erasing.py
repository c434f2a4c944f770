"""Deleting so that no copy stays in any file, even when the disk is full."""

import logging
import sqlite3
from collections.abc import Callable
from contextlib import suppress

from companion.engine import Refusal
from companion.rooms.store.database import Database, lacks_room, writing

_TRACES_STAY = "That is deleted, but traces may stay until the next deletion: %s"

log = logging.getLogger(__name__)


def erase(database: Database, remove: Callable[[], None]) -> None:
    """Run `remove`, which must bear repeating, as one transaction. A refusal changes nothing."""
    is_removed = False

    def attempt() -> None:
        nonlocal is_removed
        _empty_the_log(database)
        with database:
            remove()
        is_removed = True
        _scrub(database)

    database.free_room()
    with writing(database):
        try:
            _in_the_room_there_is(database, attempt)
        except sqlite3.Error as error:
            if not is_removed:
                raise
            log.warning(_TRACES_STAY, error)
        finally:
            database.keep_room()


def erase_traces(database: Database) -> None:
    """Of what has just been deleted. It never refuses, since that deletion stands."""
    try:
        erase(database, lambda: None)
    except Refusal as refusal:
        log.warning(_TRACES_STAY, refusal.__context__)


def finish_erasing(database: Database) -> None:
    """Free pages may hold what an earlier release deleted."""
    with suppress(sqlite3.Error):
        if database.execute("PRAGMA freelist_count").fetchone()[0]:
            _scrub(database)


def _scrub(database: Database) -> None:
    """Old copies of a row lie in the log, in free pages and in the gaps of live ones."""
    _empty_the_log(database)
    try:
        database.execute("VACUUM")
    finally:
        _empty_the_log(database)


def _in_the_room_there_is(database: Database, attempt: Callable[[], None]) -> None:
    try:
        attempt()
    except sqlite3.Error as error:
        if not lacks_room(error):
            raise
        # Writing in place needs no room. It comes last, since a power cut could damage the file.
        try:
            database.executescript("PRAGMA locking_mode = EXCLUSIVE; PRAGMA journal_mode = MEMORY")
            attempt()
        finally:
            database.executescript("PRAGMA journal_mode = WAL")


def _empty_the_log(database: Database) -> None:
    is_busy, *_ = database.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone()
    if is_busy:
        raise sqlite3.OperationalError("another program is reading the saved nights")
