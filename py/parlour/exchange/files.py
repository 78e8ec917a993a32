"""Files as they leave and arrive: one game, or everything on a device."""

import json
from collections.abc import Iterable, Iterator
from encodings import utf_8_sig, utf_16, utf_16_be, utf_16_le, utf_32, utf_32_be, utf_32_le

from parlour import record
from parlour.core import limits
from parlour.core.i18n import N_
from parlour.errors import BadRecord
from parlour.exchange import merging, people
from parlour.exchange.merging import Arrival
from parlour.record import Record, Summary
from parlour.storage.household import Household
from parlour.storage.players import GUEST, Player
from parlour.storage.shelf import Shelf

COLLECTION = "parlour-collection"
VERSION = 1

# What `json.loads` may need for bytes. The site carries only the codecs that something imports.
_CODECS = (utf_8_sig, utf_16, utf_16_be, utf_16_le, utf_32, utf_32_be, utf_32_le)


def everything(household: Household) -> str:
    """Write all that a device keeps. An entry that can't be read goes in as the text that it is."""
    players = household.players
    listed = [people.write(players, it) for it in players.everyone()]
    removed = [
        people.write(players, it) | {"removed": True} for it in players.everyone(removed=True)
    ]
    results = household.results.summaries()
    guests = players.progress(GUEST).done
    return _collection(household, household.shelf.ids(), results, listed + removed, guests)


def of_player(household: Household, player: Player) -> str:
    """Write one player, with the games that they sat at."""

    def theirs(match: Summary) -> bool:
        return any(seat.player == player.id for seat in match.seats)

    ids = [it.id for it in household.shelf.entries() if isinstance(it, Summary) and theirs(it)]
    results = filter(theirs, household.results.summaries())
    return _collection(household, ids, results, [people.write(household.players, player)])


def _collection(
    household: Household,
    ids: list[str],
    results: Iterable[Summary],
    players: list[Record],
    progress: Iterable[str] = (),
) -> str:
    shelf = household.shelf
    games: list[object] = []
    for text in map(shelf.text, ids):
        try:
            games.append(record.parse(text))
        except BadRecord:
            games.append(text)
    collection = {
        "format": COLLECTION,
        "version": VERSION,
        "games": games,
        "progress": sorted(progress),
        "players": players,
        # A game that is in the file gives its own result.
        "results": [household.results.fields(it.id) for it in results if not shelf.has(it.id)],
    }
    return json.dumps(collection, separators=(",", ":"))


def unpack(file: bytes | str) -> Record:
    """Read a collection, or one game as a collection of one. Raises `BadRecord`.

    `players` is None in a collection from before there were any.
    """
    content = limits.read_json(file)
    if not isinstance(content, dict) or content.get("format") != COLLECTION:
        return {"games": [record.checked(content)], "progress": [], "players": [], "results": []}
    record.check_version(content, VERSION)
    for name, missing in (("games", None), ("progress", []), ("results", [])):
        if not isinstance(content.setdefault(name, missing), list):
            raise record.bad_field(name)
    if not isinstance(players := content.setdefault("players", None), list | None):
        raise record.bad_field("players")
    people.check(players or [])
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
