"""Guests' names, made fit to show on a TV and to tell apart."""

from companion.engine import Refusal
from companion.engine.names import as_read, name_taken
from companion.engine.typed import one_line
from companion.rooms import limits
from companion.rooms.room import Player, Room

_LONGEST_GRAPHEME = 10


def tidy(typed: str) -> str:
    import regex  # Here, so that the server starts without it.

    graphemes = regex.findall(r"\X", one_line(typed))[: limits.NAME_LENGTH]
    name = "".join(grapheme[:_LONGEST_GRAPHEME] for grapheme in graphemes).strip()
    if not regex.search(r"[\p{L}\p{N}\p{P}\p{S}]", name):
        raise Refusal("invalid", "Type a name, so that the others know who you are.")
    return name


def called(room: Room, name: str) -> Player | None:
    """Whoever has a name that reads the same: a guest who is here, or else one who has left."""
    alike = [player for player in room.players if as_read(player.name) == as_read(name)]
    return min(alike, key=lambda player: player.gone, default=None)


def taken_by(owner: Player) -> Refusal:
    if owner.gone:
        return Refusal(
            "name_taken",
            "{name} was here earlier, and keeps that name. Add an initial, or pick another name.",
            name=owner.name,
        )
    return name_taken(owner.name, can_reclaim=not owner.bot)
