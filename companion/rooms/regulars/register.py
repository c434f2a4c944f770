"""The laptop's saved nights, each read once and again only when it has changed."""

from contextlib import suppress
from dataclasses import replace

from companion.engine import Refusal
from companion.rooms import codes
from companion.rooms.night import finale
from companion.rooms.regulars.season import History
from companion.rooms.regulars.visits import Night, fold, night_in
from companion.rooms.store import Store
from companion.rooms.store.merges import Mark

Version = tuple[str, int, float]


class Register:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._read: dict[Version, Night | None] = {}
        self._history: tuple[object, History] | None = None

    def history(self, tonight: str) -> History:
        made_of = (self._nights(), self._store.merges.read(), tonight)
        if not self._history or self._history[0] != made_of:
            self._history = (made_of, History(*made_of))
        return self._history[1]

    def merge(self, name: str, into: str) -> None:
        """`name`, and whatever was merged into it, become spellings of `into`."""
        history, marks = self.history(""), self._store.merges.read()
        for each in (name, into):
            if fold(each) not in history.names:
                raise Refusal("invalid", "Nobody called {name} is in a saved night.", name=each)
        alias, kept = history.guest(fold(name)), history.guest(fold(into))
        if alias == kept:
            return
        guest, nights = marks[kept].guest if kept in marks else codes.new_token(), self._nights()
        merged = {
            folded: Mark(_latest_with(folded, nights)[0], guest, is_alias=folded != kept)
            for folded in history.names
            if folded == kept or history.guest(folded) == alias
        }
        self._store.merges.write(merged)

    def separate(self, name: str) -> None:
        self._store.merges.write({fold(name): None})

    def hand_on(self, code: str) -> None:
        """Before a night is deleted, its marks move to other nights that have those spellings."""
        with suppress(Refusal):  # A full disk must not stop the deletion.
            marks = {name: m for name, m in self._store.merges.read().items() if m.code == code}
            others = [night for night in self._nights() if night.code != code] if marks else []
            moved = {
                folded: replace(mark, code=heir)
                for folded, mark in marks.items()
                for heir in _latest_with(folded, others)
            }
            self._store.merges.write(moved)

    def _nights(self) -> list[Night]:
        self._read = {
            version: self._read[version] if version in self._read else self._night(version[0])
            for version in self._store.versions()
        }
        return [night for night in self._read.values() if night]

    def _night(self, code: str) -> Night | None:
        """None for a stranger's night, or a damaged one."""
        try:
            room = self._store.room(code)
            if room.is_in_mid_game:
                self._store.check_whole(room)
        except Refusal:
            return None
        return None if room.is_apart else night_in(finale.as_shown(room))


def _latest_with(folded: str, nights: list[Night]) -> list[str]:
    """Its code, if there is one."""
    return [night.code for night in nights if folded in night.names][:1]
