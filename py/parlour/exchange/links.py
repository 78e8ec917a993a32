"""A whole game in a link: its file, deflated and in base64, after `#/link/`."""

import json
import re
import zlib
from base64 import urlsafe_b64decode, urlsafe_b64encode
from urllib.parse import unquote

from parlour import record
from parlour.core import limits
from parlour.core.i18n import N_
from parlour.errors import BadRecord
from parlour.match import Match

_MARK = "/link/"
_LEFT_OUT = ("position", "rolls", "undone", "revision", "name", "sent", "inherited")
_END = "A"
"""Chat programs drop a last `-` or `_`, so a letter follows. Unpacking ignores it."""
_MOST_ENCODINGS = 3


def address(match: Match) -> str:
    """Write what follows the site's own address."""
    fields = {name: value for name, value in record.write(match).items() if name not in _LEFT_OUT}
    text = json.dumps(fields | {"id": record.family_of(match.id)}, separators=(",", ":"))
    packed = urlsafe_b64encode(zlib.compress(text.encode(), 9)).decode().rstrip("=")
    return f"#{_MARK}{packed}{_END}"


def is_link(content: bytes | str) -> bool:
    """Whether some text or a file holds a link to a game, however mangled."""
    return '"format"' not in _text(content) and _MARK in _mended(content)


def read(content: bytes | str) -> Match:
    """Find a link in some text or a file, and replay its game. Raises `BadRecord`."""
    limits.check_size(len(content))
    mended = _mended(content)
    # A mail program's own address may have the word in it too.
    _before, mark, rest = mended.partition(f"#{_MARK}" if f"#{_MARK}" in mended else _MARK)
    if not mark:
        raise BadRecord("no-link", N_("this is not a link to a Parlour game"))
    # The stream knows where it ends, so whatever words follow it do no harm.
    digits = re.sub(r"[^A-Za-z0-9_-]", "", rest)
    unpacker = zlib.decompressobj()
    try:
        packed = urlsafe_b64decode((digits[:-1] if len(digits) % 4 == 1 else digits) + "==")
        game = unpacker.decompress(packed, limits.LINK_BYTES + 1)
    except zlib.error as cause:
        raise BadRecord("bad-link", N_("this link is damaged: ask for it again")) from cause
    if len(game) > limits.LINK_BYTES:
        raise BadRecord("too-large", N_("this link holds too much to be a game"))
    if not unpacker.eof:
        raise BadRecord("short-link", N_("this link is cut short: copy all of it"))
    return record.loads(game)


def _text(content: bytes | str) -> str:
    """A link is ASCII, so a file's other bytes don't matter, whatever its encoding."""
    if isinstance(content, str):
        return content
    return content.replace(b"\0", b"").decode("ascii", "ignore")


def _mended(content: bytes | str) -> str:
    """Undo percent-encoding, and a mail program's wrapping and quoting."""
    text = re.sub(r"=?\r?\n[>\s]*|\s", "", _text(content)[: 2 * limits.LINK_BYTES])
    for _encoding in range(_MOST_ENCODINGS):
        text = unquote(text)
    return text
