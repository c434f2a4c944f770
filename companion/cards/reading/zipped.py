"""xlsx and ods, which are mended and measured before Calamine reads them."""

import re
from functools import partial
from io import BytesIO
from xml.etree.ElementTree import fromstring
from xml.parsers.expat import ParserCreate
from zipfile import ZipFile

from python_calamine import CalamineWorkbook, SheetVisibleEnum

from companion.cards import limits
from companion.cards.reading.cells import Sheets, is_percentage, percentage, too_big
from companion.sizes import MEGABYTE

_FAR_RIGHT = re.compile(rb'<c r="[A-Z]{3}\d+"[^<>]*(?<!/)>(?:(?!<c ).)*?</c>')
_ERROR = re.compile(rb'(<c [^<>]*)t="e"')
_NO_RESULT = re.compile(rb'(<c r="\w+")(?![^<>]*"str")[^<>]*><f>([^<]*)</f>(?:<v ?/>|<v></v>)?</c>')
_NUMBER = re.compile(
    rb'<c (?![^<>]*\bt="[^n])([^<>]*\bs="(\d+)"[^<>/]*)>(?:<f[^<]*(?:</f>)?)?<v>([^<]+)</v>'
)
_ODS_PERCENT = re.compile(rb'office:value-type="percentage" office:value="[^"]*"')
# A program that writes a workbook takes any text that starts with “=” for a formula.
_NO_FORMULA = re.compile(rb'[^(&"]*\w \w|(?i:true|false)\(\)$')


def visible_sheets(file: bytes) -> Sheets:
    book = CalamineWorkbook.from_filelike(_vetted(file))
    sheets = (
        book.get_sheet_by_name(listed.name, load_merged_cells=False)
        for listed in book.sheets_metadata
        if listed.visible == SheetVisibleEnum.Visible
    )
    return {sheet.name: sheet.to_python(skip_empty_area=False) for sheet in sheets}


def _vetted(file: bytes) -> BytesIO:
    """Calamine reads a failed formula as nothing and 7% as 0.07, and keeps every empty cell."""
    with ZipFile(BytesIO(file)) as before, ZipFile(vetted := BytesIO(), "w") as after:
        # zipfile stops at the size that a part declares, so the declared sizes can be trusted.
        unzipped, cells = sum(part.file_size for part in before.infolist()), 0
        if unzipped > limits.UNZIPPED_MEGABYTES * MEGABYTE:
            raise too_big()
        styles = "xl/styles.xml"
        percents = _percent_styles(before.read(styles)) if styles in before.namelist() else set()
        for name in {n for n in before.namelist() if n.endswith((".xml", ".rels", "mimetype"))}:
            part = _ERROR.sub(rb'\1t="str"', _FAR_RIGHT.sub(b"", before.read(name)))
            part = _ODS_PERCENT.sub(b'office:value-type="string"', part)
            part = _NUMBER.sub(partial(_as_percent, percents), part) if percents else part
            after.writestr(name, _NO_RESULT.sub(_as_text, part))
            if b"row" in part and (cells := cells + _span(part)) > limits.CELLS:
                raise too_big()
    return BytesIO(vetted.getvalue())


def _percent_styles(part: bytes) -> set[int]:
    styles = fromstring(part)
    ids = {"9", "10"}  # Built in.
    for each in styles.iterfind("{*}numFmts/*"):
        if is_percentage(each.get("formatCode", "")):
            ids.add(each.attrib["numFmtId"])
    return {n for n, xf in enumerate(styles.iterfind("{*}cellXfs/*")) if xf.get("numFmtId") in ids}


def _as_percent(percents: set[int], cell: re.Match[bytes]) -> bytes:
    if int(cell[2]) not in percents:
        return cell[0]
    shown = percentage(float(cell[3])).encode()
    return b'<c %s t="str"><v>%s</v>' % (cell[1].replace(b't="n"', b""), shown)


def _as_text(cell: re.Match[bytes]) -> bytes:
    text = b"=" + cell[2] if _NO_FORMULA.match(cell[2]) else b"#VALUE!"
    return cell[1] + b' t="str"><v>' + text + b"</v></c>"


def _span(part: bytes) -> int:
    """How many cells lie between A1 and the furthest values, in a part of an xlsx or an ods."""
    row = column = height = width = earlier = 0

    def start(tag: str, given: dict[str, str]) -> None:
        nonlocal row, column, height, width, earlier
        match tag := tag.rpartition(":")[2]:
            case "c" if "r" in given:
                letters = given["r"].rstrip("0123456789")
                row = int(given["r"][len(letters) :])
                column = sum((int(c, 36) - 9) * 26**n for n, c in enumerate(letters[::-1]))
            case "c" | "table-cell" | "covered-table-cell":
                column += int(given.get("table:number-columns-repeated", 1))
            case "row" | "table-row":
                row += int(given.get("table:number-rows-repeated", 1))
                row, column = int(given.get("r", row)), 0
            case "table":
                earlier, row, height, width = earlier + height * width, 0, 0, 0
        if tag in ("v", "is", "p") or "office:value-type" in given:
            height, width = max(height, row), max(width, column)

    parser = ParserCreate()
    parser.StartElementHandler = start
    parser.Parse(part, True)
    return earlier + height * width
