"""Saved nights. Each write is one transaction, on the disk before it returns."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import msgspec

from companion.engine import Json, Match
from companion.engine.saving import read_events, write_events
from companion.games import LIDS, unbox
from companion.rooms.change import Change, Receipt
from companion.rooms.room import Room
from companion.rooms.store.database import as_text, damaged, open_database, reading, writing
from companion.rooms.store.erasing import erase, erase_traces, finish_erasing
from companion.rooms.store.merges import Merges
from companion.rooms.store.pictures import FACES, Album, Pictures
from companion.rooms.store.portraits import follow_faces
from companion.rooms.store.shelf import StoredShelf


@dataclass(frozen=True)
class Saved:
    """A room and its latest game, as they stand on the disk."""

    room: Room
    seq: int = 0
    match: Match | None = None
    jottings: dict[str, Json] = field(default_factory=dict)
    """By owner, then label."""
    played_at: float = 0
    """When a guest last arrived or a game last moved. Looking at a night does not change it."""


class Store:
    def __init__(self, path: Path) -> None:
        self._db = open_database(path)
        self.pictures = Pictures(self._db)
        self.merges = Merges(self._db)
        finish_erasing(self._db)

    def close(self) -> None:
        self._db.close()

    def __len__(self) -> int:
        return int(self._value("SELECT count(*) FROM progress"))

    def __contains__(self, code: str) -> bool:
        return self._value("SELECT 1 FROM rooms WHERE code = ?", code) is not None

    def code_for(self, token: str) -> str | None:
        code: str | None = self._value("SELECT code FROM tokens WHERE token = ?", token)
        return code

    def latest(self, skip: int, count: int) -> list[tuple[str, float]]:
        """Codes and when each night was played, newest first."""
        query = "SELECT code, saved FROM progress ORDER BY saved DESC, code LIMIT ? OFFSET ?"
        with reading():
            return self._db.execute(query, (count, skip)).fetchall()

    def versions(self) -> list[tuple[str, int, float]]:
        """Every night's code, with what changes when the night does. Newest first."""
        query = "SELECT code, seq, saved FROM progress ORDER BY saved DESC, code"
        with reading():
            return self._db.execute(query).fetchall()

    def played_since(self, time: float) -> list[str]:
        with reading():
            rows = self._db.execute("SELECT code FROM progress WHERE saved > ?", (time,))
            return [code for (code,) in rows]

    def answer_to(self, code: str, receipt: Receipt) -> Json | None:
        query = "SELECT answer FROM receipts WHERE code = ? AND token = ? AND id = ?"
        answer = self._value(query, code, receipt.token, receipt.id)
        return None if answer is None else msgspec.json.decode(answer, type=Json)

    def room(self, code: str) -> Room:
        with reading():
            text = self._value("SELECT room FROM rooms WHERE code = ?", code)
            return msgspec.json.decode(text, type=Room)

    def load(self, code: str) -> Saved:
        room = self.room(code)
        with reading():
            query = "SELECT seq, saved FROM progress WHERE code = ?"
            seq, played_at = self._db.execute(query, (code,)).fetchone()
        if room.sitting and room.sitting.game not in LIDS:
            raise damaged()
        if not room.sitting:
            return Saved(room, seq, played_at=played_at)
        game = unbox(room.sitting.game)  # Outside `reading`: a fault here is not the save's.
        with reading():
            events = [event for tap in self._taps(room) for event in read_events(game, tap)]
            jottings: dict[str, Json] = {}
            query = "SELECT owner, label, value FROM jottings WHERE code = ? AND match = ?"
            for owner, label, value in self._db.execute(query, (code, room.match)):
                jottings.setdefault(owner, {})[label] = msgspec.json.decode(value)
            return Saved(room, seq, Match.replay(game, events), jottings, played_at)

    def check_whole(self, room: Room) -> None:
        """Refuses a game with events missing or garbled. It is far quicker than loading it."""
        with reading():
            self._taps(room)

    def save(
        self,
        before: Room | None,
        after: Saved,
        change: Change,
        receipt: Receipt | None,
        shelf: StoredShelf,
    ) -> None:
        room, events, write = after.room, change.events, self._db.execute
        code, total = room.code, after.match.length if after.match else 0
        has_face_gone = False
        with writing(self._db):
            if room is not before:
                write(
                    "INSERT INTO rooms VALUES (:code, :room) "
                    "ON CONFLICT (code) DO UPDATE SET room = :room",
                    {"code": code, "room": as_text(room)},
                )
                write("DELETE FROM tokens WHERE code = ?", (code,))
                for token in room.tokens:
                    write("INSERT INTO tokens VALUES (?, ?)", (token, code))
                if before and before.players is not room.players:
                    follow_faces(before, room, self.faces(code), change.faces, shelf)
                has_face_gone = self.faces(code).write(change.faces, keep=room.faces)
            progress = (code, after.seq, total, after.played_at)
            write("REPLACE INTO progress VALUES (?, ?, ?, ?)", progress)
            if events and after.match:
                row = (code, room.match, total - len(events), write_events(events))
                write("INSERT INTO events VALUES (?, ?, ?, ?)", row)
                shelf.write(pair for event in events for pair in after.match.game.shelve(event))
            if jotting := change.jotting:
                key = (code, room.match, jotting.owner, jotting.label)
                write("DELETE FROM jottings WHERE (code, match, owner, label) = (?, ?, ?, ?)", key)
                if jotting.value is not None:
                    write(
                        "INSERT INTO jottings VALUES (?, ?, ?, ?, ?)",
                        (*key, as_text(jotting.value)),
                    )
            if receipt:
                answered = (code, receipt.token, receipt.id, as_text(change.answer))
                write("INSERT INTO receipts VALUES (?, ?, ?, ?)", answered)
        if has_face_gone:
            erase_traces(self._db)

    def delete(self, code: str) -> None:
        def remove() -> None:
            self._db.execute("DELETE FROM rooms WHERE code = ?", (code,))
            self._db.execute("DELETE FROM shelves WHERE owner = ?", (code,))
            self._db.execute("DELETE FROM pictures WHERE owner = ?", (code,))

        erase(self._db, remove)

    def faces(self, code: str) -> Album:
        return Album(self._db, code, FACES)

    def shelf(self, owner: str) -> StoredShelf:
        return StoredShelf(self._db, owner)

    def _taps(self, room: Room) -> list[str]:
        """The latest game's events as they were written, a tap at a time."""
        query = "SELECT events FROM events WHERE code = ? AND match = ? ORDER BY n"
        taps = [tap for (tap,) in self._db.execute(query, (room.code, room.match))]
        found = sum(len(msgspec.json.decode(tap, type=list[msgspec.Raw])) for tap in taps)
        expected = self._value("SELECT events FROM progress WHERE code = ?", room.code)
        if found != expected:
            raise ValueError(f"{found} events of {expected}")
        return taps

    def _value(self, query: str, *params: object) -> Any:
        with reading():
            row = self._db.execute(query, params).fetchone()
        return row[0] if row else None
