"""Opening, listing and deleting nights, which needs the host key."""

from dataclasses import replace
from typing import Annotated

import msgspec

from companion.engine import Json, Refusal
from companion.rooms import codes
from companion.rooms.change import Change
from companion.rooms.house import House
from companion.rooms.requests.arriving import check_unused, come_in
from companion.rooms.requests.asker import Asker, Sent, Token, Typed, hosts_only
from companion.rooms.screen import Screen

PAGE = 30
HOST_SCREENS = 5
"""How many of a room's host tokens stay alive, newest first."""


class Keyed(Sent, frozen=True, kw_only=True):
    key: Typed = ""


class Create(Keyed, frozen=True):
    token: Token | None = None


class Nights(Keyed, frozen=True):
    skip: Annotated[int, msgspec.Meta(ge=0, le=1_000_000)] = 0


class Reopen(Keyed, frozen=True):
    room: Typed
    token: Token | None = None


class DeleteNight(Keyed, frozen=True):
    room: Typed


def create(house: House, screen: Screen, sent: Create) -> Json:
    door = house.door
    has_key = door.opens_to(sent.key)
    if not (has_key or door.is_open or (screen.is_local and not sent.key)):
        raise _needs_key()
    token = sent.token or codes.new_token()
    hashed = codes.hashed(token)
    code = house.store.code_for(hashed)
    if code and hashed in house.store.room(code).host_tokens:
        party = house.party(code)
    else:
        check_unused(house, hashed)
        if door.is_open and not house.new_rooms.spend(screen.visitor, house.clock.now()):
            raise Refusal("rate_limited", "Too many new rooms. Wait a few seconds.")
        party = house.create(hashed, is_apart=not has_key)
    come_in(house, screen, party, hashed)
    if has_key and not door.is_shared:
        house.leave_other_nights()
    return {"room": party.room.code, "token": token}


def nights(house: House, screen: Screen, sent: Nights) -> Json:
    _must_own_laptop(house, sent)
    listed = [_night(house, code, saved) for code, saved in house.store.latest(sent.skip, PAGE)]
    return {"nights": listed, "has_more": sent.skip + PAGE < len(house.store)}


def reopen(house: House, screen: Screen, sent: Reopen) -> Json:
    _must_own_laptop(house, sent)
    party = house.party(_saved_code(house, sent.room))
    token = sent.token or codes.new_token()
    hashed = codes.hashed(token)
    if hashed not in party.room.host_tokens:
        check_unused(house, hashed)
        alive = (*party.room.host_tokens, hashed)[-HOST_SCREENS:]
        party.commit(Change(replace(party.room, host_tokens=alive)))
    come_in(house, screen, party, hashed)
    house.leave_other_nights()
    return {"room": party.room.code, "token": token}


def leave_night(asker: Asker, sent: Sent) -> Change:
    """For a host who will not be back. The laptop's own just opens another night."""
    if not asker.is_host_screen:
        raise hosts_only()
    return Change(replace(asker.room, is_left_behind=True))


def delete_night(house: House, screen: Screen, sent: DeleteNight) -> Json:
    party = house.parties.get(codes.as_typed(sent.room))
    if not (party and screen.token in party.room.host_tokens):
        _must_own_laptop(house, sent)
    house.delete(_saved_code(house, sent.room))
    return {}


def _night(house: House, code: str, saved: float) -> Json:
    night: Json = {"room": code, "saved": saved, "names": [], "game": None, "damaged": False}
    try:
        room = house.store.room(code)
        if room.sitting and room.is_in_mid_game:
            night["game"] = room.sitting.game
            house.store.check_whole(room)
        return {**night, "names": [player.name for player in room.guests or room.players]}
    except Refusal:
        return {**night, "damaged": True}


def _saved_code(house: House, typed: str) -> str:
    if (code := codes.as_typed(typed)) not in house.store:
        raise Refusal("no_room", "No saved night has that code.")
    return code


def _must_own_laptop(house: House, sent: Keyed) -> None:
    if not house.door.opens_to(sent.key):
        raise _needs_key()
    if house.door.is_shared:
        raise Refusal("forbidden", "This server has many hosts, so it lists nobody's nights.")


def _needs_key() -> Refusal:
    return Refusal("forbidden", "That needs the host key.")
