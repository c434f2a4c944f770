"""From rows to cards. One row that cannot be a card refuses the whole deck."""

import re
from collections.abc import Iterator

from companion.cards import limits
from companion.cards.card import Card
from companion.cards.reading import vocabulary
from companion.cards.reading.columns import UNCLEAR, Meanings
from companion.cards.reading.rows import Row
from companion.cards.reading.tables import Table
from companion.cards.reading.vocabulary import is_option, names_a_pile, pile, spelling
from companion.cards.tidying import FORMULA_ERROR, GUARD
from companion.engine import Refusal, words

_WITH_REASON = re.compile(r"(\w+) ?[.,:;!–—-] (.+)")
_ANSWERS = ("truth", "lie", "from1", "from0")
_MISSING = words(
    "Row {row}: the “{column}” column is missing. Name the columns statement, truth and blurb."
)
_ONE_COLUMN = words(
    "Row {row}: the “truth” column is missing. Put a comma, semicolon, tab or | before TRUE or LIE."
)
_LONG = words("Row {row}: “{column}” has {length} characters, and the most is {most}. Shorten it.")
_FORMULA = words(
    "Row {row}: “{column}” is a formula with no result. Type it again, starting with an apostrophe."
)
_LOST = words("Row {row}: a letter in “{column}” was lost when the file was saved. Type it again.")
_CHOICE = words("Row {row} is a multiple-choice question. Only true-or-false ones can be cards.")
_UNKNOWN = words("Row {row}: truth is “{word}”. Write TRUE or LIE.")


def cards_of(table: Table, meanings: Meanings) -> Iterator[tuple[str, Card | None]]:
    """Each card with its row. None is an answer alone, as a column of tick boxes leaves."""

    def holding(*wanted: str) -> list[int]:
        return [n for n in sorted(meanings) if meanings[n] in wanted]

    statements, answers, blurbs = holding("statement"), holding(*_ANSWERS), holding("blurb")
    sorted_already, options = holding("truths", "lies"), holding("option")
    if all(is_option(table.title(n)) for n in options):  # Option 2 may stand before option 1.
        options.sort(key=lambda n: vocabulary.heading_words(table.title(n))[-1])
    if statements[1:] or answers[1:] or blurbs[1:]:
        raise Refusal("invalid", UNCLEAR, row=table.top)
    if bool(statements) != bool(answers) or not (statements or sorted_already):
        key = _MISSING if meanings.keys() - {0} else _ONE_COLUMN
        raise Refusal("invalid", key, row=table.top, column="statement" if answers else "truth")
    aside, gap, writer = (min(holding(each), default=None) for each in ("blurb", "gap", "writer"))

    def card(row: Row, statement: str, truth: bool, blurb: str) -> tuple[str, Card]:
        statement = _text(statement, "statement", limits.STATEMENT_LETTERS, row.place)
        blurb = _text(blurb, "blurb", limits.BLURB_LETTERS, row.place)
        name = row.at(writer)[: limits.WRITER_LETTERS]
        return row.place, Card(statement, truth, blurb, gap=row.at(gap), writer=name)

    for row in table.rows:
        blurb = row.at(aside)
        for n in sorted_already:
            if row.at(n):
                yield card(row, row.at(n), meanings[n] == "truths", blurb)
        if not statements:
            continue
        statement, answer = row.at(statements[0]), row.at(answers[0])
        if statement:
            both = _WITH_REASON.fullmatch(answer)
            if both and names_a_pile(both[1]) and pile(both[2]) is None:
                answer, blurb = both[1], f"{both[2]} {blurb}".strip()
            truth = _truth(row, answer, meanings[answers[0]], options)
            yield card(row, statement, truth, blurb)
        elif blurb:
            raise Refusal("invalid", "Row {row} has a blurb but no statement.", row=row.place)
        elif answer:
            yield row.place, None


def _truth(row: Row, answer: str, meaning: str, options: list[int]) -> bool:
    if not answer:
        raise Refusal("invalid", "Row {row}: truth is empty. Write TRUE or LIE.", row=row.place)
    truth = pile(answer)
    if meaning in ("from1", "from0") and not names_a_pile(answer):
        if any(row.at(n) and pile(row.at(n)) is None for n in options):
            raise Refusal("invalid", _CHOICE, row=row.place)
        marks = [*zip("0123456789"[meaning == "from1" :], options, strict=False)]
        chosen = dict([*marks, *zip("abcdef", options, strict=False)]).get(spelling(answer))
        truth = pile(row.at(chosen))
    if truth is None:
        raise Refusal("invalid", _UNKNOWN, row=row.place, word=answer[:40])
    return truth != (meaning == "lie")


def _text(cell: str, column: str, most: int, row: str) -> str:
    text = GUARD.sub("", cell)
    if len(text) > most:
        raise Refusal("invalid", _LONG, row=row, column=column, length=len(text), most=most)
    if "\ufffd" in text or FORMULA_ERROR.fullmatch(text):
        key = _LOST if "\ufffd" in text else _FORMULA
        raise Refusal("invalid", key, row=row, column=column)
    return text
