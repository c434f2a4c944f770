"""Workbooks, in and out."""

import io
import re
import zipfile
from datetime import date, datetime, time
from html import escape

import pytest
from openpyxl import load_workbook

from companion.cards import Card, files, limits
from tests.decks.saving import (
    CARDS,
    HEADER,
    cards,
    old_workbook,
    refusal,
    rows,
    warnings,
    with_sheet_xml,
    workbook,
)

TABLE = [HEADER, *rows()]


@pytest.mark.parametrize(
    "spelling", [("TRUE", "LIE"), (True, False), (1, 0), ("=TRUE()", "=FALSE()")]
)
def test_cells_of_every_type(spelling):
    assert cards(workbook(Deck=[["Our deck"], [], HEADER, *rows(*spelling)])) == CARDS


def test_numbers_and_dates_read_as_they_were_typed():
    table = [HEADER, ("A", 1, 1966.0), ("B", 0, date(2020, 3, 1)), ("C", 0, 0.07)]
    assert [blurb for *_, blurb in cards(workbook(Deck=table))] == ["1966", "2020-03-01", "0.07"]


@pytest.mark.parametrize(
    ("value", "style", "shown"),
    [
        (0.07, "0%", "7%"),
        (-1.125, "0.0 %;[Red]-0.0 %", "-112.5%"),
        (0.07, "0.00", "0.07"),
        (7, '0"%"', "7"),
        ("Most", "0%", "Most"),
        (True, "0%", "TRUE"),
        (1966, "General", "1966"),
        (date(2020, 3, 1), "d/m/yy", "2020-03-01"),
        (datetime(2020, 3, 1, 18, 30), "d/m/yy h:mm", "2020-03-01 18:30:00"),
        (time(18, 30), "h:mm", "18:30:00"),
    ],
)
def test_a_cell_reads_as_it_is_meant_in_xlsx_and_xls(value, style, shown):
    def styled(book):
        book["Deck"]["C2"].number_format = style
        book["Deck"]["C3"].number_format = "0%"

    file = workbook(styled, Deck=[HEADER, ("We row.", 1, value), ("We ski.", 0)])
    old = old_workbook(Deck=[HEADER, ("We row.", 1, (value, style)), ("We ski.", 0, (None, "0%"))])
    assert cards(file) == cards(old) == [("We row.", True, shown), ("We ski.", False, "")]


def test_a_sheet_of_notes_is_passed_over():
    file = workbook(Notes=[["Players", 1]], Deck=TABLE)
    assert cards(file) == CARDS
    assert "not used: Notes" in warnings(file)


def test_a_hidden_sheet_is_not_read():
    def hide(book):
        book["Old"].sheet_state = "hidden"

    assert cards(workbook(hide, Deck=TABLE, Old=[HEADER, ("We row.", "LIE")])) == CARDS


def test_sheets_of_cards_are_put_together_and_a_refusal_names_the_sheet():
    assert cards(workbook(Ana=TABLE[:3], Ben=[HEADER, *TABLE[3:]])) == CARDS
    assert "Row 2 (Ben)" in refusal(workbook(Ana=TABLE, Ben=[HEADER, ("We row.", "dunno")]))


@pytest.mark.parametrize(
    ("result", "blurb"), [(b"<v>Nine of them.</v>", "Nine of them."), (b"<v></v>", "")]
)
def test_a_formula_gives_its_result(result, blurb):
    cell = b'<c r="C2" t="str"><f>D2</f>' + result + b"</c>"
    file = workbook(Deck=[HEADER, ("We keep hens.", "LIE", "=D2")])
    file = with_sheet_xml(file, lambda xml: re.sub(rb'<c r="C2".*?</c>', cell, xml))
    assert cards(file) == [("We keep hens.", False, blurb)]


def test_a_formula_with_no_result_is_refused_unless_it_is_a_sentence():
    assert "Row 2: “statement” is a formula" in refusal(workbook(Deck=[HEADER, ("=D2&E2", 1)]))
    assert cards(workbook(Deck=[HEADER, ("=MC is our cat.", 1)]))[0][0] == "=MC is our cat."


@pytest.mark.parametrize("claimed", [b"A1", b"A1:XFD1048576"])
def test_the_size_that_a_sheet_claims_is_not_believed(claimed):
    file = with_sheet_xml(workbook(Deck=TABLE), lambda xml: xml.replace(b"A1:C6", claimed))
    assert cards(file) == CARDS


@pytest.mark.parametrize(
    "extra",
    [
        pytest.param(lambda: b" " * 51 * 1024 * 1024, id="a zip bomb"),
        pytest.param(lambda: b'<row r="4000000000"><c><v>1</v></c></row>', id="endless rows"),
        pytest.param(lambda: b'<row><c r="ZZ99999"><v>1</v></c></row>', id="a far corner"),
        pytest.param(
            lambda: b'<row r="9999">' + b"<c/>" * 9999 + b"<c><v>1</v></c></row>", id="unnumbered"
        ),
    ],
)
def test_a_small_file_that_is_huge_inside_is_refused(extra):
    end = b"</sheetData>"
    file = with_sheet_xml(workbook(Deck=TABLE), lambda xml: xml.replace(end, extra() + end))
    assert "too big inside" in refusal(file)


