"""What a change makes of a room and its game, before anything is saved or told."""

from companion.engine import Match, Shelf
from companion.engine.names import check_unused
from companion.games import unbox
from companion.rooms import evening, lobby
from companion.rooms.change import Change
from companion.rooms.night import outcome
from companion.rooms.room import Room
from companion.rooms.store import Saved


def applied(saved: Saved, change: Change, shelf: Shelf) -> Saved:
    room = evening.following(saved.room, change.room, shelf)
    match, jottings = saved.match, saved.jottings
    if not room.sitting:
        room, match, jottings = lobby.following_the_guests(room), None, {}
    elif room.match != saved.room.match:
        match, jottings = Match.replay(unbox(room.sitting.game), change.events), {}
    elif match and change.events:
        match = match.after(change.events)
    if match and room is not saved.room:
        _check_new_names(saved.room, room, match)
    if jotting := change.jotting:
        own = {**jottings.get(jotting.owner, {}), jotting.label: jotting.value}
        kept = {label: value for label, value in own.items() if value is not None}
        jottings = {**jottings, jotting.owner: kept}
    if match and change.events:
        room = outcome.recorded(room, match, jottings)
    is_public = room != saved.room or _looks_different(saved.match, match)
    return Saved(room, saved.seq + is_public, match, jottings, saved.played_at)


def _check_new_names(before: Room, room: Room, match: Match) -> None:
    """However a name comes, it must not be that of a player who is in the game but not the room."""
    if not match.result and (outsiders := match.game.outsiders(match.state)):
        known = {p.name for p in before.guests} if room.match == before.match else set()
        for name in {p.name for p in room.guests} - known:
            check_unused(name, outsiders)


def _looks_different(before: Match | None, after: Match | None) -> bool:
    """`seq` reaches every screen, so it must count only what a display could see for itself."""
    if not (before and after):
        return before is not after
    return (
        before.decision != after.decision
        or before.story(None) != after.story(None)
        or before.view(None) != after.view(None)
        or before.result != after.result
    )
