"""Opening, listing and deleting nights, which is the laptop's business."""

import secrets
from dataclasses import replace

from companion.engine import Json, Refusal
from companion.rooms import codes
from companion.rooms.change import Change
from companion.rooms.house import House
from companion.rooms.requests.arriving import check_unused, come_in
from companion.rooms.requests.asker import Sent, Token, Typed
from companion.rooms.screen import Screen

LISTED = 30
HOST_SCREENS = 5
"""How many of a room's host tokens stay alive, newest first."""


class Create(Sent, frozen=True):
    token: Token | None = None
    key: Typed = ""


class Reopen(Sent, frozen=True):
    room: Typed
    token: Token | None = None


class DeleteNight(Sent, frozen=True):
    room: Typed


def create(house: House, screen: Screen, sent: Create) -> Json:
    _check_door(house, screen, sent.key)
    token = sent.token or codes.new_token()
    hashed = codes.hashed(token)
    code = house.store.code_for(hashed)
    if code and hashed in house.store.room(code).host_tokens:
        party = house.party(code)
    else:
        check_unused(house, hashed)
        is_stranger = not screen.is_laptop and house.door.is_open
        if is_stranger and not house.new_rooms.spend(screen.visitor, house.clock.now()):
            raise Refusal("rate_limited", "Too many new rooms. Wait a few seconds.")
        party = house.create(hashed)
    come_in(house, screen, party, hashed)
    return {"room": party.room.code, "token": token}


def nights(house: House, screen: Screen, sent: Sent) -> Json:
    _must_be_laptop(screen)
    return {"nights": [_night(house, code, saved) for code, saved in house.store.latest(LISTED)]}


def reopen(house: House, screen: Screen, sent: Reopen) -> Json:
    _must_be_laptop(screen)
    party = house.party(house.find(screen, sent.room))
    token = sent.token or codes.new_token()
    hashed = codes.hashed(token)
    if hashed not in party.room.host_tokens:
        check_unused(house, hashed)
        alive = (*party.room.host_tokens, hashed)[-HOST_SCREENS:]
        party.commit(Change(replace(party.room, host_tokens=alive)))
    come_in(house, screen, party, hashed)
    return {"room": party.room.code, "token": token}


def delete_night(house: House, screen: Screen, sent: DeleteNight) -> Json:
    if not (screen.is_host_screen and screen.code == codes.as_typed(sent.room)):
        _must_be_laptop(screen)
    house.delete(house.find(screen, sent.room))
    return {}


def _night(house: House, code: str, saved: float) -> Json:
    night: Json = {"room": code, "saved": saved, "names": [], "game": None, "damaged": False}
    try:
        room = house.store.room(code)
        is_over = bool(room.played) and room.played[-1].number == room.match
        if room.sitting and not is_over:
            night["game"] = room.sitting.game
            house.store.check_whole(room)
        return {**night, "names": [player.name for player in room.guests]}
    except Refusal:
        return {**night, "damaged": True}


def _must_be_laptop(screen: Screen) -> None:
    if not screen.is_laptop:
        raise Refusal("forbidden", "A night can only be hosted from the laptop itself.")


def _check_door(house: House, screen: Screen, key: str) -> None:
    if screen.is_laptop or house.door.is_open:
        return
    if house.door.host_key is None:
        _must_be_laptop(screen)
        return
    house.check_guessing(screen)
    if not secrets.compare_digest(key.strip().encode(), house.door.host_key.encode()):
        house.count_wrong_guess(screen)
        raise Refusal("forbidden", "Making a room on this server needs its host key.")
