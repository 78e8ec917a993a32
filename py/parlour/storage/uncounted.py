"""Counting the saved games that were played before there were albums, or on another device."""

from contextlib import suppress

from parlour.errors import BadRecord
from parlour.storage.database import Database
from parlour.storage.entries import Entry, compact
from parlour.storage.ledger import collect

_COUNTED = "counted"


def ids(database: Database) -> list[str]:
    """Name the saved games that haven't been looked through."""
    counted = {*map(str, _counted(database))}
    return [it for it in database.saved_games.ids() if it not in counted]


def count(database: Database, match_id: str) -> None:
    """Replay a saved game for what it earned, unless that has been done or it can't be opened."""
    if match_id not in (counted := _counted(database)):
        with suppress(BadRecord):
            collect(database, database.saved_games.open(match_id))
            store = database.store
            if not store.held:
                store.write_if_room(_COUNTED, compact({"done": [*counted, match_id]}))


def _counted(database: Database) -> list[object]:
    return Entry(database.store, _COUNTED).get("done", [])
