"""A table as a CSV file that a spreadsheet opens with a double click."""

import csv
import re
from collections.abc import Iterable, Sequence
from io import StringIO

from parlour.core.i18n import decimal

_NOT_TEXT = r"(?is)[\W_].*|.*\d.*|true|false|vrai|faux|wahr|falsch|waar|onwaar|vero|falso"
"""What a spreadsheet may take for a formula, a number, a date or a truth value."""


def write(rows: Iterable[Sequence[object]]) -> str:
    """Excel needs the byte-order mark for accents, and semicolons where decimals have a comma."""
    file = StringIO()
    delimiter = ";" if "," in decimal("1.5") else ","
    csv.writer(file, delimiter=delimiter, quoting=csv.QUOTE_NONNUMERIC).writerows(rows)
    return "\ufeff" + file.getvalue()


def as_text(typed: str) -> str:
    """Keep what somebody typed from being read as anything but text.

    >>> as_text("=1+1"), as_text("3/4"), as_text("Léa")
    ("'=1+1", "'3/4", 'Léa')
    """
    return f"'{typed}" if re.fullmatch(_NOT_TEXT, typed) else typed
