"""xlsx, ods and xls."""

from companion.cards import limits
from companion.cards.reading import xls, zipped
from companion.cards.reading.cells import shown
from companion.cards.reading.rows import Row, numbered, unreadable
from companion.engine import Refusal

ZIP, XLS = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"


def read_sheets(file: bytes) -> dict[str, list[Row]]:
    """The sheets that are not hidden."""
    try:
        sheets = zipped.visible_sheets(file) if file.startswith(ZIP) else xls.visible_sheets(file)
    except Refusal:
        raise
    except Exception as error:  # A damaged file raises whatever the part that met the damage does.
        raise unreadable() from error
    return {
        name: numbered(
            ([*map(shown, line[: limits.COLUMNS])] for line in lines),
            name if len(sheets) > 1 else "",
        )
        for name, lines in sheets.items()
    }
