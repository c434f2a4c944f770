"""Writing in the shared log. Nothing here looks at a private pad, so no refusal can betray one."""

from collections.abc import Callable
from itertools import takewhile
from typing import Annotated

import msgspec

from companion.engine import Entry, Event, Refusal, read
from companion.games.hybrid.log import line_of
from companion.games.hybrid.mystery_box import events, happenings
from companion.games.hybrid.mystery_box.happenings import (
    Accusation,
    Challenge,
    Happening,
    Suggestion,
)
from companion.games.hybrid.mystery_box.seating import Others, seat_table
from companion.games.hybrid.mystery_box.standing import standing
from companion.games.hybrid.mystery_box.state import MysteryBox
from companion.games.hybrid.writing import Form, Number, check_room_for_entry
from companion.notepad import Help

LATEST_HIT_SECONDS = 3


class Hit(Form, frozen=True):
    last_hit: Number | None
    """The latest hit that this phone knew of."""
    waited: Annotated[float, msgspec.Meta(ge=0)] = 0
    """Seconds between the tap and its sending."""


class NewEntry(Form, frozen=True):
    happening: Happening
    before: Number | None = None
    begun: Number | None = None
    """`next_id` when the writer began. What others have added since then happened later."""
    recent: Number | None = None
    """The first id so recent that an equal entry must be the same happening."""


class Correction(Form, frozen=True):
    id: Number
    happening: Happening


class Move(Form, frozen=True):
    id: Number
    before: Number | None


class Removal(Form, frozen=True):
    id: Number
    if_unsettled: bool = False
    """Dismissing a hit must not take away what somebody has just settled."""


class NewSeating(Form, frozen=True):
    others: Others = ()
    order: tuple[Number, ...] | None = None
    dealt: tuple[Number, ...] | None = None


class NewHelp(Form, frozen=True):
    help: Help


def hit_liar(box: MysteryBox, entry: Entry) -> list[Event]:
    hit = read(Hit, entry.values)
    now = standing(box)
    if entry.seat is None or entry.seat in now.out or now.is_over:
        raise Refusal("forbidden", "You have no Liar button now.")
    if hit.last_hit != box.last_hit:
        raise Refusal("stale", "Somebody else was quicker.")
    if hit.waited > LATEST_HIT_SECONDS:
        raise Refusal("stale", "That hit arrived too late to count.")
    check_room_for_entry(len(box.log))
    return [events.LiarHit(box.next_id, entry.seat)]


def add(box: MysteryBox, entry: Entry) -> list[Event]:
    new = read(NewEntry, entry.values)
    happening = new.happening
    happenings.check(happening, box.seating.seats)
    if new.before is not None and new.before not in box.log:
        raise Refusal("invalid", "The log has changed there. Choose the place again.")
    if _is_there_already(box, new):
        return []
    if (hit := _hit_settled_by(box, new)) is not None:
        return [events.Corrected(hit, happening)]
    check_room_for_entry(len(box.log))
    return [events.Logged(box.next_id, happening, _place(box, new))]


def _is_there_already(box: MysteryBox, new: NewEntry) -> bool:
    recent = box.next_id - 1 if new.recent is None else new.recent
    if any(entry >= recent and line == new.happening for entry, line in box.log.items()):
        return True
    # Two Passes running are common in a sparse log, but the same words twice running add nothing.
    is_last = new.before is None and new.happening == next(reversed([*box.log.values()]), None)
    return is_last and isinstance(new.happening, Suggestion | Accusation)


def _hit_settled_by(box: MysteryBox, new: NewEntry) -> int | None:
    hit = box.open_hit
    if hit is None or new.before is not None or not isinstance(new.happening, Challenge):
        return None
    return hit if box.log[hit] == Challenge(new.happening.seat) else None


def _place(box: MysteryBox, new: NewEntry) -> int | None:
    """A suggestion takes six taps and a Pass one, so the later may well be written first."""
    if new.before is not None or (begun := new.begun) is None:
        return new.before
    added_since = list(takewhile(lambda entry: entry >= begun, reversed([*box.log])))
    return added_since[-1] if added_since else None


def correct(box: MysteryBox, entry: Entry) -> list[Event]:
    correction = read(Correction, entry.values)
    was = line_of(box.log, correction.id)
    happenings.check(correction.happening, box.seating.seats)
    if type(was) is not type(correction.happening):
        raise Refusal("invalid", "An entry keeps its kind. Remove it and add another.")
    is_same = was == correction.happening
    return [] if is_same else [events.Corrected(correction.id, correction.happening)]


def move(box: MysteryBox, entry: Entry) -> list[Event]:
    wanted = read(Move, entry.values)
    line_of(box.log, wanted.id)
    if wanted.before is not None:
        line_of(box.log, wanted.before)
    return [] if wanted.id == wanted.before else [events.Moved(wanted.id, wanted.before)]


def remove(box: MysteryBox, entry: Entry) -> list[Event]:
    removal = read(Removal, entry.values)
    line = line_of(box.log, removal.id)
    if removal.if_unsettled and not (isinstance(line, Challenge) and line.verdict is None):
        raise Refusal("stale", "Somebody has settled that challenge.")
    return [events.Removed(removal.id)]


def reseat(box: MysteryBox, entry: Entry) -> list[Event]:
    wanted = read(NewSeating, entry.values)
    seating = seat_table(len(box.pads), wanted.others, wanted.order, wanted.dealt)
    # Seats are numbers, so taking one away would hand its entries to the next.
    if seating.seats < box.seating.seats and any(map(happenings.seats_in, box.log.values())):
        raise Refusal("invalid", "Nobody can leave the table once the log names players.")
    for happening in box.log.values():
        happenings.check(happening, seating.seats)
    return [] if seating == box.seating else [events.Reseated(seating)]


def choose_help(box: MysteryBox, entry: Entry) -> list[Event]:
    level = read(NewHelp, entry.values).help
    if not entry.by_host and len(box.pads) > 1:
        raise Refusal("forbidden", "The host chooses the help, for it is the same for all.")
    return [] if level == box.help else [events.HelpChosen(level)]


SHARED: dict[str, Callable[[MysteryBox, Entry], list[Event]]] = {
    "liar": hit_liar,
    "log": add,
    "correct": correct,
    "move": move,
    "remove": remove,
    "seating": reseat,
    "help": choose_help,
}
