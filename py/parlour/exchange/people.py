"""Players in a collection. Each goes with what they did themselves, and a merge as a pointer."""

import re

from parlour import record
from parlour.core.i18n import N_
from parlour.errors import BadRecord, quote
from parlour.match import COLOURS, LONGEST_NAME
from parlour.match.checks import ID_PATTERN
from parlour.record import JsonObject
from parlour.storage.players import Roster

_MOST_HELP = 64
_MARKS = ("removed", "into")
_STORED = ("name", "picture", "colour", "help", "changed", *_MARKS)


def write(players: Roster, player_id: str) -> JsonObject:
    """Gather all that is a player's own."""
    stored = {name: it for name, it in players.fields(player_id).items() if name in _STORED}
    own = sorted(players.progress(player_id).own)
    return stored | players.stored(player_id)._asdict() | {"progress": own}


def check(entries: list[object]) -> None:
    """Refuse a collection whose players are damaged, before any of it is taken in."""
    for entry in entries:
        if not isinstance(entry, dict):
            raise record.bad_field("players")
        parts: tuple[tuple[str, object], ...]
        parts = ("help", {}), ("changed", {}), ("house", {}), ("merged", []), ("progress", [])
        for name, missing in parts:
            if type(entry.setdefault(name, missing)) is not type(missing):
                raise _bad(name)
        called, chosen = entry.get("name"), entry["help"]
        sound = {
            "id": _is_id(entry.get("id")),
            "name": isinstance(called, str) and len(called) <= LONGEST_NAME,
            "picture": entry.get("picture") == "" or _is_id(entry.get("picture")),
            "colour": entry.get("colour") in COLOURS,
            "help": len(chosen) <= _MOST_HELP and all(type(it) is bool for it in chosen.values()),
            "merged": all(map(_is_id, entry["merged"])),
            "removed": type(entry.get("removed", False)) is bool,
            "into": entry.get("into", False) is False or _is_id(entry["into"]),
        }
        if wrong := [field for field, right in sound.items() if not right]:
            raise _bad(wrong[0])


def take_in(players: Roster, entry: JsonObject) -> bool:
    """Merge a checked player with what is here, except for `into`. Return whether they are new."""
    player_id = entry["id"]
    new = not players.knows(player_id)
    # A mark with no date may have been undone here since.
    wanted = (
        it for it in _STORED if it != "into" and (new or it in entry["changed"] or it not in _MARKS)
    )
    players.take_in(player_id, {name: entry[name] for name in wanted if name in entry})
    # The first files with players listed the merged ones' ids, and ran their progress together.
    theirs = set[str]().union(*(players.progress(it).own for it in entry["merged"]))
    players.progress(player_id).add(it for it in entry["progress"] if str(it) not in theirs)
    for former in entry["merged"]:
        if not players.knows(former):
            players.take_in(former, {"into": player_id})
    return new


def take_pointer(players: Roster, entry: JsonObject, *, new: bool) -> None:
    """Take in a player's merge, or its undoing, once whoever it points to is here."""
    if "into" in entry and (new or "into" in entry["changed"]):
        players.take_in(entry["id"], {"into": entry["into"], "changed": entry["changed"]})


def _is_id(value: object) -> bool:
    return isinstance(value, str) and bool(re.fullmatch(ID_PATTERN, value))


def _bad(field: str) -> BadRecord:
    text = N_("a player's “{field}” is missing or wrong in this file")
    return BadRecord("bad-field", text, field=quote(field))
