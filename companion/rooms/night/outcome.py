"""What a finished game leaves on the scoreboard: its winners, its points and its best lie."""

from collections.abc import Mapping
from dataclasses import replace

from companion.engine import Json, Lie, Match, Result, Seat
from companion.rooms.evening_saved import BestLie
from companion.rooms.night import worth
from companion.rooms.room import Played, Player, Room

LONGEST_QUOTE = 300


def recorded(room: Room, match: Match, guesses: Mapping[str, Json]) -> Room:
    """The room with this game's outcome as it now stands: a correction can change or undo one."""
    result = match.result
    earlier = tuple(played for played in room.played if played.number != room.match)
    if not result:
        return room if len(earlier) == len(room.played) else replace(room, played=earlier)
    seats = {p.id: seat for seat in range(len(room.chairs)) for p in room.sitters(seat)}
    truths, feats = match.game.truths(match.events), match.game.feats(match.events)
    won = winners(room, result)
    guessed = {
        player.id: sum(truths.get(name) == guess for name, guess in guesses[player.id].items())
        for player in room.players
        if player.id in guesses
    }
    shares = {player: worth.for_guesses(right) for player, right in guessed.items()}
    for player, seat in seats.items():
        earned = worth.PLAYING if _is_bots(room, seat) else worth.share(result, seat)
        shares[player] = min(shares.get(player, 0) + earned, max(earned, worth.MOST_WITHOUT_A_WIN))
    whole = worth.whole(match.game.lid, result, len(room.chairs))
    is_old = any(p.number == room.match and p.points is None for p in room.played)
    played = Played(
        number=room.match,
        game=match.game.lid.id,
        players=tuple(seats),
        winners=won,
        guessed=guessed,
        feats={player: feats[seat] for player, seat in seats.items() if seat in feats},
        points=None if is_old else {player: round(whole * each) for player, each in shares.items()},
        best_lie=_best_lie_in(room, match),
    )
    return replace(room, played=(*earlier, played))


def winners(room: Room, result: Result) -> tuple[str, ...]:
    seats = [seat for seat in result.winners if not _is_bots(room, seat)]
    return tuple(player.id for seat in seats for player in room.sitters(seat))


def _is_bots(room: Room, seat: Seat) -> bool:
    """A bot wins nothing in the name of somebody who has left."""
    return room.sitters(seat)[0].gone and room.chairs[seat].stand_in is not None


def _best_lie_in(room: Room, match: Match) -> BestLie | None:
    lies = []
    for lie in match.game.lies(match.events):
        tellers = tuple(p.id for seat in lie.seats for p in _sure_tellers(room, seat))
        if tellers and lie.fooled and len(lie.before + lie.said + lie.after) <= LONGEST_QUOTE:
            lies.append(_told_by(tellers, lie))
    return max(lies, key=mischief, default=None)


def _told_by(tellers: tuple[str, ...], lie: Lie) -> BestLie:
    return BestLie(
        tellers, lie.said, lie.fooled, lie.of, lie.is_own, lie.before, lie.after, lie.question
    )


def _sure_tellers(room: Room, seat: Seat) -> list[Player]:
    """Nobody is quoted from a seat that a bot has, or that has changed hands."""
    chair = room.chairs[seat]
    return [] if room.bots[seat] or set(chair.former) - set(chair.players) else room.sitters(seat)


def mischief(lie: BestLie) -> tuple[int, bool, float]:
    """A lie of one's own making counts double."""
    return lie.fooled * (2 if lie.is_own else 1), lie.is_own, lie.fooled / lie.of
