"""Files as they leave and arrive: one game, or everything on a device."""

import json
from collections.abc import Iterator
from encodings import utf_8_sig, utf_16, utf_16_be, utf_16_le, utf_32, utf_32_be, utf_32_le

from parlour import record
from parlour.core import limits
from parlour.core.i18n import N_
from parlour.errors import BadRecord
from parlour.exchange import merging
from parlour.exchange.merging import Arrival
from parlour.record import Record
from parlour.storage.progress import Progress
from parlour.storage.shelf import Shelf

COLLECTION = "parlour-collection"
VERSION = 1

# What `json.loads` may need for bytes. The site carries only the codecs that something imports.
_CODECS = (utf_8_sig, utf_16, utf_16_be, utf_16_le, utf_32, utf_32_be, utf_32_le)


def everything(shelf: Shelf, progress: Progress) -> str:
    """Write every entry in one file. One that can't be read goes in as the text that it is."""
    games: list[object] = []
    for text in map(shelf.text, shelf.ids()):
        try:
            games.append(record.parse(text))
        except BadRecord:
            games.append(text)
    collection = {
        "format": COLLECTION,
        "version": VERSION,
        "games": games,
        "progress": sorted(progress.done),
    }
    return json.dumps(collection, separators=(",", ":"))


def unpack(file: bytes | str) -> Record:
    """Read a collection, or one game as a collection of one. Raises `BadRecord`."""
    content = limits.read_json(file)
    if not isinstance(content, dict) or content.get("format") != COLLECTION:
        return {"games": [record.checked(content)], "progress": []}
    record.check_version(content, VERSION)
    for name, missing in (("games", None), ("progress", [])):
        if not isinstance(content.setdefault(name, missing), list):
            raise record.bad_field(name)
    return content


def arrivals(shelf: Shelf, games: list[object]) -> Iterator[Arrival | BadRecord]:
    """Check each game in turn, and compare it with what is on the shelf by then."""
    # Two ids in one file are two games, so an entry that has answered for one can't for the other.
    answered: dict[str, str] = {}
    for number, game in enumerate(games, 1):
        try:
            fields = record.parse(game) if isinstance(game, str) else record.checked(game)
            match, own = record.read(fields), fields.get("id")
            apart = {here for here, there in answered.items() if own not in (None, there)}
            arrival = merging.take_in(shelf, match, fields, apart)
            if own:
                answered[arrival.match.id] = own
            yield arrival
        except BadRecord as cause:
            numbered = BadRecord(
                cause.code, N_("game {number}: {cause}"), number=number, cause=cause
            )
            yield numbered if len(games) > 1 else cause
