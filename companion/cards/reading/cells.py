"""A workbook's cells as its owner sees them, whichever kind of workbook it is."""

import re
from collections.abc import Mapping, Sequence

from companion.engine import Refusal

Sheets = Mapping[str, Sequence[Sequence[object]]]
"""Rows of values, by the name of their sheet."""


def shown(value: object) -> str:
    if isinstance(value, bool):
        return str(value).upper()
    return f"{value:.15g}" if isinstance(value, float) else str(value)


def is_percentage(number_format: str) -> bool:
    """A sign that is quoted or escaped is only printed, and multiplies nothing."""
    return "%" in re.sub(r'".*?"|\\.', "", number_format)


def percentage(fraction: float) -> str:
    return f"{shown(fraction * 100)}%"


def too_big() -> Refusal:
    return Refusal("invalid", "This workbook is too big inside. Copy the cards into a new one.")
