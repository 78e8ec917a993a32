"""How much Parlour will read, and the one JSON reader that holds to it."""

import json
import re
from itertools import accumulate

from parlour.core.i18n import N_
from parlour.core.refusals import BadRecord

FILE_BYTES = 20_000_000
ACTIONS = 20_000
NESTING = 32
LINK_BYTES = 1_000_000
"""Once unpacked."""

_NOT_BRACKETS = r'(?s)(?:"(?:[^"\\]++|\\.?)*+"?|[^][{}"]++)++'
_DEPTH = {"[": 1, "{": 1, "]": -1, "}": -1}


def check_size(size: int) -> None:
    """Refuse a file that is too large, before it is read."""
    if size > FILE_BYTES:
        raise BadRecord(
            "too-large", N_("this file is larger than {limit} MB"), limit=FILE_BYTES // 10**6
        )


def too_long() -> BadRecord:
    """The refusal of a game with too many actions."""
    return BadRecord("too-long", N_("a game can't have more than {limit} actions"), limit=ACTIONS)


def read_json(text: str) -> object:
    """Parse JSON. Raises `BadRecord`."""
    check_size(len(text))
    text = text.lstrip("\ufeff \t\r\n")
    if not text.startswith(("{", "[")) and '"parlour' in text:
        # Pasted with the words, or the code fence, around it.
        text = text[max(text.find("{"), 0) : text.rfind("}") + 1 or None]
    # Under Pyodide the parser would overflow the browser's stack before Python's own limit.
    if text.count("[") + text.count("{") > NESTING:
        depths = accumulate(map(_DEPTH.__getitem__, re.sub(_NOT_BRACKETS, "", text)))
        if any(map(NESTING.__lt__, depths)):
            raise BadRecord("too-deep", N_("this file is nested too deeply to be a game"))
    try:
        return json.loads(text.rstrip("\x00\x1a \t\r\n"), parse_float=_number)
    except ValueError as cause:
        raise _not_json(text, cause) from cause


def _number(text: str) -> float:
    """Some tools write 2 as 2.0."""
    return int(value) if (value := float(text)).is_integer() else value


def _not_json(text: str, cause: ValueError) -> BadRecord:
    if not text:
        return BadRecord("empty", N_("this file is empty"))
    if not text.startswith("{") or not isinstance(cause, json.JSONDecodeError):
        return BadRecord("not-json", N_("this is not a Parlour game file"))
    if (
        cause.msg.startswith("Unterminated")
        or not text.rstrip().endswith("}")
        or cause.pos >= len(text.rstrip())
    ):
        return BadRecord("not-json", N_("this file is cut short"))
    return BadRecord(
        "not-json",
        N_("this file is damaged at line {line}, column {column}"),
        line=cause.lineno,
        column=cause.colno,
    )
