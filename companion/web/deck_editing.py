"""Writing cards: the host in any deck, and a guest in the one that is open to them.

These go over HTTP, so that no card's text is in a frame or a receipt.
"""

import msgspec
from flask import Blueprint, request
from msgspec.structs import replace

from companion.cards import editing, limits, shelved
from companion.cards.editing import Editing, Typed
from companion.cards.shelved import Changes
from companion.engine import Json, Refusal, plain
from companion.rooms import appeals
from companion.rooms.limits import Rate
from companion.rooms.party import Party
from companion.rooms.requests.asker import night_is_over
from companion.rooms.room import Player
from companion.rooms.store.shelf import StoredShelf
from companion.web.asking import (
    ERASURES,
    asker,
    askers_room,
    erases,
    hosted_shelf,
    sent,
    shelve,
    spend,
    token,
)
from companion.web.serving import serving

blueprint = Blueprint("editing", __name__, url_prefix="/<string(length=16):deck_id>")
guests = Blueprint("guests", __name__, url_prefix="/<string(length=16):deck_id>/mine")

GUESTS_CHANGES = Rate(per_second=0.5, burst=30)
GUESTS_LOOKS = Rate(per_second=5, burst=200)
"""A phone looks again whenever anybody adds a card."""
ROOMS_CHANGES = Rate(per_second=5, burst=1000)
"""From all of a room's guests, since each can get a new token by joining again."""
ROOMS_ERASURES = Rate(per_second=0.5, burst=100)
"""Half of what a shelf may have, so that the guests cannot use up the host's."""


class Named(msgspec.Struct):
    name: str


class Prompted(msgspec.Struct):
    prompt: str


@blueprint.post("")
def start(deck_id: str) -> Json:
    name = sent(Named).name
    shelf = hosted_shelf()
    return _saved(shelf, deck_id, editing.starting(shelf, _key(deck_id), name))


@blueprint.patch("")
def rename(deck_id: str) -> Json:
    typed = sent(Named).name
    shelf = hosted_shelf()
    name = editing.deck_name(typed)
    return _saved(shelf, deck_id, shelved.relabelling(shelf, deck_id, name=name))


@blueprint.delete("")
def delete(deck_id: str) -> Json:
    shelf = hosted_shelf()
    shelve(shelf, shelved.removing(deck_id))
    if party := serving().house.parties.get(askers_room().code):
        party.unchoose("deck", deck_id)
    return _told(deck_id)


@blueprint.get("/cards")
def cards(deck_id: str) -> Json:
    deck, asked = Editing(hosted_shelf(), deck_id), request.args
    wanted = asked.get("find", "")[: limits.NAME_LETTERS]
    page = deck.page(asked.get("page", 1, type=int), wanted, "answers" in asked)
    about = {"name": deck.summary["name"], "prompt": deck.summary.get("prompt", "")}
    return {"ok": True, **about, **plain(page)}


@blueprint.get("/cards/<key>")
def card(deck_id: str, key: str) -> Json:
    return {"ok": True, "card": plain(Editing(hosted_shelf(), deck_id).entry(key))}


@blueprint.put("/cards/<key>")
def put_card(deck_id: str, key: str) -> Json:
    typed = sent(Typed)
    shelf = hosted_shelf()
    key = ".".join(map(_key, key.split(".", 1)))
    return _saved(shelf, deck_id, Editing(shelf, deck_id).putting(key, typed))


@blueprint.delete("/cards/<key>")
def delete_card(deck_id: str, key: str) -> Json:
    shelf = hosted_shelf()
    return _saved(shelf, deck_id, Editing(shelf, deck_id).removing(key))


@blueprint.put("/appeal")
def open_to_guests(deck_id: str) -> Json:
    prompt = sent(Prompted).prompt
    spend(ERASURES, hosted_shelf().owner)  # Of the old prompt.
    appeals.open_deck(asker().party, deck_id, prompt)
    return _told(deck_id)


@blueprint.delete("/appeal")
def close_to_guests(deck_id: str) -> Json:
    hosted_shelf()
    appeals.close_deck(asker().party, deck_id)
    return _told(deck_id)


@guests.get("")
def my_cards(deck_id: str) -> Json:
    party, player = _writer(deck_id, is_changing=False)
    return {"ok": True, **plain(Editing(party.shelf, deck_id).written_with(player.pen))}


@guests.put("/<key>")
def put_my_card(deck_id: str, key: str) -> Json:
    typed = sent(Typed)
    party, player = _writer(deck_id, is_changing=True)
    key = f"{appeals.pen_for(party, player)}.{_key(key)}"
    signed = replace(typed, writer=player.name, at=None)
    return _saved_for_a_guest(party, deck_id, Editing(party.shelf, deck_id).putting(key, signed))


@guests.delete("/<key>")
def delete_my_card(deck_id: str, key: str) -> Json:
    party, player = _writer(deck_id, is_changing=True)
    changes = Editing(party.shelf, deck_id).removing(f"{player.pen}.{_key(key)}")
    return _saved_for_a_guest(party, deck_id, changes)


def _key(made_up: str) -> str:
    if len(made_up) != 16 or made_up.strip("0123456789abcdef"):
        raise Refusal("invalid", "A key is 16 hexadecimal digits.")
    return made_up


def _writer(deck_id: str, is_changing: bool) -> tuple[Party, Player]:
    room = askers_room()
    if not (player := room.tokens[token()]):
        raise Refusal("forbidden", "Join a room first.")
    spend(GUESTS_CHANGES if is_changing else GUESTS_LOOKS, token())
    if is_changing:
        spend(ROOMS_CHANGES, room.code)
    party = asker().party
    if party.is_over:
        raise night_is_over()
    if party.room.open_deck != deck_id:
        raise Refusal("forbidden", "The host has stopped asking for cards.")
    return party, party.room.guest(player)


def _saved_for_a_guest(party: Party, deck_id: str, changes: Changes) -> Json:
    if erases(changes):
        spend(ROOMS_ERASURES, party.room.code)
    return _saved(party.shelf, deck_id, changes)


def _saved(shelf: StoredShelf, deck_id: str, changes: Changes) -> Json:
    shelve(shelf, changes)
    return _told(deck_id)


def _told(deck_id: str) -> Json:
    """Each room that has this deck open hears its new prompt and counts."""
    for party in serving().house.parties.values():
        if deck_id == party.room.open_deck:
            party.restock()
    return {"ok": True}
