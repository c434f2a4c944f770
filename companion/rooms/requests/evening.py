"""The host's requests about the evening: planning it, changing it, and going on."""

from dataclasses import replace
from typing import Annotated, Literal

import msgspec

from companion.engine import Json, Refusal, moved_on, read
from companion.games import LIDS, lid_of
from companion.rooms import evening, lineup, planning
from companion.rooms.change import Change
from companion.rooms.evening_saved import Item, Plan
from companion.rooms.night import finale
from companion.rooms.requests import guests, hosting
from companion.rooms.requests.asker import Asker, ForOneGame, Label, Sent
from companion.rooms.room import Room


class PlanEvening(Sent, frozen=True):
    minutes: Annotated[int, msgspec.Meta(ge=15, le=300)] | None
    """From now. None gives up the plan."""


class PlanGame(Sent, frozen=True):
    item: int | None = None
    """None adds a game at the end."""
    game: Label | None = None
    options: Json | None = None
    place: Annotated[int, msgspec.Meta(ge=0)] | None = None


class DropGame(Sent, frozen=True):
    item: int


class GoOn(ForOneGame, frozen=True):
    step: int
    to: Literal["next", "finale", "keepsake", "lobby"] = "next"


class HoldFinale(Sent, frozen=True):
    is_held: bool


def plan_evening(asker: Asker, sent: PlanEvening) -> Change:
    asker.must_be_host()
    room = asker.room
    if sent.minutes is None:
        stage = None if room.evening.stage == "interval" else room.evening.stage
        return Change(evening.with_evening(room, plan=None, stage=stage))
    is_first = not room.evening.plan
    room = evening.planned(room, sent.minutes, asker.party.shelf)
    is_in_lobby = not (room.sitting or room.evening.stage) and room.settings.intro is None
    if is_first and is_in_lobby and evening.next_item(room, asker.party.shelf):
        room = _stepped(evening.with_evening(room, stage="interval"))
    return Change(room)


def plan_game(asker: Asker, sent: PlanGame) -> Change:
    """Add a game, or swap, move or set up one that is there."""
    asker.must_be_host()
    room, items = asker.room, list(_plan(asker.room).items)
    if sent.item is not None:
        at = _place_of(room, sent.item)
        item = items.pop(at)
    elif len(items) >= planning.MOST_GAMES:
        raise Refusal("full", "A running order holds {most} games.", most=planning.MOST_GAMES)
    else:
        room = evening.with_evening(room, items_made=room.evening.items_made + 1)
        at, item = len(items), Item(room.evening.items_made, "")
    lid = lid_of(sent.game or item.game)
    if lid.id != item.game:
        item = Item(item.id, lid.id, planning.options_for(room, lid))
    if sent.options is not None:
        read(lid.options, sent.options)
        item = replace(item, options=sent.options)
    items.insert(at if sent.place is None else min(sent.place, len(items)), item)
    return Change(evening.with_plan(room, items=tuple(items), is_edited=True))


def drop_game(asker: Asker, sent: DropGame) -> Change:
    asker.must_be_host()
    items = list(_plan(asker.room).items)
    del items[_place_of(asker.room, sent.item)]
    return Change(evening.with_plan(asker.room, items=tuple(items), is_edited=True))


def go_on(asker: Asker, sent: GoOn) -> Change:
    """From a result to the standings, from those to a game, and through the finale."""
    asker.must_be_host()
    room = asker.room
    if sent.step != room.evening.step or room.settings.intro is not None:
        raise moved_on()
    if asker.party.is_playing:
        raise Refusal("invalid", "A game is being played. End it first.")
    room = replace(_stepped(room), sitting=None)
    if sent.to == "lobby":
        return Change(evening.with_evening(room, stage=None))
    if room.evening.stage == "finale":
        return Change(_further_into_the_finale(room, sent))
    if sent.to == "keepsake":
        raise moved_on()
    item = evening.next_item(room, asker.party.shelf)
    if sent.to == "finale" or (_plan(room) and not item):
        return Change(finale.begun(room, asker.party.chance))
    if not item or room.evening.stage != "interval":
        return Change(evening.with_evening(room, stage="interval"))
    return _begin(asker, item)


def hold_finale(asker: Asker, sent: HoldFinale) -> Change:
    asker.must_be_host()
    if asker.room.evening.stage != "finale":
        raise moved_on()
    # It is a step, so that a screen whose timer has just run out cannot overtake it.
    return Change(evening.with_evening(_stepped(asker.room), is_held=sent.is_held))


def _begin(asker: Asker, item: Item) -> Change:
    # Each bot is a change of its own, so a failure halfway leaves only fewer to add next time.
    for _ in range(lineup.bots_wanted(asker.room, LIDS[item.game])):
        arrival = guests.add_bot(asker, guests.AddBot(level="easy"))
        asker.party.commit(replace(arrival, room=evening.with_plan(arrival.room, has_begun=True)))
    if item.game in asker.room.started:
        change = hosting.start(asker, hosting.Start(item.game, item.options, as_proposed=True))
        return replace(change, room=_stepped(change.room))
    return Change(_stepped(evening.offering(asker.room, item).with_settings(intro=0)))


def _further_into_the_finale(room: Room, sent: GoOn) -> Room:
    last, at = len(finale.scenes(room)) - 1, room.evening.scene
    if sent.to == "finale" or (sent.to == "keepsake" and at >= last):
        raise moved_on()
    if at >= last:
        return evening.with_evening(room, stage=None)
    if sent.to == "keepsake" or at + 1 == last:
        return evening.with_evening(room, scene=last, plan=None)
    return evening.with_evening(room, scene=at + 1)


def _stepped(room: Room) -> Room:
    return evening.with_evening(room, step=room.evening.step + 1)


def _plan(room: Room) -> Plan:
    if not room.evening.plan:
        raise Refusal("invalid", "No evening is planned.")
    return room.evening.plan


def _place_of(room: Room, item: int) -> int:
    ids = [each.id for each in _plan(room).items]
    if item not in ids:
        raise moved_on()
    return ids.index(item)
