"""Writing an event into the state. No rule lives here."""

from dataclasses import replace

from companion.engine import Event
from companion.games.hybrid.log import with_line, without_line
from companion.games.hybrid.mystery_box import events
from companion.games.hybrid.mystery_box.happenings import Challenge
from companion.games.hybrid.mystery_box.state import MysteryBox, Pad


def opening(event: Event) -> MysteryBox:
    if not isinstance(event, events.Opened):
        raise ValueError(f"the box cannot open with {type(event).__name__}")
    in_room = event.seating.seats - len(event.seating.others)
    return MysteryBox(event.naming, event.help, event.seating, (Pad(),) * in_room)


def evolve(box: MysteryBox, event: Event) -> MysteryBox:
    if isinstance(event, events.Private):
        pads = list(box.pads)
        pads[event.seat] = _written_on(pads[event.seat], event)
        return replace(box, pads=tuple(pads))
    return replace(_shared(box, event), changes=box.changes + 1)


def _written_on(pad: Pad, event: events.Private) -> Pad:
    match event:
        case events.HandEntered(_, cards):
            pad = replace(pad, hand=cards)
        case events.Noted(_, entry, note):
            pad = replace(pad, notes={**pad.notes, entry: note})
    return replace(pad, changes=pad.changes + 1)


def _shared(box: MysteryBox, event: Event) -> MysteryBox:
    match event:
        case events.Reseated(seating):
            return replace(box, seating=seating)
        case events.HelpChosen(level):
            return replace(box, help=level)
        case events.Logged(entry, happening, before):
            return replace(box, log=with_line(box.log, entry, happening, before), next_id=entry + 1)
        case events.LiarHit(entry, seat):
            log = with_line(box.log, entry, Challenge(seat))
            return replace(box, log=log, next_id=entry + 1, last_hit=entry)
        case events.Corrected(entry, happening):
            return replace(box, log=with_line(box.log, entry, happening))
        case events.Moved(entry, before):
            rest = without_line(box.log, entry)
            return replace(box, log=with_line(rest, entry, box.log[entry], before))
        case events.Removed(entry):
            return replace(box, log=without_line(box.log, entry))
    raise ValueError(f"the box cannot record {type(event).__name__}")
