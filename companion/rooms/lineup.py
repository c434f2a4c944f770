"""Who would sit where, if a game began now."""

from collections.abc import Sequence
from dataclasses import replace

from companion.engine import Lid, Refusal
from companion.games import LIDS
from companion.rooms.room import Player, Room
from companion.rooms.seating import PHONES_TO_LEND

Team = list[Player]


def seats_for(room: Room, lid: Lid) -> list[Team]:
    """Who would sit where, in table order; or a refusal that says what to change."""
    wanting, most = wanting_seats(room, lid), lid.seats[-1]
    # A guest who came after the characters ran out takes a seat only if one is spare.
    if not room.settings.rotation and sum(map(_was_early, wanting)) > most:
        raise Refusal("full", "This game has only {most} seats.", most=most)

    def claim(team: Team) -> tuple[bool, int, bool]:
        waited = min(player.last_seated for player in team) if room.settings.rotation else 0
        return team[0].bot is not None, waited, not _was_early(team)

    chosen = sorted(wanting, key=claim)[:most]
    seats = [team for team in wanting if team in chosen]
    _check_enough(seats, room, lid)
    return seats


def bots_wanted(room: Room, lid: Lid) -> int:
    """How many would make up the numbers."""
    wanting = wanting_seats(room, lid)
    return max(0, lid.seats[0] - len(wanting)) if lid.has_bots and wanting else 0


def in_teams(room: Room) -> Room:
    """Neighbours share the seats of the lobby's game, as evenly as they can."""
    most = LIDS[room.settings.game].seats[-1]
    phones = [player for player in room.guests if player.has_phone and not player.watching]
    captains: dict[int, str] = {}
    for at, player in enumerate(phones):
        captain = captains.setdefault(at * most // len(phones), player.id)
        room = room.with_player(
            player.id, team=None if captain == player.id else captain, asks=None
        )
    return room.with_settings(rotation=False)


def seated(room: Room, seats: Sequence[Team]) -> Room:
    """The room as a game begins, remembering who had a turn."""
    ids = {player.id for team in seats for player in team}
    players = (replace(p, last_seated=room.match) if p.id in ids else p for p in room.players)
    return replace(room, players=tuple(players))


def wanting_seats(room: Room, lid: Lid) -> list[Team]:
    playing = [p for p in room.guests if not p.watching and (lid.has_bots or not p.bot)]
    phones = [player for player in playing if player.has_phone]
    if lid.has_teams and not phones and any(not player.bot for player in playing):
        raise Refusal("invalid", "A guest with no phone needs somebody with one to team up with.")
    by_captain: dict[str, Team] = {}
    for player in playing:
        captain = _captain(player, playing, phones) if lid.has_teams else player.id
        by_captain.setdefault(captain, []).append(player)
    teams = [sorted(team, key=lambda p: p.id != captain) for captain, team in by_captain.items()]
    return sorted(teams, key=lambda team: playing.index(team[0]))


def _was_early(team: Team) -> bool:
    return any(player.character and not player.bot for player in team)


def _captain(player: Player, playing: Sequence[Player], phones: Sequence[Player]) -> str:
    """A guest with no phone sits with their lender, or else with the last phone before them."""
    if player.has_phone or player.bot:
        return player.captain
    before = [other for other in playing[: playing.index(player)] if other.has_phone]
    lender = next((other for other in phones if other.id == player.lender), None)
    return (lender or (before or phones)[-1]).captain


def _check_enough(seats: Sequence[Team], room: Room, lid: Lid) -> None:
    people = [team[0] for team in seats if not team[0].bot]
    phones = sum(player.has_phone for player in people)
    if lid.lends_phones and phones < min(len(people), PHONES_TO_LEND):
        raise Refusal("invalid", "A guest with no phone needs two phones in the game to borrow.")
    missing = lid.seats[0] - len(seats)
    if missing > 0 and not lid.has_bots and any(player.bot for player in room.guests):
        raise Refusal("invalid", "This game needs more people. Bots cannot play it.")
    if missing == 1:
        raise Refusal("invalid", "This game needs 1 more player.")
    if missing > 1:
        raise Refusal("invalid", "This game needs {count} more players.", count=missing)
