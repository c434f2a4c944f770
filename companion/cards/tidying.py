"""A card's text is put in the same order whether it was typed or came in a file.

Unlike `engine.typed.one_line`, this mends what other programs did to a file, and keeps a cell with
no letter in it, such as a tick. A card's id is made from the result, so a change here makes a deck
that is brought again look unseen.
"""

import re
import unicodedata

# Terminal colours, controls, zero-width spaces, soft hyphens, direction marks, half-characters.
_UNSEEN = re.compile(
    r"\x1b\[[\d;]*m|[\x00-\x08\x0e-\x1b\x7f-\x84\x86-\x9f\xad\u200b\u200e\u200f\u202a-\u202e\u2060"
    r"\u2066-\u2069\ud800-\udfff\ufeff\ufffe\uffff]"
)
# Programs put an apostrophe before what a spreadsheet would take for a formula.
GUARD = re.compile(r"^'(?=[=+\-@])")
FORMULA_ERROR = re.compile(
    r"#(NAME|NOM|NOMBRE|¿NOMBRE|VALUE|VALEUR|¡VALOR|WERT|REF|¡REF|BEZUG|DIV/0|NUM|NULL|ERROR)[?!]"
    r"|#N/A|#NV|Err:\d+"
)


def tidy(text: str) -> str:
    """One line, singly spaced, as its writer saw it: “cafÃ©” and “caf&eacute;” are “café”."""
    if "&" in text or not (text.isascii() and text.isprintable()):
        from ftfy import badness, fix_encoding, fixes  # Here, so that the server starts without it.

        text = fixes.unescape_html(fixes.unescape_html(text))
        text = fix_encoding(text) if badness.is_bad(text) else text  # Twice as quick if it is not.
        text = unicodedata.normalize("NFC", _UNSEEN.sub("", text))
    return " ".join(text.split())
