"""What one night adds to the season."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache

from companion.engine.names import as_read
from companion.rooms.night.ranking import ranking
from companion.rooms.room import Room

fold = lru_cache(maxsize=4096)(as_read)


@dataclass(frozen=True, slots=True)
class Visit:
    folded: str
    character: str | None
    place: int
    fooled: int
    caught: int


@dataclass(frozen=True, slots=True)
class Night:
    code: str
    names: Mapping[str, str]
    """Every person who came, by their folded name."""
    visits: Sequence[Visit]
    """Those who played, best first. Beating only bots earns nothing, so never just one."""


def night_in(room: Room) -> Night:
    visits = [
        Visit(fold(rank.player.name), rank.player.character, rank.place, rank.fooled, rank.caught)
        for rank in ranking(room)
        if rank.has_played and rank.place
    ]
    names = {fold(player.name): player.name for player in room.players if not player.bot}
    return Night(room.code, names, visits if len(visits) > 1 else ())
