"""How much Parlour will read, and the one JSON reader that holds to it."""

import json
import re
from itertools import accumulate
from typing import Any

from parlour.core.i18n import N_
from parlour.errors import BadRecord

FILE_BYTES = 20_000_000
ACTIONS = 20_000
NESTING = 32
LINK_BYTES = 1_000_000
"""Once unpacked."""

_OURS = '"parlour'
_NOT_BRACKETS = r'(?s)(?:"(?:[^"\\]++|\\.?)*+"?|[^][{}"]++)++'
_BEGINS_AS_JSON = r'\s*(?:\[\s*)*+(?:\{\s*["}]|(?<=[\s\[])(?:[]"0-9-]|true|false|null|$))'
_PICTURE = rb"(?s)\xff\xd8\xff|\x89PNG|GIF8[79]a|RIFF....WEBP|....ftyp(?:hei|mif1|avif)|II\*\0"
_DEPTH = {"[": 1, "{": 1, "]": -1, "}": -1}


def check_size(size: int) -> None:
    """Refuse a file that is too large, before it is read."""
    if size > FILE_BYTES:
        raise BadRecord(
            "too-large", N_("this file is larger than {limit} MB"), limit=FILE_BYTES // 10**6
        )


def too_long() -> BadRecord:
    return BadRecord("too-long", N_("a game can't have more than {limit} actions"), limit=ACTIONS)


def read_json(content: bytes | str) -> object:
    """Parse JSON: text, or bytes in UTF-8, 16 or 32. Raises `BadRecord`, which names the cause."""
    check_size(len(content))
    if isinstance(content, str):
        # `Path.read_text` leaves a byte-order mark in, and `json` takes one only in bytes.
        content = content.removeprefix("\ufeff")
    elif re.match(_PICTURE, content):
        raise BadRecord("not-json", N_("this is a picture, not a Parlour game file"))
    try:
        return json.loads(content, cls=_ShallowDecoder, parse_float=_number)
    except BadRecord:
        raise
    except UnicodeDecodeError as cause:
        raise _not_text(cause) from cause
    except json.JSONDecodeError as cause:
        raise _not_json(cause) from cause
    except ValueError as cause:  # A number of thousands of digits.
        raise _foreign() from cause


class _ShallowDecoder(json.JSONDecoder):
    """Under Pyodide the parser would overflow the browser's stack before Python's own limit."""

    def decode(self, s: str) -> Any:  # type: ignore[override]
        if s.count("[") + s.count("{") > NESTING:
            depths = accumulate(map(_DEPTH.__getitem__, re.sub(_NOT_BRACKETS, "", s)))
            if any(map(NESTING.__lt__, depths)):
                # Any long run of bytes has stray brackets.
                if not re.match(_BEGINS_AS_JSON, s):
                    raise _foreign()
                raise BadRecord("too-deep", N_("this file is nested too deeply to be a game"))
        return super().decode(s)


def _number(text: str) -> float:
    """To JSON, 2.0 and 2 are one number."""
    return int(value) if (value := float(text)).is_integer() else value


def _foreign() -> BadRecord:
    return BadRecord("not-json", N_("this is not a Parlour game file"))


def _cut_short() -> BadRecord:
    return BadRecord("not-json", N_("this file is cut short"))


def _not_text(cause: UnicodeDecodeError) -> BadRecord:
    if _OURS.encode() not in cause.object.replace(b"\0", b""):
        return _foreign()
    if cause.end == len(cause.object):
        return _cut_short()
    return BadRecord(
        "not-utf-8",
        N_("line {line} of this file is not in UTF-8: save it as UTF-8"),
        line=cause.object.count(b"\n", 0, cause.start) + 1,
    )


def _not_json(cause: json.JSONDecodeError) -> BadRecord:
    text = cause.doc.strip()
    if not text:
        return BadRecord("empty", N_("this file is empty"))
    if _OURS in text and (cause.msg == "Extra data" or not text.startswith(("{", "["))):
        return BadRecord(
            "extra-text",
            N_("there is other text around this game, at line {line}: remove it"),
            line=cause.lineno,
        )
    if not text.startswith("{"):
        return _foreign()
    if (
        cause.msg.startswith("Unterminated")
        or not text.endswith("}")
        or cause.pos >= len(cause.doc.rstrip())
    ):
        return _cut_short()
    return BadRecord(
        "not-json",
        N_("this file is damaged at line {line}, column {column}"),
        line=cause.lineno,
        column=cause.colno,
    )
