"""The stored still of the last table. It is deleted first when anything needs the room."""

import json
from collections.abc import Callable
from contextlib import suppress

from parlour.errors import BadRecord
from parlour.storage.database import Database

_KEY = "still"


def keep_still(database: Database, match_id: str, edition: str, draw: Callable[[], object]) -> None:
    """Store what `draw` makes of a saved match, unless the stored still is up to date."""
    store = database.store
    if not database.saved_games.has(match_id) or store.held:
        return
    keys = f"match:{match_id}", "settings", *store.keys("player:")
    head = json.dumps([edition, match_id, {key: store.get(key) for key in keys}])
    if (store.get(_KEY) or "").startswith(head):
        return
    store.remove(_KEY)
    with suppress(BadRecord):
        tree = json.dumps(draw(), separators=(",", ":"))
        store.write_if_room(_KEY, f"{head}\n{tree}")
