"""Excel's old format. Calamine would read 7% in it as 0.07, and a failed formula as nothing."""

from io import StringIO

import xlrd

from companion.cards import limits
from companion.cards.reading.cells import Sheets, is_percentage, percentage, too_big

_YEAR_10000 = 2_957_004
"""In days from 1904, the later of Excel's two epochs. A number beyond it is no date."""


def visible_sheets(file: bytes) -> Sheets:
    sheets, cells = {}, 0
    with xlrd.open_workbook(
        file_contents=file,
        formatting_info=True,
        on_demand=True,
        ragged_rows=True,
        logfile=StringIO(),  # Or its remarks would be printed in the midst of `deck check`.
    ) as book:
        for sheet in book:
            if (cells := cells + sum(map(sheet.row_len, range(sheet.nrows)))) > limits.CELLS:
                raise too_big()
            if not sheet.visibility:
                sheets[sheet.name] = [[_value(book, cell) for cell in row] for row in sheet]
    return sheets


def _value(book: xlrd.Book, cell: xlrd.sheet.Cell) -> object:
    match cell.ctype:
        case xlrd.XL_CELL_BOOLEAN:
            return bool(cell.value)
        case xlrd.XL_CELL_ERROR:
            return xlrd.error_text_from_code[int(cell.value)]
        case xlrd.XL_CELL_DATE if 0 <= float(cell.value) < _YEAR_10000:
            days = float(cell.value)
            moment = xlrd.xldate_as_datetime(days, book.datemode)
            return moment.time() if days < 1 else moment.date() if days.is_integer() else moment
        case xlrd.XL_CELL_NUMBER:
            style = book.format_map[book.xf_list[cell.xf_index or 0].format_key]
            if is_percentage(style.format_str or ""):
                return percentage(float(cell.value))
    return cell.value
