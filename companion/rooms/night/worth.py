"""What a finished game is worth on the night's scoreboard."""

from collections import Counter

from companion.engine import Lid, Result, Seat
from companion.rooms.room import Played

POINTS_A_MINUTE = 5
USUAL_MINUTES = 10
MINUTES = (2, 40)
"""However short or long a game, it counts for this many."""

# Shares of the whole. A winner has the first three, and nobody else can reach them.
PLAYING, PLACE, WIN = 0.2, 0.6, 0.2
MERIT = 0.5
MOST_WITHOUT_A_WIN = 0.9
GUESS, MOST_GUESSES = 0.1, 3


def whole(lid: Lid, result: Result, seats: int) -> int:
    """What the winner gets. It follows the usual length, so dawdling earns nothing."""
    minutes = result.minutes or (lid.minutes(seats) if lid.minutes else USUAL_MINUTES)
    return 10 * round(POINTS_A_MINUTE * min(max(minutes, MINUTES[0]), MINUTES[1]) / 10)


def share(result: Result, seat: Seat) -> float:
    """A place is worth the part of the table that it beat. A tie beats half."""
    merit = MERIT * result.merits[seat] if result.merits else 0
    if seat in result.winners:
        return PLAYING + PLACE + WIN + merit
    if not result.scores:
        return PLAYING + merit
    mine, others = result.scores[seat], result.scores[:seat] + result.scores[seat + 1 :]
    beaten = sum((mine > other) + (mine == other) / 2 for other in others) / max(1, len(others))
    return PLAYING + max(PLACE * beaten, merit)


def for_guesses(right: int) -> float:
    return GUESS * min(right, MOST_GUESSES)


def points_in(played: Played) -> Counter[str]:
    if played.points is not None:
        return Counter(played.points)
    # How such saves were scored, so it never changes.
    won = Counter({player: 4 if player in played.winners else 1 for player in played.players})
    return won + Counter({player: min(right, 2) for player, right in played.guessed.items()})
