"""The games. Each is a package with a `LID`, and a module `game` with a `GAME`."""

from importlib import import_module
from typing import Any

from companion.engine import Game, Lid, Refusal

# In the order that the lobby offers them.
_ON_OFFER = (
    "companion.games.mystery",
    "companion.games.fingers_party",
    "companion.games.tall_tales",
    "companion.games.about_us",
    "companion.games.fingers",
    "companion.games.hybrid.mystery_box",
    "companion.games.hybrid.fingers_box",
)
_PACKAGES = {package.LID.id: package for package in map(import_module, _ON_OFFER)}

LIDS: dict[str, Lid] = {game_id: package.LID for game_id, package in _PACKAGES.items()}


def lid_of(game_id: str) -> Lid:
    if game_id not in LIDS:
        raise Refusal("invalid", "The games are: {games}.", games=", ".join(LIDS))
    return LIDS[game_id]


def unbox(game_id: str) -> Game[Any]:
    """A game's rules. Loading all of them would make the server a third slower to start."""
    game: Game[Any] = import_module(f"{_PACKAGES[game_id].__name__}.game").GAME
    return game
