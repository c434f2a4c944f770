"""What the host may choose before a game."""

from typing import Annotated, Literal

import msgspec

from companion.engine import Options
from companion.games.fingers.scoring import Length

Variant = Literal["cards", "about_us"]


class FingersOptions(Options, frozen=True, kw_only=True):
    variant: Variant = "cards"
    length: Length | None = None
    """None takes the length proposed for the table."""
    dealt: bool = False
    """The app chooses the piles."""
    deck: Annotated[str, msgspec.Meta(max_length=100)] | None = None
    mixed: bool = False
    # Long enough to cross-examine the reader in "About us".
    challenge_seconds: Annotated[float, msgspec.Meta(ge=0, le=600)] = 30
