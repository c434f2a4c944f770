"""The words that people and their spreadsheets use for the piles and the columns."""

import re
import unicodedata
from functools import lru_cache

# These name a pile. A yes or a no answers a question, so it hangs on what was asked.
_TRUE = "true truth vrai verite wahr wahrheit richtig verdadero verdadera verdad cierto vero verdadeiro waar"  # noqa: E501
_LIE = "lie false faux mensonge falsch luge luege falso falsa mentira onwaar"
_NAMES = dict.fromkeys(_TRUE.split(), True) | dict.fromkeys(_LIE.split(), False)
_YES, _NO = "t yes y 1 ✓ ✔ ✅ oui v ja w j si s", "l f no n 0 ✗ ✘ ❌ non nein"
_PILES = _NAMES | dict.fromkeys(_YES.split(), True) | dict.fromkeys(_NO.split(), False)
LIES = {"lie", "mentira", "mensonge", "luge"}
"""No heading reverses these."""
_DRESSING = re.compile(r"^['=]|(\(\)|[.,]0+|[.!])$")  # 'TRUE, =TRUE(), 1.0 or True.
_DENIALS = f"{_LIE} lies lying liar fake fib myth bluff fiction untrue wrong incorrect not invented made hoax mentiras gelogen"  # noqa: E501

# Best first, so that with both “truth” and “answer”, the truth is in “truth”.
_HEADINGS = {
    "statement": "statement|statements|claim|sentence|question|fact|text|affirmation|enonce|"
    "phrase|aussage|behauptung|frage|afirmacion|enunciado|frase|pregunta|question text",
    "truth": "truth|true or lie|truth or lie|true lie|truth lie|true or false|true false|t f|"
    "is true|istrue|is it true|true|pile|verite|vrai ou faux|vrai faux|wahrheit|wahr oder falsch|"
    "wahr falsch|verdad|verdadero o falso|verdadero falso|verdad o mentira|"
    "correct answer|answer|reponse|antwort|respuesta|correct option|answer index|correct",
    "blurb": "blurb|blurbs|explanation|explication|erklarung|explicacion|answer explanation",
    "gap": "gap|hueco",
    "writer": "writer|written by",
}
_RANKED = {
    name: (column, rank)
    for column, names in _HEADINGS.items()
    for rank, name in enumerate(names.split("|"))
}
ANSWER = _RANKED["correct answer"]
"""From this heading on, the column might hold the number of an option."""
_OPTION = re.compile(r"(option|choice|alternative|opcion)(e?s)?( \w| ?\d)?|answers?( \w|\d)|[a-d]")


def pile(cell: str) -> bool | None:
    """True for the TRUE pile, False for the LIE pile, and None for any other word."""
    return _PILES.get(spelling(cell))


def names_a_pile(cell: str) -> bool:
    return spelling(cell) in _NAMES


def spelling(cell: str) -> str:
    return _DRESSING.sub("", _plain(cell)) if len(cell := cell.strip()) < 20 else ""


def heading(cell: str) -> tuple[str, int] | None:
    """The column that this cell would name in a header, and its rank among that column's names."""
    return _RANKED.get(heading_words(cell))


def is_option(title: str) -> bool:
    return not heading(title) and bool(_OPTION.fullmatch(heading_words(title)))


def side(title: str) -> bool | None:
    """The one pile that a heading speaks of, as “Truth 2” and “isLie” do."""
    said = set(heading_words(re.sub("(?<=[a-z])(?=[A-Z])", " ", title)).split())
    said |= set(heading_words(title).split())
    denies, affirms = said & set(_DENIALS.split()), said & {*_TRUE.split(), "truths", "verdades"}
    return False if "not" in said else None if bool(denies) == bool(affirms) else not denies


def is_sentence(cell: str) -> bool:
    return cell.count(" ") >= 2 and not heading(cell) and not is_option(cell)


def heading_words(cell: str) -> str:
    """Without advice, as in “Question (short)” or “Question - 120 letters”."""
    name = cell.partition("(")[0].partition(" - ")[0].replace("#", " number")
    return " ".join(re.findall(r"[^\W_]+", _plain(name))) if len(name) <= 40 else ""


@lru_cache(maxsize=256)
def _plain(cell: str) -> str:
    letters = unicodedata.normalize("NFKD", cell.casefold())
    return re.sub("[\u0300-\u036f\ufe0f]", "", letters)
