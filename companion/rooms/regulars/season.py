"""Some nights added up: who is who, the season's table, and the records."""

from collections import Counter
from collections.abc import Mapping, Sequence
from functools import cached_property
from typing import get_args

from msgspec.structs import replace

from companion.rooms.regulars import told
from companion.rooms.regulars.visits import Night, Visit, fold
from companion.rooms.room import Room
from companion.rooms.store.merges import Mark

MOST_LISTED = 200
"""Names offered for merging, the latest first."""
MOST_HOLDERS = 3
"""A record that more people share is no record."""


class History:
    """`nights` is latest first. A guest is known by the folded name that the host has kept."""

    def __init__(self, nights: Sequence[Night], marks: Mapping[str, Mark], tonight: str) -> None:
        self.names: dict[str, str] = {}
        for night in reversed(nights):
            self.names.update(night.names)
        merged = {folded: mark for folded, mark in marks.items() if folded in self.names}
        kept: dict[str, str] = {}
        for folded in sorted(merged, key=lambda folded: (merged[folded].is_alias, folded)):
            kept.setdefault(merged[folded].guest, folded)
        self._guests = {folded: kept[mark.guest] for folded, mark in merged.items()}
        self._nights = nights
        played = {night.code: self._by_guest(night) for night in nights if night.visits}
        self._played = list(played.values())
        others = [visits for code, visits in played.items() if code != tonight]
        self._came = Counter(guest for visits in others for guest in visits)
        self._champions = {who for last in others[:1] for who in last if last[who].place == 1}

    def guest(self, folded: str) -> str:
        return self._guests.get(folded, folded)

    def greetings(self, room: Room) -> list[told.Greeting]:
        guests = {p.id: self.guest(fold(p.name)) for p in room.guests if not p.bot}
        return [
            told.Greeting(player, self._came[guest], guest in self._champions)
            for player, guest in guests.items()
            if self._came[guest]
        ]

    @cached_property
    def spellings(self) -> list[told.Spellings]:
        latest = dict.fromkeys(self.guest(name) for night in self._nights for name in night.names)
        also: dict[str, list[str]] = {guest: [] for guest in list(latest)[:MOST_LISTED]}
        for folded, guest in self._guests.items():
            if folded != guest and guest in also:
                also[guest].append(self.names[folded])
        return [told.Spellings(self.names[guest], sorted(also[guest])) for guest in sorted(also)]

    @cached_property
    def season(self) -> told.Season:
        nights = self._played[: told.SEASON_NIGHTS]
        return told.Season(len(nights), self._table(nights), self._records())

    def season_of(self, room: Room) -> told.Season:
        """Just the lines of those who are here, since a room's code is no key to other nights."""
        here = {self.names.get(self.guest(fold(p.name))) for p in room.guests if not p.bot}
        records = (
            replace(record, names=[name for name in record.names if name in here])
            for record in self.season.records
        )
        return replace(
            self.season,
            table=[regular for regular in self.season.table if regular.name in here],
            records=[record for record in records if record.names],
        )

    def _by_guest(self, night: Night) -> dict[str, Visit]:
        """Somebody who played under two spellings in one night keeps the better place."""
        return {self.guest(visit.folded): visit for visit in reversed(night.visits)}

    def _table(self, nights: Sequence[Mapping[str, Visit]]) -> list[told.Regular]:
        visits: dict[str, list[Visit]] = {}
        for night in nights:
            for guest, visit in night.items():
                visits.setdefault(guest, []).append(visit)
        scores = {
            guest: (sum(map(_points, theirs)), sum(visit.place == 1 for visit in theirs))
            for guest, theirs in sorted(visits.items())
        }
        order = sorted(scores.values(), reverse=True)
        return [
            told.Regular(
                name=self.names[guest],
                character=visits[guest][0].character,
                place=order.index(scores[guest]) + 1,
                nights=len(visits[guest]),
                titles=scores[guest][1],
                points=scores[guest][0],
                is_champion=guest in self._champions,
            )
            for guest in sorted(scores, key=scores.__getitem__, reverse=True)
        ]

    def _records(self) -> list[told.Record]:
        bests = {best: Counter[str]() for best in get_args(told.Best)}
        running: Counter[str] = Counter()
        for night in self._played:
            for guest, visit in night.items():
                running[guest] = running[guest] + 1 if visit.place == 1 else 0
                bests["nights"][guest] += 1
                bests["titles"][guest] += visit.place == 1
                feats = (
                    ("streak", running[guest]),
                    ("fooled", visit.fooled),
                    ("caught", visit.caught),
                )
                for best, count in feats:
                    bests[best][guest] = max(bests[best][guest], count)
        records = []
        for best, counts in bests.items():
            most = max(counts.values(), default=0)
            holders = [self.names[guest] for guest in sorted(counts) if counts[guest] == most]
            if most > 1 and len(holders) <= MOST_HOLDERS:
                records.append(told.Record(best, holders, most))
        return records


def _points(visit: Visit) -> int:
    return dict(enumerate(told.PODIUM_POINTS, 1)).get(visit.place, 1)
