"""Files as they leave and arrive: one game, one study, or everything on a device."""

import json
from collections.abc import Callable, Iterable, Iterator
from encodings import utf_8_sig, utf_16, utf_16_be, utf_16_le, utf_32, utf_32_be, utf_32_le

from parlour import record
from parlour.core import limits
from parlour.core.i18n import N_
from parlour.errors import BadRecord
from parlour.exchange import merging, people
from parlour.exchange.merging import Arrival
from parlour.record import Record, Summary
from parlour.storage import studies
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
    collection = _collection(household, household.shelf.ids(), results, listed + removed, guests)
    drawer = household.shelf.studies
    if kept := [_parsed(drawer.text(it), studies.checked) for it in drawer.ids()]:
        collection["studies"] = kept
    return _dumps(collection)


def of_player(household: Household, player: Player) -> str:
    """Write one player, with the games that they sat at."""

    def theirs(match: Summary) -> bool:
        return any(seat.player == player.id for seat in match.seats)

    ids = [it.id for it in household.shelf.entries() if isinstance(it, Summary) and theirs(it)]
    results = filter(theirs, household.results.summaries())
    return _dumps(_collection(household, ids, results, [people.write(household.players, player)]))


def _collection(
    household: Household,
    ids: list[str],
    results: Iterable[Summary],
    players: list[Record],
    progress: Iterable[str] = (),
) -> Record:
    shelf = household.shelf
    return {
        "format": COLLECTION,
        "version": VERSION,
        "games": [_parsed(shelf.text(it), record.parse) for it in ids],
        "progress": sorted(progress),
        "players": players,
        # A game that is in the file gives its own result.
        "results": [household.results.fields(it.id) for it in results if not shelf.has(it.id)],
    }


def _parsed(text: str, parse: Callable[[str], Record]) -> Record | str:
    try:
        return parse(text)
    except BadRecord:
        return text


def _dumps(collection: Record) -> str:
    return json.dumps(collection, separators=(",", ":"))


def unpack(file: bytes | str) -> Record:
    """Read a collection, or one game or study as a collection of one. Raises `BadRecord`.

    `players` is None in a collection from before there were any.
    """
    content = limits.read_json(file)
    nothing: Record = {part: [] for part in ("games", "studies", "progress", "players", "results")}
    if studies.is_study(content):
        return nothing | {"studies": [studies.checked(content)]}
    if not isinstance(content, dict) or content.get("format") != COLLECTION:
        return nothing | {"games": [record.checked(content)]}
    record.check_version(content, VERSION)
    for name, missing in (("games", None), ("studies", []), ("progress", []), ("results", [])):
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
