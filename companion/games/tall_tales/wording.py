"""Typed answers: how they look on a ballot, which are equal, and which are nearly the truth."""

import unicodedata
from functools import lru_cache

import regex
import snowballstemmer
from rapidfuzz.distance import OSA

from companion.cards.ours import Language
from companion.engine import Refusal
from companion.engine.typed import one_line
from companion.games.tall_tales.events import Tale

NEARLY = 0.8
"""Above this, one slip in six letters is forgiven, but a horse is not a house."""

_ARTICLES = {"en": "A AN THE SOME", "es": "UN UNA UNOS UNAS EL LA LOS LAS"}
_OWNERS = {"en": "ITS HIS HER THEIR OWN", "es": "SU SUS PROPIO PROPIA"}
_AND = {"en": " AND ", "es": " Y "}
# It takes off Spanish plurals too, where the Spanish stemmer confuses "camas" and "camarón".
_STEMMER = snowballstemmer.stemmer("english")

# An Ñ is a letter of its own, and other scripts cannot be read without their marks.
_DROPPED = regex.compile(r"\p{DI}|(?<=\d),(?=\d{3})|(?<=\p{Latin})(?!(?<=N)\u0303)\p{M}+")
_APOSTROPHES = regex.compile(r"['‘’`\u00b4\u02bc]")
_WORD = regex.compile(r"\p{Sc}?[\p{L}\p{N}](?:[\p{L}\p{N}\p{M}%\p{Sc}]|(?<=\d)[.,:/](?=\d))*")


def tidy(typed: str, language: Language, most: int) -> str:
    line = one_line(typed)
    # Some single characters spell out as many on a ballot.
    if len(line) > most or len(on_ballot(line, language)) > 2 * most:
        raise Refusal("invalid", "Keep your lie to {most} characters.", most=most)
    if not on_ballot(line, language):
        raise Refusal("invalid", "Your lie needs a word or a number in it.")
    return line


def on_ballot(said: str, language: Language) -> str:
    """In capitals, with no punctuation, accent or leading article to show who wrote it."""
    capitals = unicodedata.normalize("NFKD", _APOSTROPHES.sub("", said)).upper()
    bare = _DROPPED.sub("", capitals.replace("&", _AND[language]))
    parts = _WORD.findall(unicodedata.normalize("NFC", bare))
    while len(parts) > 1 and parts[0] in _ARTICLES[language].split():
        del parts[0]
    return " ".join(parts)


@lru_cache(maxsize=1024)
def gist(said: str, language: Language) -> str:
    """The same for equal lies, such as "A hot dog!" and "hotdogs"."""
    return "".join(_stems("".join(_words(said, language)), language))


def is_nearly_true(said: str, tale: Tale, language: Language) -> bool:
    """A known way to say it, give or take endings, order and slips; or the truth with trimmings."""
    if set(_stems(tale.gap, language)) <= set(_stems(said, language)):
        return True
    return any(
        _is_a_slip(mine, true)
        for truth in (tale.gap, *tale.spellings)
        for mine, true in zip(_forms(said, language), _forms(truth, language), strict=True)
    )


def _is_a_slip(typed: str, meant: str) -> bool:
    # A different first letter makes a different word: a donkey is not a monkey.
    return typed[:1] == meant[:1] and OSA.normalized_similarity(typed, meant) > NEARLY


def _forms(said: str, language: Language) -> tuple[str, str]:
    return gist(said, language), "".join(sorted(_stems(said, language)))


def _words(said: str, language: Language) -> list[str]:
    parts = on_ballot(said, language).split()
    slight = f"{_ARTICLES[language]} {_OWNERS[language]}".split()
    return [word for word in parts if word not in slight] or parts


@lru_cache(maxsize=1024)
def _stems(said: str, language: Language) -> tuple[str, ...]:
    return tuple(_STEMMER.stemWords([word.lower() for word in _words(said, language)]))
