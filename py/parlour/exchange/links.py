"""A game or a study in a link: writing it so that chats leave it whole, and finding it again.

`docs/programming/formats.md` describes both versions.
"""

import re
from base64 import urlsafe_b64decode, urlsafe_b64encode
from itertools import islice
from urllib.parse import unquote
from zlib import crc32

from parlour import record
from parlour.core import limits
from parlour.core.i18n import N_
from parlour.errors import BadRecord
from parlour.exchange import compact
from parlour.exchange.compact import Packed
from parlour.match import Match
from parlour.match.study import Study

VERSION = "2"
"""A link's first character. One of version 1 starts with zlib's own `e`."""

_MARK = "/link/"
END = "-End"
"""Tells a cut link from a damaged one. Chat programs would drop a last `-` or `_`."""
_RUN = 200
"""iMessage and Signal cut an address at a run of over 300 base64 characters. `-` is not one."""
_CHECK_BYTES = 4
_MOST_ENCODINGS = 3
_MOST_LINKS = 16
_MOST_ENDS = 4
LONGEST_TEXT = 2 * limits.LINK_BYTES


def address(match: Match) -> str:
    """Write what follows the site's own address."""
    return around(compact.pack(match))


def study_address(study: Study) -> str:
    """Like `address`, for a study. Raises `BadRecord` if it is too large."""
    return around(compact.pack_study(study))


def around(content: bytes, version: str = VERSION, mark: str = _MARK) -> str:
    """Make an address of some packed content."""
    digits = urlsafe_b64encode(content + _checksum(version, content)).decode().rstrip("=")
    runs = (digits[start : start + _RUN] for start in range(0, len(digits), _RUN))
    return f"#{mark}{version}{'-'.join(runs)}{END}"


def is_link(content: bytes | str) -> bool:
    """Whether some text or a file holds a link to a game, however mangled."""
    mended = mend(content)
    if _MARK not in mended:
        return False
    # A game file may have anything in a name, and a message may quote a game file.
    if re.search(r'"format":"parlour', mended):
        is_file = mended.lstrip("\ufeff").startswith("{")
        return not is_file and any(isinstance(it, Packed) for it in _found(mended))
    return bool(re.search(f"#{_MARK}|{_MARK}(eN|[2-9].{{40}})", mended))


def read(content: bytes | str) -> Match:
    """Find a link in some text or a file, and replay its game. Raises `BadRecord`."""
    match = find(content).match()
    # No link of ours names a player, and no other may sit as one of this device's.
    seats = tuple(seat._replace(player="") for seat in match.seats)
    return match.copy(seating=match.seating._replace(seats=seats))


def find(content: bytes | str) -> Packed:
    """Find a link in some text or a file, and unpack it. Raises `BadRecord`.

    Of several, such as a shortened label or a quoted message, it takes the longest whole game.
    """
    limits.check_size(len(content))
    found = _found(mend(content))
    if whole := [it for it in found if isinstance(it, Packed)]:
        return max(whole, key=lambda it: it.length)
    refusals = (it for it in found if isinstance(it, BadRecord))
    raise next(refusals, BadRecord("no-link", N_("this is not a link to a Parlour game")))


def _found(mended: str) -> list[Packed | BadRecord]:
    """Unpack the last few links of a text, the last first."""
    # A mail program's own address may have the word in it too.
    mark = f"#{_MARK}" if f"#{_MARK}" in mended else _MARK
    found: list[Packed | BadRecord] = []
    for rest in reversed(mended.rsplit(mark, _MOST_LINKS)[1:]):
        try:
            found.append(_unpacked(digits_of(rest)))
        except BadRecord as refusal:
            found.append(refusal)
    # A label's fault is only that it is short, which says less than the link's own.
    return sorted(found, key=lambda it: isinstance(it, BadRecord) and it.code == "short-link")


def digits_of(rest: str) -> str:
    """Keep what may belong to a link, of the mended text that follows its mark."""
    return re.sub(r"[^A-Za-z0-9_-]+", "", re.split(r"…|\.\.\.", rest, maxsplit=1)[0])


def _unpacked(digits: str) -> Packed:
    if not digits[:1].isdigit():
        if not digits.startswith("e") and END in digits:
            raise compact.damaged()
        return compact.unpack_file(_decoded(digits))
    return compact.unpack(inside(digits))


def inside(digits: str, known: str = VERSION) -> bytes:
    """Check a link's digits, and return the content that `around` was given. Raises `BadRecord`."""
    version, digits_after = digits[:1], digits[1:]
    # The digits themselves may happen to spell the end.
    ends = [*islice(re.finditer(END, digits_after, re.IGNORECASE), _MOST_ENDS)]
    for end in ends:
        dashed = digits_after[: end.start()]
        runs = (dashed[at : at + _RUN] for at in range(0, len(dashed), _RUN + 1))
        checked = _decoded("".join(runs))
        content, checksum = checked[:-_CHECK_BYTES], checked[-_CHECK_BYTES:]
        if checksum == _checksum(version, content):
            if version != known:
                raise record.newer()
            return content
    if len(digits) > limits.LINK_BYTES:
        raise compact.too_large()
    raise compact.damaged() if ends else compact.cut_short()


def _decoded(digits: str) -> bytes:
    return urlsafe_b64decode((digits[:-1] if len(digits) % 4 == 1 else digits) + "==")


def _checksum(version: str, content: bytes) -> bytes:
    return crc32(version.encode() + content).to_bytes(_CHECK_BYTES)


def mend(content: bytes | str) -> str:
    """Undo percent-encoding, and a mail program's wrapping and quoting."""
    if not isinstance(content, str):
        # A link is ASCII, so a file's other bytes don't matter, whatever its encoding.
        content = content.replace(b"\0", b"").decode("ascii", "ignore")
    text = re.sub(r"=?\r?\n[>\s]*|\s", "", content[:LONGEST_TEXT])
    for _encoding in range(_MOST_ENCODINGS):
        text = unquote(text)
    # A link in capitals can't be read, but must be found in order to say so.
    return re.sub(r"#/(?:LINK|CHALLENGE)/", lambda mark: mark[0].lower(), text)