def test_a_stray_cell_far_to_the_right_is_passed_over():
    stray = b'<row r="9999"><c r="XFD9999"><v>1</v></c></row></sheetData>'
    file = with_sheet_xml(workbook(Deck=TABLE), lambda xml: xml.replace(b"</sheetData>", stray))
    assert cards(file) == CARDS


def test_xml_entities_are_not_expanded():
    def with_entity(xml):
        return b'<!DOCTYPE x [<!ENTITY a "a">]>' + xml.replace(b"parrot", b"&a;")

    assert "Save it as xlsx or CSV" in refusal(with_sheet_xml(workbook(Deck=TABLE), with_entity))


@pytest.mark.parametrize("row", [("#NAME?", 1, ""), ("We row.", 1, "#REF!")])
def test_a_formula_that_failed_is_not_taken_for_an_empty_cell(row):
    assert "is a formula with no result" in refusal(workbook(Deck=[*TABLE, row]))


def ods(table, below, more=""):
    def cell(text):
        said = f"<text:p>{escape(text)}</text:p>"
        return f'<table:table-cell office:value-type="string">{said}</table:table-cell>'

    lines = "".join(
        f"<table:table-row>{''.join(map(cell, row))}</table:table-row>" for row in table
    )
    filler = (
        '<table:table-row table:number-rows-repeated="1000000"><table:table-cell '
        f'table:number-columns-repeated="90" {below}/></table:table-row>'
    )
    with zipfile.ZipFile(file := io.BytesIO(), "w") as parts:
        parts.writestr("mimetype", "application/vnd.oasis.opendocument.spreadsheet")
        parts.writestr("META-INF/manifest.xml", "<manifest:manifest/>")
        parts.writestr(
            "content.xml", f'<table:table table:name="A">{lines}{more}{filler}</table:table>'
        )
    return file.getvalue()


def test_a_percentage_in_an_ods():
    kinds = ['"string"', '"string"', '"percentage" office:value="0.07"']
    cells = "".join(
        f"<table:table-cell office:value-type={kind}><text:p>{text}</text:p></table:table-cell>"
        for kind, text in zip(kinds, ("We row.", "LIE", "7%"), strict=True)
    )
    file = ods(TABLE, "", f"<table:table-row>{cells}</table:table-row>")
    assert cards(file)[-1] == ("We row.", False, "7%")


def test_an_ods_may_repeat_empty_cells_but_not_full_ones():
    assert cards(ods(TABLE, "")) == CARDS
    assert "too big inside" in refusal(ods(TABLE, 'office:value-type="float" office:value="1"'))


def test_an_xls_is_read_but_for_its_hidden_sheets():
    def hide(book):
        book.get_sheet(1).visibility = 1

    deck = [["Our deck"], [], HEADER, *rows(True, False)]
    assert cards(old_workbook(hide, Deck=deck, Old=[HEADER, ("We row.", "LIE")])) == CARDS


def test_a_number_that_cannot_be_a_date_stays_a_number_in_an_xls():
    file = old_workbook(Deck=[HEADER, ("We row.", "LIE", (20200301, "d/m/yy"))])
    assert cards(file) == [("We row.", False, "20200301")]


def test_a_formula_that_failed_in_an_xls():
    def fail(book):
        book.get_sheet(0).row(1).set_cell_error(2, "#REF!")

    file = old_workbook(fail, Deck=[HEADER, ("We row.", "LIE")])
    assert "Row 2: “blurb” is a formula with no result" in refusal(file)


def test_the_cells_of_an_xls_are_counted_over_all_its_sheets(monkeypatch):
    monkeypatch.setattr(limits, "CELLS", 3 * len(TABLE))
    assert cards(old_workbook(Ana=TABLE)) == CARDS
    assert "too big inside" in refusal(old_workbook(Ana=TABLE, Ben=TABLE))


@pytest.mark.parametrize("saved", [workbook, old_workbook])
def test_a_workbook_that_was_cut_short(saved):
    file = saved(Deck=TABLE)
    assert "Save it as xlsx or CSV" in refusal(file[: len(file) // 2])


def test_exported_text_stays_text_and_imports_as_the_same_deck():
    tricky = ["=1+1", '=HYPERLINK("x")', "+44 20", "@home", "007", "3 March", "TRUE", "'Tis so"]
    deck = [*CARDS, *[(text, False, text) for text in tricky]]
    file = files.to_xlsx([Card(*row) for row in deck])
    cells = [cell for row in load_workbook(io.BytesIO(file)).active for cell in row if cell.value]
    assert {(cell.data_type, cell.number_format) for cell in cells} == {("s", "@")}
    assert cards(file) == deck


def test_the_template_is_a_deck():
    file = files.to_xlsx(files.TEMPLATE)
    assert tuple(Card(*row) for row in cards(file)) == files.TEMPLATE
    assert warnings(file) == ""
