"""The night's scoreboard, across all its games."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import zip_longest
from typing import get_args

from companion.rooms import told
from companion.rooms.evening_saved import BestLie
from companion.rooms.evening_told import Honoured, QuotedLie
from companion.rooms.night import worth
from companion.rooms.night.outcome import mischief
from companion.rooms.night.ranking import ranking, tie_rule
from companion.rooms.room import Played, Room


def best_lie(room: Room) -> BestLie | None:
    lies = (played.best_lie for played in room.played if played.best_lie)
    return max(lies, key=mischief, default=None)


def quoted_lie(room: Room) -> QuotedLie | None:
    if not (lie := best_lie(room)):
        return None
    game = next(played.game for played in room.played if played.best_lie is lie)
    tellers = honoured(room, lie.tellers)
    return QuotedLie(
        tellers, game, lie.question, lie.before, lie.said, lie.after, lie.fooled, lie.of
    )


def honoured(room: Room, ids: Sequence[str]) -> list[Honoured]:
    return [Honoured(p.id, p.name, p.character) for p in room.players if p.id in ids]


def points(games: Iterable[Played]) -> Counter[str]:
    return sum(map(worth.points_in, games), Counter())


def is_on_the_board(room: Room, player: str) -> bool:
    return any(player in played.players or player in played.guessed for played in room.played)


def scoreboard(room: Room) -> told.Night:
    total: Counter[str] = Counter()
    running = []
    for played in room.played:
        total = total + points([played])
        running.append(total)
    ranks = ranking(room)
    earlier = ranking(replace(room, played=room.played[:-1]))
    was = {rank.player.id: rank.place for rank in earlier if rank.has_played}
    lines = [
        told.Standing(
            id=rank.player.id,
            name=rank.player.name,
            character=rank.player.character,
            points=rank.points,
            wins=rank.wins,
            guessed=sum(played.guessed.get(rank.player.id, 0) for played in room.played),
            running=[so_far[rank.player.id] for so_far in running],
            place=rank.place,
            was=was.get(rank.player.id),
            ahead_on=tie_rule(rank, behind) if behind else None,
        )
        for rank, behind in zip_longest(ranks, ranks[1:])
    ]
    return told.Night(
        players=lines,
        games=[told.Played(played.game, played.winners) for played in room.played],
        awards=awards(room),
        best_lie=quoted_lie(room) if room.evening.lots else None,
    )


def awards(room: Room) -> list[told.Award]:
    return [award for feat in get_args(told.Feat) if (award := _award(room, feat))]


def _award(room: Room, feat: told.Feat) -> told.Award | None:
    """None if nobody stands out. Bots take none."""
    bots = {player.id for player in room.players if player.bot}
    counts: Counter[str] = Counter()
    for played in room.played:
        for player, feats in played.feats.items():
            counts[player] += 0 if player in bots else getattr(feats, feat)
    best = max(counts.values(), default=0)
    everybody = {player for played in room.played for player in played.players}
    people = everybody - bots
    if not best or (len(people) > 1 and all(counts[player] == best for player in people)):
        return None
    return told.Award(feat, [player for player, n in counts.items() if n == best], best)
