"""One small deck, and the ways in which people save it."""

import csv
import io
import zipfile

import pytest
import xlwt
from openpyxl import Workbook

from companion.cards.reading import read_deck
from companion.engine import Refusal

CARDS = [
    ("Aunt Zoë bakes crêpes, scones and nothing else.", True, "She’s saving £3 a week."),
    ("“Quiet” is our parrot’s favourite word.", False, "It prefers “mañana”."),
    ('"Big Ron" is a hamster; he weighs 1,5 ounces.', True, ""),
    ("-40 is as cold as the shed has been.", False, "1/2"),
    ("The loft holds <i>nine</i> sledges & a harp | lute.", True, ""),
]
HEADER = ("statement", "truth", "blurb")


def rows(true="TRUE", lie="LIE", cards=CARDS):
    return [(statement, true if truth else lie, blurb) for statement, truth, blurb in cards]


def text(table, separator=",", ending="\n", **dialect):
    out = io.StringIO()
    csv.writer(out, delimiter=separator, lineterminator=ending, **dialect).writerows(table)
    return out.getvalue()


def workbook(adjust=None, **sheets):
    book = Workbook()
    book.remove(book.active)
    for name, table in sheets.items():
        sheet = book.create_sheet(name)
        for row in table:
            sheet.append(row)
    if adjust:
        adjust(book)
    out = io.BytesIO()
    book.save(out)
    return out.getvalue()


def old_workbook(adjust=None, **sheets):
    """An xls. A cell that is a pair is a value and its number format."""
    book = xlwt.Workbook()
    for name, table in sheets.items():
        sheet = book.add_sheet(name)
        for down, row in enumerate(table):
            for across, cell in enumerate(row):
                value, style = cell if isinstance(cell, tuple) else (cell, "General")
                sheet.write(down, across, value, xlwt.easyxf(num_format_str=style))
    if adjust:
        adjust(book)
    book.save(out := io.BytesIO())
    return out.getvalue()


def with_sheet_xml(file, change):
    """The workbook with its first sheet rewritten, as only another program would write it."""
    out = io.BytesIO()
    with (
        zipfile.ZipFile(io.BytesIO(file)) as before,
        zipfile.ZipFile(out, "w", zipfile.ZIP_DEFLATED) as after,
    ):
        for name in before.namelist():
            part = before.read(name)
            if name.endswith("sheet1.xml"):
                assert change(part) != part
                part = change(part)
            after.writestr(name, part)
    return out.getvalue()


def deck(file):
    return read_deck(file.encode() if isinstance(file, str) else file)


def cards(file):
    return [(card.statement, card.truth, card.blurb) for card in deck(file).cards]


def warnings(file):
    return " ".join(map(str, deck(file).warnings))


def refusal(file):
    with pytest.raises(Refusal) as caught:
        deck(file)
    return str(caught.value)
