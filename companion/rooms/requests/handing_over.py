"""Handing a seat to a bot or another phone, and back. The TV announces each."""

from dataclasses import replace

from companion.engine import Level, Refusal, Seat
from companion.rooms import seating
from companion.rooms.change import Change
from companion.rooms.requests.asker import Asker, ForOneGame, Label
from companion.rooms.room import Chair, Room


class StandIn(ForOneGame, frozen=True):
    player: Label
    level: Level | None


class GiveSeat(ForOneGame, frozen=True):
    player: Label
    to: Label


def stand_in(asker: Asker, sent: StandIn) -> Change:
    room = asker.room
    if sent.level or asker.screen.player != sent.player:
        asker.must_be_host()
    seat = _seat_in_play(asker, sent.player)
    if not sent.level:
        room.guest(sent.player)  # A seat cannot go back to somebody who has left.
        return Change(taken_back(room, seat))
    if not asker.party.match.game.lid.has_bots:
        raise Refusal("invalid", "Bots cannot play beside the real box.")
    room = room.with_chair(seat, replace(room.chairs[seat], stand_in=sent.level))
    return Change(room.announcing("stand_in", room.seat_name(seat)))


def give_seat(asker: Asker, sent: GiveSeat) -> Change:
    asker.must_be_host()
    room, seat, heir = asker.room, _seat_in_play(asker, sent.player), asker.room.guest(sent.to)
    chair = room.chairs[seat]
    is_seated = heir.id in chair.players or seating.has_seen_another_seat(room, heir.id, seat)
    if is_seated or not heir.has_phone:
        raise Refusal("invalid", "A seat can go only to a phone that has had no other this game.")
    if any(other.has_phone and other.id != sent.player for other in room.sitters(seat)):
        raise Refusal("invalid", "That seat is shared, so only its team can let people in.")
    players = tuple(heir.id if player == sent.player else player for player in chair.players)
    former = tuple(dict.fromkeys((*chair.former, sent.player)))
    room = room.announcing("seat_given", heir.name, room.seat_name(seat))
    return Change(room.with_chair(seat, Chair(players, former=former)))


def taken_back(room: Room, seat: Seat) -> Room:
    """The room with no bot standing in for that seat."""
    if not room.chairs[seat].stand_in:
        return room
    room = room.with_chair(seat, replace(room.chairs[seat], stand_in=None))
    return room.announcing("returned", room.seat_name(seat))


def _seat_in_play(asker: Asker, player_id: str) -> Seat:
    seat = asker.room.seat_of(player_id)
    if seat is None or not asker.party.is_playing:
        raise Refusal("invalid", "That player has no seat in a game just now.")
    return seat
