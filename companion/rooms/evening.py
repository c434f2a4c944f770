"""A planned evening as it goes: what is next, and how the plan follows the room."""

from dataclasses import replace
from typing import Any

from msgspec.structs import asdict

from companion.engine import Shelf
from companion.games import LIDS
from companion.rooms import evening_told as told
from companion.rooms import lobby, planning
from companion.rooms.evening_saved import Evening, Item, Plan
from companion.rooms.night import finale
from companion.rooms.room import Room


def with_evening(room: Room, **changes: Any) -> Room:
    return replace(room, evening=replace(room.evening, **changes))


def with_plan(room: Room, **changes: Any) -> Room:
    assert room.evening.plan
    return with_evening(room, plan=replace(room.evening.plan, **changes))


def planned(room: Room, minutes: int, shelf: Shelf) -> Room:
    """With a new running order for that much time from now."""
    games, made = planning.running_order(room, minutes, shelf), room.evening.items_made
    items = tuple(
        Item(number, game, planning.options_for(room, LIDS[game]))
        for number, game in enumerate(games, start=made + 1)
    )
    old = room.evening.plan
    plan = Plan(minutes, items, has_begun=bool(old and old.has_begun))
    if old and [(i.game, i.options) for i in old.items] == [(i.game, i.options) for i in items]:
        return with_evening(room, plan=replace(plan, items=old.items))
    return with_evening(room, plan=plan, items_made=made + len(items))


def next_item(room: Room, shelf: Shelf) -> Item | None:
    """The first game in the running order that could start."""
    items = room.evening.plan.items if room.evening.plan else ()
    return next((item for item in items if not _fit(room, item, shelf).obstacle), None)


def offering(room: Room, item: Item) -> Room:
    """With this game as the lobby's choice."""
    room = room.with_game(item.game).with_settings(options=item.options)
    return replace(room, is_game_chosen=True)


def following(before: Room, room: Room, shelf: Shelf) -> Room:
    """The room after any change, with its evening brought up to date."""
    if room is before or not (room.evening.plan or room.evening.stage):
        return room
    if room.match != before.match:
        return _begun(room)
    if room.evening.stage == "interval" and _has_host_chosen_a_game(before, room):
        room = with_evening(room, stage=None)
    if not room.evening.plan:
        return room
    room = _with_lobbys_options(before, room, shelf)
    if (room.players, room.settings.rotation) != (before.players, before.settings.rotation):
        room = _following_the_guests(room, shelf)
    if room.sitting or room.settings.intro is not None or not (item := next_item(room, shelf)):
        return room
    return offering(room, item) if before.sitting or item != next_item(before, shelf) else room


def about(room: Room, shelf: Shelf) -> told.Evening | None:
    """None of it is secret. A night that has had no plan and no finale is told nothing."""
    evening = room.evening
    if evening == Evening():
        return None
    show = finale.on_show(room) if evening.stage == "finale" else None
    return told.Evening(evening.step, evening.stage, _running_order(room, shelf), show)


def planner(room: Room, shelf: Shelf) -> told.Planner:
    items = room.evening.plan.items if room.evening.plan else ()
    return told.Planner(
        offers=[
            planning.fit(room, lid, planning.options_for(room, lid), shelf) for lid in LIDS.values()
        ],
        items=[
            told.ItemOptions(i.id, i.game, i.options, lobby.defaults(offering(room, i)))
            for i in items
        ],
        may_end=not room.is_in_mid_game and bool(finale.podium(room)),
    )


def _fit(room: Room, item: Item, shelf: Shelf) -> told.Fit:
    return planning.fit(room, LIDS[item.game], item.options, shelf)


def _running_order(room: Room, shelf: Shelf) -> told.RunningOrder | None:
    if not (plan := room.evening.plan):
        return None
    games = []
    for item in plan.items:
        games.append(game := told.Billed(**asdict(_fit(room, item, shelf)), item=item.id))
        room = planning.with_bots(room, 0 if game.obstacle else game.bots)
    possible = [game for game in games if not game.obstacle]
    minutes = planning.length(room, possible)
    upcoming = next(iter(possible), None)
    is_spent = plan.has_begun and not upcoming and bool(finale.podium(room))
    return told.RunningOrder(
        games, upcoming, minutes, plan.minutes, plan.has_begun, plan.is_edited, is_spent
    )


def _begun(room: Room) -> Room:
    """However a game is started, it is crossed off the running order, if it is there."""
    room = with_evening(room, stage=None)
    if not (plan := room.evening.plan):
        return room
    same = [item for item in plan.items if item.game == room.settings.game]
    items = tuple(item for item in plan.items if item not in same[:1])
    return with_plan(room, items=items, has_begun=True)


def _has_host_chosen_a_game(before: Room, room: Room) -> bool:
    return room.evening == before.evening and room.settings.game != before.settings.game


def _with_lobbys_options(before: Room, room: Room, shelf: Shelf) -> Room:
    """The next game's options are the same whether they are set in the lobby or in the plan."""
    was, now, plan = before.settings, room.settings, room.evening.plan
    if not plan or room.evening != before.evening or room.sitting:
        return room
    item = next_item(room, shelf) if was.game == now.game and was.options != now.options else None
    if not item or item.game != now.game:
        return room
    items = tuple(replace(i, options=now.options) if i is item else i for i in plan.items)
    return with_plan(room, items=items, is_edited=True)


def _following_the_guests(room: Room, shelf: Shelf) -> Room:
    """Once the evening has begun, the order stands for as long as all of it can be played."""
    plan = room.evening.plan
    if not plan or plan.is_edited:
        return room
    if not plan.has_begun:
        return planned(room, plan.minutes, shelf)
    fits = [_fit(room, item, shelf) for item in plan.items]
    if not any(fit.obstacle or fit.left_out for fit in fits):
        return room
    anew = with_plan(planned(room, planning.length(room, fits), shelf), minutes=plan.minutes)
    return anew if next_item(anew, shelf) else room
