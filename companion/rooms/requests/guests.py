"""The guest list: who is here, what they are called, and where they sit."""

from dataclasses import replace
from itertools import count
from typing import Any

from msgspec import UNSET, UnsetType

from companion.engine import CHARACTERS, Level, Refusal
from companion.rooms import limits, names, night, seating
from companion.rooms.change import Change
from companion.rooms.party import Party
from companion.rooms.requests.asker import Asker, Label, Sent, Typed
from companion.rooms.requests.teams import out_of_team
from companion.rooms.room import Chair, Player, Room

BOT_NAMES = ("Cogsby", "Ticker", "Sprocket", "Brassy", "Gizmo", "Widget", "Dynamo", "Rivet")


class Profile(Sent, frozen=True):
    player: Label | None = None
    name: Typed | UnsetType = UNSET
    character: Label | UnsetType = UNSET
    young: bool | UnsetType = UNSET
    watching: bool | UnsetType = UNSET


class AddGuest(Sent, frozen=True):
    name: Typed


class AddBot(Sent, frozen=True):
    level: Level


class Remove(Sent, frozen=True):
    player: Label


class Order(Sent, frozen=True):
    players: list[Label]


def arrival(party: Party, name: str, **details: Any) -> Change:
    """Add a player. Once every character is taken, newcomers watch."""
    room = party.room
    name = names.unused(room, name)
    if len(room.guests) >= limits.GUESTS or len(room.players) >= limits.GUESTS_EVER:
        raise Refusal("full", "This room is full.")
    character = _free_character(room)
    player = Player(f"p{room.arrivals + 1}", name, character, watching=not character, **details)
    room = replace(room, players=(*room.players, player), arrivals=room.arrivals + 1)
    return replace(_seated_late(party, room, player.id), answer={"player": player.id})


def add_guest(asker: Asker, sent: AddGuest) -> Change:
    if not asker.is_host and asker.room.settings.locked:
        asker.must_be_host()
    lender = None if asker.screen.is_host_screen else asker.player.id
    return arrival(asker.party, sent.name, lender=lender)


def add_bot(asker: Asker, sent: AddBot) -> Change:
    asker.must_be_host()
    if not _free_character(asker.room):
        raise Refusal("full", "Every place at the table is taken.")
    rounds = (f"{name} {n}" if n > 1 else name for n in count(1) for name in BOT_NAMES)
    name = next(name for name in rounds if not names.called(asker.room, name))
    return arrival(asker.party, name, bot=sent.level)


def profile(asker: Asker, sent: Profile) -> Change:
    room, player = asker.room, asker.in_charge_of(sent.player)
    if sent.name is not UNSET:
        room = room.with_player(player.id, name=names.unused(room, sent.name, by=player.id))
    if sent.young is not UNSET:
        room = room.with_player(player.id, young=sent.young)
    if sent.character is not UNSET and sent.character != player.character:
        _check_character(asker, player, sent.character)
        room = room.with_player(player.id, character=sent.character)
    if sent.watching is UNSET or sent.watching == player.watching:
        return Change(room)
    if sent.watching:
        return Change(out_of_team(room, player.id).with_player(player.id, watching=True))
    character = room.guest(player.id).character or _free_character(room)
    room = room.with_player(player.id, watching=False, character=character)
    return _seated_late(asker.party, room, player.id)


def remove(asker: Asker, sent: Remove) -> Change:
    party, player = asker.party, asker.in_charge_of(sent.player)
    room = out_of_team(asker.room, player.id).announcing("removed", player.name)
    room = replace(room, host=None if room.host == player.id else room.host)
    for other in room.guests:
        if other.lender == player.id:
            room = room.with_player(other.id, lender=None)
    seat = room.seat_of(player.id)
    if seat is None and not night.is_on_the_board(room, player.id):
        return Change(replace(room, players=tuple(p for p in room.players if p.id != player.id)))
    room = room.with_player(player.id, gone=True, token=None)
    if seat is None or not party.is_playing:
        return Change(room)
    game, stayers = party.match.game, [p for p in room.sitters(seat) if not p.gone]
    if any(stayer.has_phone for stayer in stayers):
        return Change(room)
    events = game.leave(party.match.state, seat, party.chance)
    stand_in: Level | None = "sharp" if game.lid.has_bots and not events else None
    room = room.with_chair(seat, replace(room.chairs[seat], stand_in=stand_in))
    for stranded in seating.stranded(room, game.lid):
        room = room.with_chair(stranded, replace(room.chairs[stranded], stand_in="sharp"))
    return Change(room, events)


def order(asker: Asker, sent: Order) -> Change:
    asker.must_be_host()
    room = asker.room
    if sorted(sent.players) != sorted(player.id for player in room.guests):
        raise Refusal("invalid", "The order must name every player once.")
    gone = [player for player in room.players if player.gone]
    return Change(replace(room, players=(*map(room.guest, sent.players), *gone)))


def _free_character(room: Room) -> str | None:
    taken = {player.character for player in room.guests}
    return next((character for character in CHARACTERS if character not in taken), None)


def _check_character(asker: Asker, player: Player, character: str) -> None:
    if character not in CHARACTERS:
        raise Refusal("invalid", "There is no such character.")
    if any(other.character == character for other in asker.room.guests):
        raise Refusal("invalid", "Somebody else has that character.")
    if asker.party.is_playing and asker.room.seat_of(player.id) is not None:
        raise Refusal("invalid", "Characters can be changed between games.")


def _seated_late(party: Party, room: Room, player_id: str) -> Change:
    """Offer the game in play a newcomer. Most games have them watch until the next."""
    player = room.guest(player_id)
    if not party.is_playing or player.watching:
        return Change(room)
    game = party.match.game
    if seating.has_seen_another_seat(room, player_id, None) or (
        player.bot and not game.lid.has_bots
    ):
        return Change(room)
    events = game.arrive(party.match.state, seating.as_guest([player]))
    return Change(
        room.with_chair(len(room.chairs), Chair((player_id,))) if events else room, events
    )
