"""Writing an event into the state. No rule lives here."""

from dataclasses import replace

from companion.engine import Event
from companion.games.hybrid.fingers_box import events
from companion.games.hybrid.fingers_box.events import Arrived, Left, Reseated
from companion.games.hybrid.fingers_box.state import FingersBox, Line, Play
from companion.games.hybrid.fingers_box.told import TELLINGS
from companion.games.hybrid.log import Removed, Restored


def opening(event: Event) -> FingersBox:
    if not isinstance(event, events.Opened):
        raise ValueError(f"the box cannot open with {type(event).__name__}")
    founders = len(event.has_phone)
    return FingersBox(event.rules, event.length, founders, event.has_phone, event.most_readers)


def evolve(box: FingersBox, event: Event) -> FingersBox:
    changes = box.changes + TELLINGS.is_public(event)
    box = replace(box, play=_played(box.play, event), changes=changes)
    match event:
        case Arrived(_, has_phone):
            return replace(_added(box, event), has_phone=(*box.has_phone, has_phone))
        case Reseated(seat, has_phone):
            phones = (*box.has_phone[:seat], has_phone, *box.has_phone[seat + 1 :])
            return replace(_added(box, event), has_phone=phones)
        case Left():
            return _added(box, event)
        case events.Scored(played):
            return _added(box, played)
        case events.Inserted(played, before):
            return _added(box, played, before)
        case events.Corrected(entry, played):
            return replace(box, log=box.log.with_line(entry, played))
        case Removed() | Restored():
            return replace(box, log=box.log.after(event))
    return box


def _played(play: Play, event: Event) -> Play:
    match event:
        case events.GuesserChosen(seat):
            return Play(play.key + 1, seat)
        case events.ReadingBegan(guesser, readers):
            return Play(play.key, guesser, readers)
        case events.Judged(reader, is_pointed):
            verdicts = {**play.is_pointed, reader: is_pointed}
            return replace(play, is_pointed=verdicts, just_judged=reader)
        case events.Unjudged(reader):
            verdicts = {seat: each for seat, each in play.is_pointed.items() if seat != reader}
            return Play(play.key, play.guesser, play.readers if verdicts else (), verdicts)
        case events.Turned(reader, is_lie):
            return replace(play, is_lie={**play.is_lie, reader: is_lie}, just_judged=None)
        case events.Scored():
            return Play(play.key + 1)
        case Left(seat) if seat == play.guesser:
            return Play(play.key + 1)
    return play


def _added(box: FingersBox, line: Line, before: int | None = None) -> FingersBox:
    return replace(
        box, log=box.log.with_line_before(box.next_id, line, before), next_id=box.next_id + 1
    )
