"""The data folder: having it to ourselves, and the way to the host screen that is kept there."""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from pathlib import Path

from companion.engine import Refusal
from companion.rooms import codes
from companion.rooms.store.database import cannot_save_in


@contextmanager
def sole_use_of(folder: Path) -> Iterator[None]:
    """The lock is an empty database, since SQLite's locks work everywhere and die with us."""
    with ExitStack() as held:
        try:
            folder.mkdir(mode=0o700, parents=True, exist_ok=True)
            lock = held.enter_context(closing(sqlite3.connect(folder / "lock", timeout=0)))
            lock.executescript("PRAGMA journal_mode = OFF; BEGIN EXCLUSIVE")
        except (OSError, sqlite3.Error) as error:
            raise _unusable(folder, error) from None
        yield


def _unusable(folder: Path, error: Exception) -> Refusal:
    if getattr(error, "sqlite_errorcode", None) == sqlite3.SQLITE_BUSY:
        return Refusal(
            "running",
            "Liars Night is already running with the saved nights in {folder}. "
            "Use that one, or stop it first, or choose another folder with --data.",
            folder=str(folder),
        )
    if folder.is_dir() and not os.access(folder, os.W_OK):
        return cannot_save_in(folder, "the folder is read-only")
    return cannot_save_in(folder, getattr(error, "strerror", None) or str(error))


def host_key(folder: Path) -> str:
    """On a full disk it lasts for this run only, which is enough to delete some nights."""
    file, key = folder / "host-key", codes.new_token()
    with suppress(OSError):
        file.touch(mode=0o600)
        if kept := file.read_text("utf-8-sig", errors="replace").strip():
            return kept
        file.write_text(key + "\n")
    return key


def note_address(folder: Path, url: str) -> None:
    """For a second start to find this one by."""
    with suppress(OSError):
        (folder / "address").write_text(url, "utf-8")


def noted_address(folder: Path) -> str:
    with suppress(OSError):
        return (folder / "address").read_text("utf-8")
    return ""
