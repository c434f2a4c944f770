"""What the host may choose. The defaults are our best reading of the box."""

from typing import Literal

from companion.games.mystery.naming import Naming

Help = Literal["pencil", "assistant", "detective"]
"""The notepad's levels, said again so that a lobby need not load the notepad."""


class Rules(Naming, frozen=True, kw_only=True):
    move_suggests: bool = True
    """A Move action is followed by one more suggestion."""
    peek_cards: Literal[1, 2] = 1
    room_cards: Literal["random", "corners"] = "random"
    """Where the face-down cards lie when there are two seats."""
    help: Help = "assistant"
    """How much of the deducing every seat's notepad does."""


class MysteryOptions(Rules, frozen=True, kw_only=True):
    case: str = "mansion"

    @property
    def rules(self) -> Rules:
        return Rules(**{option: getattr(self, option) for option in Rules.__struct_fields__})
