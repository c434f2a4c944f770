"""Who came where tonight. The scoreboard, the podium and the picture all take it from here."""

from collections import Counter
from dataclasses import dataclass, replace

from companion.rooms.evening_told import TieRule
from companion.rooms.night import worth
from companion.rooms.room import Player, Room

PODIUM = 3


@dataclass(frozen=True)
class Rank:
    player: Player
    has_played: bool
    points: int
    wins: int
    fooled: int
    caught: int
    place: int | None = None
    """None for a bot. Those whom nothing separates share one."""

    @property
    def merit(self) -> tuple[bool, bool, int, int, int, int]:
        is_person = self.player.bot is None
        return is_person, self.has_played, self.points, self.wins, self.fooled, self.caught


def ranking(room: Room) -> list[Rank]:
    """Best first, and people before bots.

    Level points go by wins, then lies got away with, then lies caught. On the podium, a tie that is
    left goes by the lots that were drawn for the finale.
    """
    lots = {player: lot for lot, player in enumerate(room.evening.lots)}
    in_lot_order = sorted(_unplaced(room), key=lambda rank: lots.get(rank.player.id, len(lots)))
    ranks: list[Rank] = []
    for rank in sorted(in_lot_order, key=lambda rank: rank.merit, reverse=True):
        place: int | None = len(ranks) + 1
        if rank.player.bot:
            place = None
        elif ranks and (above := ranks[-1]).merit == rank.merit:
            was_drawn = len(ranks) <= PODIUM and above.player.id in lots
            place = place if was_drawn else above.place
        ranks.append(replace(rank, place=place))
    return ranks


def tie_rule(ahead: Rank, behind: Rank) -> TieRule | None:
    """What separates two people with the same points, if anything does."""
    if ahead.points != behind.points or behind.place in (None, ahead.place) or not ahead.points:
        return None
    if ahead.wins != behind.wins:
        return "wins"
    if ahead.fooled != behind.fooled:
        return "fooled"
    return "caught" if ahead.caught != behind.caught else "draw"


def _unplaced(room: Room) -> list[Rank]:
    points, wins, fooled, caught = (Counter[str]() for _ in range(4))
    on_the_board: set[str] = set()
    for played in room.played:
        on_the_board.update(played.players, played.guessed)
        points.update(worth.points_in(played))
        wins.update(played.winners)
        fooled.update({player: feats.fooled for player, feats in played.feats.items()})
        caught.update({player: feats.caught for player, feats in played.feats.items()})
    return [
        Rank(p, p.id in on_the_board, points[p.id], wins[p.id], fooled[p.id], caught[p.id])
        for p in room.players
        if p.id in on_the_board or not p.gone
    ]
