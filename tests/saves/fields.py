"""Every name in the save format, since the saved nights do not hold each kind of event."""

from msgspec import inspect

from companion.games import LIDS, unbox
from companion.rooms.room import Room


def saved_fields():
    """Each field's path, and whether a save must have it."""
    found = dict(_within(inspect.type_info(Room), "Room"))
    for game in LIDS:
        for event in unbox(game).events:
            found[f"{game} {event.__name__}"] = False
            found.update(_within(inspect.type_info(event), f"{game} {event.__name__}"))
    return found


def _within(shape, path):
    if tag := getattr(shape, "tag", None):
        yield (path := f"{path}.<{tag}>"), False
    for field in getattr(shape, "fields", ()):
        yield f"{path}.{field.encode_name}", field.required
        yield from _within(field.type, f"{path}.{field.encode_name}")
    for value in getattr(shape, "values", ()):
        yield f"{path}.={value}", False
    inner = [*getattr(shape, "types", ()), *getattr(shape, "item_types", ())]
    inner += [getattr(shape, part) for part in ("item_type", "value_type") if hasattr(shape, part)]
    for each in inner:
        yield from _within(each, path)
