"""The page that a phone draws: a seat's notes, with as much help as the room allows."""

from collections.abc import Sequence

from msgspec.structs import replace

from companion.notepad.advice import most_telling
from companion.notepad.deduction import Places, is_consistent, places
from companion.notepad.facts import Card, Notes, Pass
from companion.notepad.mistakes import doubts
from companion.notepad.odds import odds
from companion.notepad.reasons import hangs_on
from companion.notepad.ticks import Tick, Ticks
from companion.notepad.told import Help, Page, Row


def sheet(
    notes: Notes, seat: int, level: Help, *, rooms: Sequence[Card] = (), fallible: bool = False
) -> Page:
    """`rooms` are those within reach. `fallible` notes were typed in, so may hold mistakes.

    It needs the solver, and so may be slow, at Detective, and at Assistant when fallible.
    """
    ticks = Ticks(notes, seat)
    row = _pencil_row if level == "pencil" else _ticked_row
    page = Page(
        level=level,
        seat=seat,
        hand_sizes=list(ticks.sizes),
        passes=sum(isinstance(fact, Pass) for fact in notes.log),
        kinds=[list(kind) for kind in notes.deck],
        rows={card: row(ticks, card, seat) for card in notes.cards},
        doubts=[],
        hangs_on=[],
    )
    if level == "detective" and (possible := places(notes)):
        page = _deduced(page, notes, possible, rooms)
        if fallible and page.verdict:
            return replace(page, hangs_on=list(map(notes.entry, hangs_on(notes, page.verdict))))
    elif level == "detective" or (level == "assistant" and fallible and not is_consistent(notes)):
        return replace(page, contradiction=True, doubts=doubts(notes, seat))
    return page


def cleared(notes: Notes, seat: int, level: Help) -> list[Card]:
    """The cards that the sheet would strike out, without the wait for its odds."""
    if level == "detective" and (possible := places(notes)):
        return [card for card in notes.cards if "envelope" not in possible[card]]
    rows = sheet(notes, seat, "pencil" if level == "pencil" else "assistant").rows
    return [card for card in notes.cards if rows[card].cleared]


def _ticked_row(ticks: Ticks, card: Card, seat: int) -> Row:
    shown_to = sorted(ticks.shown_to[card])
    return Row(ticks.cells[card], ticks.place(card), card in ticks.seen, shown_to)


def _pencil_row(ticks: Ticks, card: Card, seat: int) -> Row:
    """Only what lies in front of the player: their own hand, and the cards face up.

    A card that they pass on stays struck out, as it would on paper.
    """
    place = ticks.place(card) if ticks.place(card) in (seat, "table") else None
    cells: list[Tick] = ["has" if other == place else "" for other in range(len(ticks.sizes))]
    return Row(cells, place, cleared=place is not None or card in ticks.once_held, shown_to=[])


def _deduced(page: Page, notes: Notes, possible: Places, rooms: Sequence[Card]) -> Page:
    proved = [card for card, where in possible.items() if where == ("envelope",)]
    chances = None if len(proved) == len(notes.deck) else odds(notes, possible)
    rows = {}
    for card, where in possible.items():
        ticked, place = page.rows[card], where[0] if len(where) == 1 else None
        cells: list[Tick] = [
            "lacks" if seat not in where else "has" if seat == place else tick
            for seat, tick in enumerate(ticked.cells)
        ]
        percent = chances.percent(card) if chances else 100 * (card in proved)
        rows[card] = Row(cells, place, "envelope" not in where, ticked.shown_to, percent)
    if chances is None:
        return replace(page, rows=rows, verdict=proved, is_exact=True)
    best = most_telling(notes, chances, page.seat, rooms) if rooms else ()
    telling = list(best) if any(map(chances.is_open, best)) else None
    return replace(page, rows=rows, telling=telling, is_exact=chances.is_exact)
