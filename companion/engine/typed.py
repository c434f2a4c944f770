"""What guests type: their names, and their answers during a game."""

import unicodedata

_JOINERS = "\u200c\u200d\ufe0f"
"""These are kept, because emoji and some scripts are spelt with them."""
_UNSEEN = rf"(?V1)[[\p{{C}}\p{{Default_Ignorable_Code_Point}}\u2800]--[{_JOINERS}]]"
_PILED_ACCENTS = r"(\p{M}{3})\p{M}+"


def one_line(typed: str) -> str:
    """Without the characters that hide or reorder text, or that pile up over the lines above."""
    import regex  # Here, so that the server starts without it.

    shown = regex.sub(_UNSEEN, "", " ".join(typed.split()))
    return regex.sub(_PILED_ACCENTS, r"\1", unicodedata.normalize("NFC", " ".join(shown.split())))
