"""The notes file, which the notepad exports and `liars-night solve` reads."""

import json
from collections.abc import Sequence
from typing import Annotated, get_args
from unicodedata import normalize

import msgspec

from companion.engine import Json, plain
from companion.notepad.facts import (
    Card,
    Deck,
    FaceUp,
    Fact,
    Has,
    Lacks,
    Notes,
    Pass,
    RoomCard,
    Suggestion,
    WrongAccusation,
)

MOST_ENTRIES = 2000
SEATS = range(2, 7)
KINDS = ("suspects", "weapons", "rooms")
MOST_OF_A_KIND = 12
USUALLY_IN_ROOMS = 4
OTHER_PLACES = ("envelope", "table", "rooms")
_Id = Annotated[str, msgspec.Meta(min_length=1)]


class NotesError(ValueError):
    """Notes that cannot be used. The message names the cause and the place."""


def write_notes(notes: Notes, names: Sequence[str], usual: Deck) -> Json:
    players: list[str] = []
    for name in names:
        while name in players or name in OTHER_PLACES:
            name += "*"
        players.append(name)
    log = []
    for fact in notes.log:
        entry = plain(fact)
        del entry["ref"]
        for key in ("player", "shown_by"):
            if entry.get(key) is not None:
                entry[key] = players[entry[key]]
        if isinstance(fact, Pass):
            entry["cards"] = {players[giver]: card for giver, card in fact.cards.items()}
        log.append(entry)
    sizes = dict(zip(players, notes.hand_sizes, strict=True))
    written: Json = {"players": players, "hand_sizes": sizes, "log": log}
    if notes.deck != usual:
        written["cards"] = dict(zip(KINDS, notes.deck, strict=True))
    return written


def read_notes(written: object, usual: Deck) -> tuple[Notes, list[str]]:
    """The notes in a file's parsed JSON, and the players' names. It may name its own cards."""
    if not isinstance(written, dict):
        raise NotesError('notes are one object, with "players", "hand_sizes" and "log"')
    names = _names(_field(written, "players"))
    cards = written.get("cards")
    deck = _deck(cards) if isinstance(cards, dict) and cards.keys() & KINDS else usual
    sizes = _hand_sizes(_field(written, "hand_sizes"), names, deck, is_usual=deck == usual)
    entries = _field(written, "log")
    if not isinstance(entries, list):
        raise NotesError('"log" must be a list of entries')
    if len(entries) > MOST_ENTRIES:
        raise NotesError(f'"log" has {len(entries):,} entries; the limit is {MOST_ENTRIES:,}')
    log = []
    for index, entry in enumerate(entries):
        try:
            log.append(_fact(entry, names, deck))
        except NotesError as error:
            raise NotesError(f"log entry {index} (counted from 0): {error}") from None
    return Notes(deck, sizes, tuple(log)), names


def _deck(written: object) -> Deck:
    try:
        kinds = msgspec.convert(written, dict[str, tuple[_Id, ...]])
    except (msgspec.ValidationError, UnicodeError):
        kinds = {}
    deck = tuple(kinds.get(kind, ()) for kind in KINDS)
    if not all(0 < len(kind) <= MOST_OF_A_KIND for kind in deck):
        raise NotesError(
            f'"cards" must list 1 to {MOST_OF_A_KIND} names for each of {_quoted(KINDS)}'
        )
    cards = sum(deck, ())
    if repeated := [card for card in cards if cards.count(card) > 1]:
        raise NotesError(f'"cards" repeats {_quoted(repeated[0])}')
    return deck


def _names(names: object) -> list[str]:
    if not isinstance(names, list) or not all(isinstance(name, str) for name in names):
        raise NotesError('"players" must be a list of names')
    if len(names) not in SEATS:
        raise NotesError(f'"players" must list {SEATS[0]} to {SEATS[-1]} names, not {len(names)}')
    for name in names:
        if names.count(name) > 1:
            raise NotesError(f'"players" repeats the name {_quoted(name)}')
        if name in OTHER_PLACES:
            raise NotesError(f'"players": {_quoted(name)} is the name of a place; choose another')
    return names


