"""What a link holds: a game file's unusual fields, deflated, and then its actions as bits."""

import json
import zlib
from itertools import accumulate, pairwise
from typing import NamedTuple

from parlour import record
from parlour.core import limits
from parlour.core.i18n import N_
from parlour.errors import BadRecord
from parlour.exchange import choices
from parlour.match import Match
from parlour.match.study import Study
from parlour.record import JsonObject
from parlour.storage import defaults, studies

_LEFT_OUT = ("position", "rolls", "undone", "joined", "revision", "name", "sent", "inherited")
_IMPLIED = {"format": record.FORMAT, "version": record.VERSION}
_USUAL = _IMPLIED | {"options": {}}
_WORDS = (
    b'"start":"script":"notes":{"par":"take_backs":false,"relaxed":true,"finished_early":true,'
    b'"colour":"red"},"colour":"blue"},"colour":"yellow"},"colour":"green"},'
    b'"gaps":[0,"spelt":["deal ","card ","cat ","face ",{"bot":'
    b'{"game":"chabyrinthe",{"game":"gype","options":{"players":4},"id":"'
    b'","created":"2027-01-01T00:00:00.000Z","updated":"20Z","seed":'
    b',"seats":[{},{"name":""},{"name":""}],"elsewhere":[1,2,3],"actions":'
)
"""Deflate's preset dictionary. It is part of the format, so not a byte of it may change."""


class Packed(NamedTuple):
    """A link's content, not yet replayed."""

    fields: JsonObject
    bits: bytes | None = None
    """None if the fields list the actions, as in a link of version 1."""

    @property
    def length(self) -> int:
        """How many actions it claims to hold; for a study, how long its lines are as text."""
        if studies.is_study(self.fields):
            return len(str(self.fields.get("lines")))
        actions = self.fields.get("actions")
        if isinstance(actions, list):
            return len(actions)
        return actions if isinstance(actions, int) else 0

    def match(self) -> Match:
        """Replay and check the game. Raises `BadRecord`."""
        if studies.is_study(self.fields):
            raise BadRecord("study", N_("this is a study, not a game: open it in My games"))
        if self.bits is None:
            return record.read(self.fields)
        if self.length > limits.ACTIONS:
            raise limits.too_long()
        if type(self.fields.get("actions")) is not int:
            raise damaged()
        begun = record.read(self.fields | {"actions": []})
        try:
            actions = choices.unpack(begun.start, begun.seed, self.length, self.bits, self._spelt())
        except IndexError as cause:
            raise damaged() from cause
        return record.read(self.fields | {"actions": actions})

    def _spelt(self) -> dict[int, str]:
        gaps, spelt = self.fields.get("gaps", []), self.fields.get("spelt", [])
        if not (isinstance(gaps, list) and isinstance(spelt, list) and len(gaps) == len(spelt)):
            raise damaged()
        if not all(type(gap) is int and 0 <= gap <= limits.ACTIONS for gap in gaps):
            raise damaged()
        return dict(zip(accumulate(gaps), spelt, strict=True))


def pack(match: Match) -> bytes:
    """Write a match in as few bytes as will do."""
    bits, spelt = choices.pack(match.steps, match.seed)
    fields = defaults.without_defaults(dict(record.write(match)))
    fields |= {
        "id": record.family_of(match.id),
        "seats": _public(fields["seats"]),
        "actions": len(match.actions),
    }
    if spelt:
        fields["gaps"] = [later - earlier for earlier, later in pairwise([0, *spelt])]
        fields["spelt"] = [*spelt.values()]
    header = {
        name: it for name, it in defaults.without(fields, _USUAL).items() if name not in _LEFT_OUT
    }
    return deflate(_encoded(header)) + bits


def pack_study(study: Study) -> bytes:
    """Write a study, all in the header. Raises `BadRecord` if no link could bring it back."""
    fields: JsonObject = studies.write(study) | {"id": record.family_of(study.id)}
    del fields["position"], fields["revision"]
    if "seats" in fields:
        fields["seats"] = _public(fields["seats"])
    if len(header := _encoded(fields)) > limits.LINK_BYTES:
        raise BadRecord("too-large", N_("this study is too large for a link: send it as a file"))
    return deflate(header)


def _encoded(header: JsonObject) -> bytes:
    text = json.dumps(header, separators=(",", ":"), ensure_ascii=False)
    return text.encode(errors="surrogatepass")


def deflate(header: bytes) -> bytes:
    packer = zlib.compressobj(9, wbits=-zlib.MAX_WBITS, zdict=_WORDS)
    return packer.compress(header) + packer.flush()


def inflate(content: bytes) -> tuple[bytes, bytes]:
    """Return the header that `deflate` was given, and what follows it. Raises `BadRecord`."""
    return _inflated(content, wbits=-zlib.MAX_WBITS, zdict=_WORDS)


def unpack(content: bytes) -> Packed:
    """Read what `pack` wrote, without replaying it. Raises `BadRecord`."""
    header, bits = inflate(content)
    if not isinstance(fields := limits.read_json(header), dict):
        raise damaged()
    if studies.is_study(fields):
        return Packed(studies.checked(fields))
    if fields.get("format", record.FORMAT) != record.FORMAT:
        raise record.newer()
    return Packed(record.checked(_IMPLIED | fields), bits)


def unpack_file(content: bytes) -> Packed:
    """Read a link of version 1: a whole game file, deflated. Raises `BadRecord`."""
    # The stream knows where it ends, so whatever words follow it do no harm.
    return Packed(record.parse(_inflated(content)[0]))


def damaged() -> BadRecord:
    return BadRecord("bad-link", N_("this link is damaged: ask for it again"))


def cut_short() -> BadRecord:
    return BadRecord("short-link", N_("this link is cut short: copy all of it"))


def too_large() -> BadRecord:
    """The refusal of a link that no game could fill."""
    return BadRecord("too-large", N_("this link holds too much to be a game"))


def _inflated(
    content: bytes, *, wbits: int = zlib.MAX_WBITS, zdict: bytes = b""
) -> tuple[bytes, bytes]:
    """Return what a deflated stream holds, and what follows it."""
    unpacker = zlib.decompressobj(wbits, zdict)
    try:
        inflated = unpacker.decompress(content, limits.LINK_BYTES + 1)
    except zlib.error as cause:
        raise damaged() from cause
    if len(inflated) > limits.LINK_BYTES:
        raise too_large()
    if not unpacker.eof:
        raise cut_short()
    return inflated, unpacker.unused_data


def _public(seats: list[JsonObject]) -> list[JsonObject]:
    """Who a seat belongs to is each device's own business."""
    return [{name: it for name, it in seat.items() if name != "player"} for seat in seats]
