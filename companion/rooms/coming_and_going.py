"""Guests arrive, leave and come back. Each is one person all night, and forgets nothing."""

from collections.abc import Collection, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import Any

from companion.engine import CHARACTERS, Event, Level, Match, Refusal, Seat
from companion.rooms import appeals, limits, names, seating
from companion.rooms.change import Change
from companion.rooms.night import scoreboard
from companion.rooms.party import Party
from companion.rooms.room import Chair, Player, Room


def arrival(party: Party, typed: str, old_tokens: Collection[str] = (), **details: Any) -> Change:
    """Add a player, or bring back the one who left by that name, on a phone with those tokens."""
    room, name = party.room, names.tidy(typed)
    before = names.called(room, name)
    if before and not (before.gone and bool(before.bot) == ("bot" in details)):
        room, before = without_name(party, before), None
    if len(room.guests) >= limits.GUESTS:
        raise Refusal("full", "This room is full.")
    character = free_character(room, before.character if before else None)
    player_id = before.id if before else f"p{room.arrivals + 1}"
    player = Player(player_id, name, character, **details)
    if before:
        player = replace(player, young=before.young, last_seated=before.last_seated)
        with suppress(Refusal):  # Their cards are theirs by name alone from now on.
            appeals.sign_cards(party, room.open_deck)
    others = [other for other in room.players if other is not before]
    if len(others) >= limits.GUESTS_EVER:
        others = [other for other in others if not _is_forgettable(party, other)]
    if len(others) >= limits.GUESTS_EVER:
        raise Refusal("full", "This room is full.")
    room = replace(room, players=(*others, player), arrivals=room.arrivals + 1)
    for seat, chair in enumerate(room.chairs):
        if player.id in chair.players:
            room = room.with_seat(seat, waiting=_plus(chair.waiting, player.id))
    room = having_seen(room, player.id, old_tokens)
    return replace(seated_late(party, room, player.id), answer={"player": player.id})


def without_name(party: Party, owner: Player) -> Room:
    """The room with a name set free for somebody else, if its owner has left no trace."""
    if not _is_forgettable(party, owner):
        raise names.taken_by(owner)
    return replace(party.room, players=tuple(p for p in party.room.players if p is not owner))


def having_seen(room: Room, player_id: str, old_tokens: Collection[str]) -> Room:
    for seat, chair in enumerate(room.chairs):
        if any(token in chair.former_phones for token in old_tokens):
            room = room.with_seat(seat, former=_plus(chair.former, player_id))
    return room


def with_token(room: Room, player: Player, token: str | None) -> Room:
    """The old token dies, and the seats that it has seen remember it."""
    for seat, chair in enumerate(room.chairs):
        if player.token and player.id in (*chair.players, *chair.former):
            kept = (*chair.former_phones, player.token)[-limits.GUESTS :]
            room = room.with_seat(seat, former_phones=kept)
    return room.with_player(player.id, token=token)


def departure(party: Party, leavers: Sequence[Player]) -> Change:
    room, events = party.room, list[Event]()
    for player in leavers:
        if (seat := room.seat_of(player.id)) is not None and not party.is_playing:
            room = room.with_seat(seat, stand_in=None)  # They stayed, so any win is theirs.
        room = with_token(out_of_team(room, player.id), player, None)
        room = room.with_player(player.id, gone=True, face=None)
        room = replace(room, host=None if room.host == player.id else room.host)
        for other in room.guests:
            if other.lender == player.id:
                room = room.with_player(other.id, lender=None)
        if seat is not None and party.is_playing:
            room, more = _going_on(party, room, party.match.after(events), seat)
            events += more
    return Change(room, events)


def _going_on(party: Party, room: Room, match: Match, seat: Seat) -> tuple[Room, list[Event]]:
    """A seat with no phone left in it leaves the game, or else goes to a bot."""
    game = match.game
    if match.result or any(sitter.has_phone for sitter in room.sitters(seat)):
        return room, []
    events = game.leave(match.state, seat, party.chance)
    stand_in: Level | None = "sharp" if game.lid.has_bots and not events else None
    room = room.with_seat(seat, stand_in=stand_in)
    for stranded in seating.stranded(room, game.lid):
        room = room.with_seat(stranded, stand_in="sharp")
    return room, events


def seated_late(party: Party, room: Room, player_id: str) -> Change:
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
    seated = room.with_chair(len(room.chairs), Chair((player_id,)))
    if not events or len(room.chairs) in seating.stranded(seated, game.lid):
        return Change(room)
    return Change(seated, events)


def reseated(party: Party, room: Room, seat: Seat | None, is_heir: bool = False) -> Change:
    """Tell the game in play who is in that seat now."""
    if seat is None or not party.is_playing:
        return Change(room)
    match = party.match
    guest = replace(seating.as_guest(room.sitters(seat)), is_heir=is_heir)
    return Change(room, match.game.reseat(match.state, seat, guest))


def out_of_team(room: Room, player_id: str) -> Room:
    """The rest of the team stays together, under its next member if the captain has gone."""
    followers = [player.id for player in room.guests if player.team == player_id]
    for follower in followers:
        room = room.with_player(follower, team=None if follower == followers[0] else followers[0])
    for player in room.guests:
        if player.asks == player_id:
            room = room.with_player(player.id, asks=None)
    return room.with_player(player_id, team=None, asks=None)


def free_character(room: Room, wanted: str | None = None) -> str | None:
    """None once all are taken."""
    taken = {player.character for player in room.guests}
    return next((each for each in (wanted, *CHARACTERS) if each and each not in taken), None)


def _is_forgettable(party: Party, player: Player) -> bool:
    room = party.room
    return player.gone and not (
        scoreboard.is_on_the_board(room, player.id)
        or seating.has_seen_another_seat(room, player.id, None)
        or party.saved.jottings.get(player.id)
    )


def _plus(ids: tuple[str, ...], one: str) -> tuple[str, ...]:
    return ids if one in ids else (*ids, one)
