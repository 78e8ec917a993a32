"""Files as they leave and arrive: one game, one study, or everything on a device."""

from encodings import utf_8_sig, utf_16, utf_16_be, utf_16_le, utf_32, utf_32_be, utf_32_le

from parlour import record
from parlour.core import limits
from parlour.exchange import collecting, people
from parlour.match.credit import GameResult
from parlour.record import JsonObject
from parlour.storage import studies
from parlour.storage.database import Database
from parlour.storage.entries import compact
from parlour.storage.players import GUEST
from parlour.storage.studies import SavedStudies

COLLECTION = "parlour-collection"
VERSION = 1

# What `json.loads` may need for bytes. The site carries only the codecs that something imports.
_CODECS = (utf_8_sig, utf_16, utf_16_be, utf_16_le, utf_32, utf_32_be, utf_32_le)


def everything(database: Database) -> str:
    """Write all that a device keeps. An entry that can't be read goes in as the text that it is."""
    players, saved = database.players, SavedStudies(database.store)
    with database.store.reading():
        ids, games = [it.id for it in players.all_ever()], database.saved_games.ids()
        collection = _collection(database, games, database.results.all(), ids)
    collection["progress"] = sorted(players.progress(GUEST).done)
    collection["house"] = database.house(GUEST).own()
    if kept := [*map(saved.exported, saved.ids())]:
        collection["studies"] = kept
    if challenges := collecting.exported(database):
        collection["challenges"] = challenges
    return compact(collection)


def of_player(database: Database, player_id: str) -> str:
    """Write one player and whoever is merged with them, with the games that they sat at."""
    group = database.players.group(player_id)
    with database.store.reading():
        ids = [it.id for it in database.saved_games.sat_at(group)]
        results = [it for it in database.results.all() if any(s.player in group for s in it.seats)]
        return compact(_collection(database, ids, results, group))


def _collection(
    database: Database, games: list[str], results: list[GameResult], players: list[str]
) -> JsonObject:
    copied = {*database.results.stored_ids()}
    seats = {it.id: it.seats for it in results if it.id not in copied}
    return {
        "format": COLLECTION,
        "version": VERSION,
        "games": [database.saved_games.exported(it, seats.get(it, ())) for it in games],
        "progress": [],
        "house": {},
        "players": [
            people.write(database.players, it) | {"house": database.house(it).own()}
            for it in players
        ],
        # A game that is in the file gives its own result.
        "results": [database.results.fields(it.id) for it in results if it.id in copied],
        "strikes": database.results.strikes(),
    }


def unpack(file: bytes | str) -> JsonObject:
    """Read a collection, or one game or study as a collection of one. Raises `BadRecord`.

    `players` is None in a collection from before there were any, and so is `house`.
    One game or study has no `house` at all.
    """
    content = limits.read_json(file)
    nothing: JsonObject = {
        part: [] for part in ("games", "studies", "progress", "players", "results", "challenges")
    }
    nothing["strikes"] = {}
    if studies.is_study(content):
        return nothing | {"studies": [studies.checked(content)]}
    if not isinstance(content, dict) or content.get("format") != COLLECTION:
        return nothing | {"games": [record.checked(content)]}
    record.check_version(content, VERSION)
    for name in ("games", "studies", "progress", "results", "challenges"):
        if not isinstance(content.setdefault(name, None if name == "games" else []), list):
            raise record.bad_field(name)
    if not isinstance(content.setdefault("strikes", {}), dict):
        raise record.bad_field("strikes")
    if not isinstance(content.setdefault("house", None), dict | None):
        raise record.bad_field("house")
    if not isinstance(players := content.setdefault("players", None), list | None):
        raise record.bad_field("players")
    people.check(players or [])
    return content
