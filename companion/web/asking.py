"""Who sent an HTTP request, what they sent, and how often they may."""

from collections.abc import Callable
from typing import TypeVar

import msgspec
from flask import request
from werkzeug.exceptions import RequestEntityTooLarge

from companion.cards.shelved import Changes
from companion.engine import Refusal
from companion.engine.checking import not_understood
from companion.rooms import codes
from companion.rooms.limits import REQUEST_BYTES, Allowances, Rate
from companion.rooms.requests.asker import Asker, hosts_only, too_fast
from companion.rooms.room import Room
from companion.rooms.store.shelf import StoredShelf
from companion.web.serving import serving

T = TypeVar("T")

REPLAYS = Rate(per_second=2, burst=200)
"""For each room with no screen in it, whose game is replayed whenever it is asked for."""
ERASURES = Rate(per_second=1, burst=200)
"""For each shelf. Each rebuilds the store, while every room waits."""


def bearer() -> str:
    return request.headers.get("Authorization", "").removeprefix("Bearer ")


def token() -> str:
    return codes.hashed(bearer())


def askers_room() -> Room:
    """Quick, unlike `asker`, so it is what to spend an allowance by."""
    store = serving().house.store
    if not (code := store.code_for(token())):
        raise Refusal("forbidden", "Join a room first.")
    return store.room(code)


def asker() -> Asker:
    """With the rights that the same token has on a socket."""
    house, code = serving().house, askers_room().code
    if code not in house.parties:
        spend(REPLAYS, code)
    party = house.party(code)
    screen = house.connect(lambda name, body: None, visitor="", is_local=False)
    screen.token, screen.player = token(), party.room.tokens[token()]
    return Asker(party, screen)


def hosted_shelf() -> StoredShelf:
    house = serving().house
    if house.store.code_for(token()):
        room = askers_room()
        # A phone has the host's tools for one night only.
        if token() in room.host_tokens or (room.is_hosts(token()) and asker().is_host):
            return house.shelf(room)
    raise hosts_only()


def spend(rate: Rate, key: str, refusal: Callable[[], Refusal] = too_fast) -> None:
    """`rate` is a constant. Two that happen to be equal are still counted apart."""
    allowances = serving().allowances.setdefault(id(rate), Allowances(rate))
    if not allowances.spend(key, serving().house.clock.now()):
        raise refusal()


def erases(changes: Changes) -> bool:
    return any(value is None for _, value in changes)


def shelve(shelf: StoredShelf, changes: Changes) -> None:
    if erases(changes):
        spend(ERASURES, shelf.owner)
    shelf.put_all(changes)


def sent(shape: type[T]) -> T:
    """Call it first, since waiting for the body lets the night go on."""
    request.max_content_length = REQUEST_BYTES
    try:
        return understood(request.get_data(), shape)
    except RequestEntityTooLarge:
        raise Refusal("invalid", "That request is too big.") from None


def understood(body: bytes, shape: type[T]) -> T:
    try:
        return msgspec.json.decode(body, type=shape)
    except (msgspec.DecodeError, UnicodeError, RecursionError) as error:
        raise not_understood(error) from None