def _hand_sizes(written: object, names: list[str], deck: Deck, is_usual: bool) -> tuple[int, ...]:
    most = sum(map(len, deck)) - len(deck)
    if not isinstance(written, dict):
        raise NotesError('"hand_sizes" must be an object with a number for each player')
    written = {_as_listed(name, names): size for name, size in written.items()}
    for name in written:
        if name not in names:
            raise NotesError(f'"hand_sizes": unknown player {_quoted(name)}')
    for name in names:
        size = written.get(name)
        if type(size) not in (int, float) or size not in range(most + 1):
            raise NotesError(
                f'"hand_sizes": {_quoted(name)} needs a whole number from 0 to {most}, '
                f"not {_quoted(size)}"
            )
    sizes = tuple(int(written[name]) for name in names)
    total, fewer = sum(sizes), most - USUALLY_IN_ROOMS
    if total > most or (is_usual and total not in (most, fewer)):
        rest = f"{fewer} with four room cards" if is_usual else "fewer with room cards"
        raise NotesError(f'"hand_sizes" add up to {total}; they must make {most}, or {rest}')
    return sizes


def _fact(entry: object, names: list[str], deck: Deck) -> Fact:
    if not isinstance(entry, dict):
        raise NotesError(f'an entry is an object with a "type", not {_quoted(entry)}')

    def player() -> int:
        return _seat(_field(entry, "player"), names)

    def card() -> Card:
        return _card(_field(entry, "card"), deck)

    match _field(entry, "type"):
        case "has":
            return Has(player(), card())
        case "lacks":
            return Lacks(player(), card())
        case "suggestion":
            return _suggestion(entry, player(), names, deck)
        case "face_up":
            return FaceUp(player(), None if _field(entry, "card") is None else card())
        case "pass":
            given = _field(entry, "cards")
            if not isinstance(given, dict):
                raise NotesError('"cards" of a pass must be {giver: card}, or {} if none is known')
            by_seat = {_seat(giver, names): card for giver, card in given.items()}
            return Pass({seat: _card(c, deck) for seat, c in by_seat.items() if c is not None})
        case "room_card":
            return RoomCard(card())
        case "wrong_accusation":
            return WrongAccusation(player(), _one_of_each(_field(entry, "cards"), deck))
        case other:
            known = ", ".join(kind.__struct_config__.tag for kind in get_args(Fact))
            raise NotesError(f"unknown type {_quoted(other)}; use {known}")


def _suggestion(entry: Json, player: int, names: list[str], deck: Deck) -> Suggestion:
    cards = _one_of_each(_field(entry, "cards"), deck)
    shower = _field(entry, "shown_by")
    shown_by = None if shower is None else _seat(shower, names)
    card = None if entry.get("card") is None else _card(entry["card"], deck)
    if shown_by == player:
        raise NotesError(f"{_quoted(shower)} cannot show a card to themselves")
    if card and card not in cards:
        raise NotesError(f"the shown card {_quoted(card)} was not suggested")
    if card and shown_by is None:
        raise NotesError(f'the card {_quoted(card)} was shown, but "shown_by" is null')
    return Suggestion(player, cards, shown_by, card)


def _one_of_each(written: object, deck: Deck) -> tuple[Card, ...]:
    cards = tuple(_card(card, deck) for card in written) if isinstance(written, list) else ()
    if any(sum(card in kind for card in cards) != 1 for kind in deck):
        raise NotesError(f'"cards" must be a suspect, a weapon and a room, not {_quoted(written)}')
    return cards


def _card(card: object, deck: Deck) -> Card:
    if isinstance(card, str) and any(card in kind for kind in deck):
        return card
    known = ", ".join(card for kind in deck for card in kind)
    raise NotesError(f"unknown card {_quoted(card)}; the cards are {known}")


def _seat(name: object, names: list[str]) -> int:
    if isinstance(name, str) and (listed := _as_listed(name, names)) in names:
        return names.index(listed)
    raise NotesError(f"unknown player {_quoted(name)}; the players are {_quoted(names)}")


def _as_listed(name: str, names: list[str]) -> str:
    """A name pasted from elsewhere may have its accents as letters of their own."""
    alike = (each for each in names if normalize("NFC", each) == normalize("NFC", name))
    return name if name in names else next(alike, name)


def _field(written: Json, key: str) -> object:
    if key not in written:
        raise NotesError(f'"{key}" is missing')
    return written[key]


def _quoted(value: object) -> str:
    return json.dumps(value, ensure_ascii=False)[:200]
