"""Counting the saved games that were played before there were albums, or on another device."""

from contextlib import suppress

from parlour.errors import BadRecord
from parlour.screens.album.collecting import collect
from parlour.screens.screen import Context
from parlour.storage.entries import Entry, compact

_COUNTED = "counted"


def uncounted(context: Context) -> list[str]:
    """Name the saved games that haven't been looked through."""
    counted = {*map(str, _counted(context))}
    return [it for it in context.saved_games.ids() if it not in counted]


def count(context: Context, match_id: str) -> None:
    """Replay a saved game for what it earned, unless that has been done or it can't be opened."""
    if match_id not in (counted := _counted(context)):
        with suppress(BadRecord):
            collect(context, context.saved_games.open(match_id))
            store = context.database.store
            if not store.held:
                store.write_if_room(_COUNTED, compact({"done": [*counted, match_id]}))


def _counted(context: Context) -> list[object]:
    return Entry(context.database.store, _COUNTED).get("done", [])
