"""Sharing a seat. A team sees the same secrets, so the seat approves who joins it."""

from dataclasses import replace

import msgspec

from companion.engine import Refusal
from companion.rooms import seating
from companion.rooms.change import Change
from companion.rooms.requests.asker import Asker, Label, Sent
from companion.rooms.room import Room


class Team(Sent, frozen=True):
    mate: Label | None = msgspec.field(name="with")


class Admit(Sent, frozen=True):
    player: Label
    yes: bool


def team(asker: Asker, sent: Team) -> Change:
    room, player = asker.room, asker.player
    if sent.mate is None and player.asks:
        return Change(room.with_player(player.id, asks=None))
    _check_unseated(asker, player.id)
    if sent.mate is None:
        return Change(out_of_team(room, player.id))
    mate = room.guest(sent.mate)
    if mate.id == player.id or not mate.has_phone or mate.watching:
        raise Refusal("invalid", "Choose somebody else who is playing on a phone.")
    return Change(room.with_player(player.id, asks=mate.id))


def admit(asker: Asker, sent: Admit) -> Change:
    room, player, newcomer = asker.room, asker.player, asker.room.guest(sent.player)
    if not newcomer.asks:
        raise Refusal("stale", "They are no longer asking.")
    asked = room.guest(newcomer.asks)
    is_shared = asker.party.is_playing and asker.party.match.game.lid.has_teams
    seat = room.seat_of(asked.id) if is_shared else None
    # In play, approval must come from somebody who already holds the secrets being shared.
    is_theirs = player.captain == asked.captain if seat is None else room.seat_of(player.id) == seat
    if not is_theirs or player.id == newcomer.id:
        raise Refusal("forbidden", "Only the seat that was asked can answer.")
    if not sent.yes:
        return Change(room.with_player(newcomer.id, asks=None))
    _check_unseated(asker, newcomer.id)
    room = out_of_team(room, newcomer.id)
    room = room.with_player(newcomer.id, team=room.guest(asked.id).captain, watching=False)
    if seat is not None:
        chair = room.chairs[seat]
        room = room.with_chair(seat, replace(chair, players=(*chair.players, newcomer.id)))
    return Change(room.announcing("teamed", newcomer.name, asked.name))


def out_of_team(room: Room, player_id: str) -> Room:
    """The rest of the team stays together, under its next member if the captain has gone."""
    followers = [player.id for player in room.guests if player.team == player_id]
    for follower in followers:
        room = room.with_player(follower, team=None if follower == followers[0] else followers[0])
    for player in room.guests:
        if player.asks == player_id:
            room = room.with_player(player.id, asks=None)
    return room.with_player(player_id, team=None, asks=None)


def _check_unseated(asker: Asker, player_id: str) -> None:
    if asker.party.is_playing and seating.has_seen_another_seat(asker.room, player_id, None):
        raise Refusal("invalid", "Somebody who has a seat can change teams only between games.")
