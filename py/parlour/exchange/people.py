"""Players in a collection, with what they have done and the results of their deleted games."""

import re

from parlour import record
from parlour.core.i18n import N_
from parlour.errors import BadRecord, quote
from parlour.match import COLOURS, LONGEST_NAME
from parlour.record import Record
from parlour.storage.household import Household
from parlour.storage.players import Player, Roster

MOST = 1000
"""Players in one file, those who were merged away included."""
_ID = r"[A-Za-z0-9_-]{1,64}"
_MOST_HELP = 64


def write(players: Roster, player: Player) -> Record:
    """Gather all that is a player's own."""
    return player._asdict() | {
        "help": players.help(player.id),
        "merged": players.former_ids(player.id),
        "progress": sorted(players.progress(player.id).done),
    }


def check(entries: list[object]) -> None:
    """Refuse a collection whose players are damaged, before any of it is taken in."""
    count = 0
    for entry in entries:
        if not isinstance(entry, dict):
            raise record.bad_field("players")
        for name, missing in (("help", {}), ("merged", []), ("progress", []), ("removed", False)):
            if type(entry.setdefault(name, missing)) is not type(missing):
                raise _bad(name)
        called, chosen = entry.get("name"), entry["help"]
        sound = {
            "id": _is_id(entry.get("id")),
            "name": isinstance(called, str) and len(called) <= LONGEST_NAME,
            "picture": _is_id(entry.get("picture")),
            "colour": entry.get("colour") in COLOURS,
            "help": len(chosen) <= _MOST_HELP and all(type(it) is bool for it in chosen.values()),
            "merged": all(map(_is_id, entry["merged"])),
        }
        if wrong := [field for field, right in sound.items() if not right]:
            raise _bad(wrong[0])
        if (count := count + 1 + len(entry["merged"])) > MOST:
            raise BadRecord("too-large", N_("a file can't hold over {limit} players"), limit=MOST)


def take_in(players: Roster, entry: Record) -> bool:
    """Add a checked player, or only their progress if they are here. Raises `NotSaved`.

    Returns whether the list of players has grown. Names and faces that were changed here stand.
    """
    player_id, listed = entry["id"], players.find(entry["id"])
    if new := not players.knows(player_id):
        players.save(Player(*(entry[field] for field in Player._fields)))
        if entry["help"]:
            players.set_help(player_id, entry["help"])
    if new and entry["removed"]:
        players.remove(player_id)
    elif not (new or listed or entry["removed"]):
        players.restore(players.heir(player_id))
    for former in entry["merged"]:
        if not players.knows(former):
            players.merge(former, player_id)
    players.progress(player_id).add(entry["progress"])
    return not listed and not entry["removed"]


def take_result(household: Household, content: object) -> None:
    """Keep a result, unless it or its match is here. Raises `BadRecord` or `NotSaved`."""
    fields = record.checked(content)
    result = record.summarise_fields({**fields, "actions": None})
    if not result.over:
        raise record.bad_field("results")
    if not (household.results.has(result.id) or household.shelf.has(result.id)):
        household.results.keep(fields)


def _is_id(value: object) -> bool:
    return isinstance(value, str) and bool(re.fullmatch(_ID, value))


def _bad(field: str) -> BadRecord:
    text = N_("a player's “{field}” is missing or wrong in this file")
    return BadRecord("bad-field", text, field=quote(field))
