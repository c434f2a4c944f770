"""Every request that a screen can send, and the one way in for all of them."""

from collections.abc import Callable
from typing import Any, get_type_hints

import msgspec

from companion.engine import Json, Refusal, moved_on, read
from companion.rooms import limits
from companion.rooms.change import Change, Receipt
from companion.rooms.house import House
from companion.rooms.requests import (
    arriving,
    displays,
    evening,
    guests,
    handing_over,
    hosting,
    playing,
    questions,
    regulars,
    saved_nights,
    teams,
)
from companion.rooms.requests.asker import (
    Asker,
    ForOneGame,
    Sent,
    night_is_over,
    reported,
    too_fast,
)
from companion.rooms.screen import Screen

_AT_THE_DOOR: list[Callable[[House, Screen, Any], Json]] = [
    *(arriving.ping, arriving.join, arriving.watch, arriving.resume, arriving.reclaim),
    *(saved_nights.create, saved_nights.nights, saved_nights.reopen, saved_nights.delete_night),
    *(regulars.greetings, regulars.season, regulars.spellings),
    *(regulars.merge_names, regulars.separate_name),
]
_IN_A_ROOM: list[Callable[[Asker, Any], Change | None]] = [
    *(playing.act, playing.enter, playing.guess, playing.mark, questions.ask),
    *(guests.profile, guests.add_guest, guests.add_bot, guests.remove, guests.order),
    *(teams.team, teams.admit),
    *(evening.plan_evening, evening.plan_game, evening.drop_game),
    *(evening.go_on, evening.hold_finale),
    *(hosting.start, hosting.end_game, hosting.configure, hosting.make_host, hosting.make_teams),
    *(handing_over.stand_in, handing_over.give_seat, arriving.approve),
    *(displays.drop_displays, saved_nights.leave_night),
]
_DOOR = {handler.__name__: handler for handler in _AT_THE_DOOR}
_PLAYING_ON = ("act", "enter", "guess", "mark", "ask")
"""All that is left to those who are still in a night that is over."""
_ROOM = {handler.__name__: handler for handler in _IN_A_ROOM}

SHAPES: dict[str, type[Sent]] = {
    handler.__name__: get_type_hints(handler)["sent"] for handler in (*_AT_THE_DOOR, *_IN_A_ROOM)
}
"""A request is named after its handler, and shaped like the handler's `sent`."""


def handle(house: House, screen: Screen, name: object, *bodies: object) -> Json:
    """Carry out a request, and return its acknowledgement."""
    try:
        if not screen.requests.spend(house.clock.now()):
            raise too_fast()
        if not isinstance(name, str) or name not in SHAPES:
            raise Refusal("invalid", "There is no such request.")
        sent = read(SHAPES[name], _plain(bodies))
        if name in _DOOR:
            return {"ok": True, **_DOOR[name](house, screen, sent)}
        return {"ok": True, **_in_a_room(house, screen, name, sent)}
    except Refusal as refusal:
        return {"ok": False, "error": refusal.as_json()}
    except Exception as fault:
        return {"ok": False, "error": reported(fault).as_json()}
    finally:
        if party := house.parties.get(screen.code or ""):
            party.catch_up(screen)


def _in_a_room(house: House, screen: Screen, name: str, sent: Sent) -> Json:
    party = house.party_of(screen)
    receipt = Receipt(screen.token, sent.id) if screen.token and sent.id else None
    if receipt and name != "ask" and (first := house.store.answer_to(party.room.code, receipt)):
        return first
    if isinstance(sent, ForOneGame) and sent.match not in (None, party.room.match):
        raise moved_on()
    if party.is_over and name not in _PLAYING_ON:
        raise night_is_over()
    change = _ROOM[name](Asker(party, screen), sent)
    answer = party.commit(change, receipt) if change else {}
    house.close_if_empty(party)
    return answer


def _plain(bodies: tuple[object, ...]) -> object:
    """The request as plain JSON of a sane size, so that nothing stranger gets any further."""
    if len(bodies) > 1:
        raise Refusal("invalid", "A request is one object.")
    try:
        text = msgspec.json.encode(bodies[0] if bodies else {})
        if len(text) > limits.REQUEST_BYTES or (
            text.count(b"[") + text.count(b"{") > limits.REQUEST_BRACKETS
        ):
            raise Refusal("invalid", "That request is too big.")
        return msgspec.json.decode(text)
    except (ValueError, RecursionError, msgspec.MsgspecError):
        raise Refusal("invalid", "That request is not plain JSON.") from None
