"""The stored still of the last table. It is deleted first when anything needs the room."""

import json
from collections.abc import Callable
from contextlib import suppress

from parlour.errors import BadRecord
from parlour.record import Summary
from parlour.storage.database import Database

_KEY = "still"


def keep_still(database: Database, match_id: str, edition: str, draw: Callable[[], object]) -> None:
    """Store what `draw` makes of a saved match, unless the stored still is up to date."""
    store = database.store
    if not database.saved_games.has(match_id) or store.held:
        return
    entry, current = database.saved_games.entry(match_id), database.settings.get("player", "")
    ids = [current, *(it.player for it in (entry.seats if isinstance(entry, Summary) else ()))]
    players = (
        f"player:{it}"
        for seated in ids
        if seated
        for it in (seated, *database.players.group(seated))
    )
    keys = f"match:{match_id}", "settings", *players
    head = json.dumps([edition, match_id, {key: store.get(key) for key in keys}])
    if (store.get(_KEY) or "").startswith(head):
        return
    store.remove(_KEY)
    with suppress(BadRecord):
        tree = json.dumps(draw(), separators=(",", ":"))
        store.write_if_room(_KEY, f"{head}\n{tree}")
