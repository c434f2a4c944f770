"""A running order that suits these guests and fits their time. docs/evening.md has the rules."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace

from companion.engine import Json, Lid, Refusal, Shelf
from companion.games import LIDS
from companion.rooms import lineup, lobby
from companion.rooms.evening_told import Fit, Obstacle
from companion.rooms.night import worth
from companion.rooms.room import Player, Room

MOST_GAMES = 20
INTRO_MINUTES, INTERVAL_MINUTES, FINALE_MINUTES = 1, 1, 3
LONGEST_GAME = 35
UNSUITED, HARD_TO_WRITE = 0.6, 0.8
"""Drawbacks, where having been played once already counts 1."""
LATE_STAKES = 0.2
"""A longer game is worth more points, so it is the better one to end on."""


@dataclass(frozen=True)
class _Candidate:
    game: str
    minutes: int
    drawbacks: float


def fit(room: Room, lid: Lid, options: Json, shelf: Shelf) -> Fit:
    bots, seats, left_out, obstacle = 0, lid.seats[0], 0, None
    try:
        if not room.people:
            raise Refusal("invalid", "Nobody is here to play it.")
        bots = lineup.bots_wanted(room, lid)
        teams = lineup.seats_for(with_bots(room, bots), lid)
        seats = len(teams)
        left_out = len(room.people) - sum(not player.bot for team in teams for player in team)
        minutes = lid.lasts(seats, lobby.proposed(room, lid) | options, shelf)
    except Refusal as why:
        obstacle, minutes = Obstacle(why.key, why.params), lid.usually_lasts(seats)
    return Fit(lid.id, minutes or worth.USUAL_MINUTES, bots, left_out, obstacle)


def with_bots(room: Room, count: int) -> Room:
    """The room as it would be with more. They stay all night, and make later games longer."""
    spares = (Player(f"spare {len(room.players) + n}", "", bot="easy") for n in range(count))
    return replace(room, players=(*room.players, *spares)) if count else room


def options_for(room: Room, lid: Lid) -> Json:
    """Whatever the host has chosen for this game tonight still stands."""
    has_children = any(player.young for player in room.people)
    for_children = (lid.with_children or {}) if has_children else {}
    return {**for_children, **room.options_of(lid.id)}


def length(room: Room, games: Sequence[Fit | _Candidate]) -> int:
    """In minutes, from the first introduction to the end of the finale."""
    new = {each.game for each in games} - set(room.started)
    between = INTERVAL_MINUTES * max(0, len(games) - 1) + INTRO_MINUTES * len(new)
    return sum(each.minutes for each in games) + between + FINALE_MINUTES


def running_order(room: Room, minutes: int, shelf: Shelf) -> list[str]:
    """Empty if no game can start. If none is short enough, it is the shortest alone."""
    games = _best_order(room, minutes, shelf)
    bots = max((fit(room, LIDS[game], {}, shelf).bots for game in set(games)), default=0)
    return running_order(with_bots(room, bots), minutes, shelf) if bots else games


def _best_order(room: Room, minutes: int, shelf: Shelf) -> list[str]:
    candidates = _candidates(room, shelf)
    fitting = [each for each in candidates if length(room, [each]) <= minutes]
    if not fitting:
        return [each.game for each in candidates[:1]]
    fewest = min(each.drawbacks for each in fitting)
    closers = [each for each in fitting if each.drawbacks == fewest]
    orders = [_leading_up_to(closer, fitting, room, minutes) for closer in closers]
    return [each.game for each in max(orders, key=lambda order: _appeal(room, order))]


def _candidates(room: Room, shelf: Shelf) -> list[_Candidate]:
    """Shortest first. Nobody may be left watching, and nobody is assumed to own a box."""
    people = room.people
    is_writing_hard = any(player.young or not player.has_phone for player in people)
    candidates = []
    for lid in LIDS.values():
        how = fit(room, lid, options_for(room, lid), shelf)
        if lid.has_bots and not (how.obstacle or how.left_out) and how.minutes <= LONGEST_GAME:
            drawbacks = UNSUITED * (len(people) not in (lid.suits or ()))
            drawbacks += HARD_TO_WRITE * (lid.has_writing and is_writing_hard)
            candidates.append(_Candidate(lid.id, how.minutes, drawbacks))
    return sorted(candidates, key=lambda each: each.minutes)


def _leading_up_to(
    closer: _Candidate, candidates: Sequence[_Candidate], room: Room, minutes: int
) -> list[_Candidate]:
    """The freshest game that fits, again and again, and never the same one twice running."""
    order: list[_Candidate] = []
    times = _times_played(room) + Counter([closer.game])
    last = room.sitting.game if room.sitting else room.played[-1].game if room.played else None
    has_choice = len(candidates) > 1
    while len(order) + 1 < MOST_GAMES:
        fitting = [
            each
            for each in candidates
            if not (has_choice and each.game == last)
            and length(room, [*order, each, closer]) <= minutes
        ]
        if not fitting:
            break
        order.append(min(fitting, key=lambda each: _staleness(each, times)))
        last = order[-1].game
        times[last] += 1
    if has_choice and order[-1:] == [closer]:
        order.pop()
    return [*order, closer]


def _appeal(room: Room, order: Sequence[_Candidate]) -> float:
    times, appeal = _times_played(room), LATE_STAKES * order[-1].minutes
    for each in order:
        appeal += each.minutes / (1 + _staleness(each, times))
        times[each.game] += 1
    return appeal


def _staleness(candidate: _Candidate, times: Counter[str]) -> float:
    return times[candidate.game] + candidate.drawbacks


def _times_played(room: Room) -> Counter[str]:
    return Counter(played.game for played in room.played) | Counter(room.started)
