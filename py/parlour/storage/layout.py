"""Which layout a storage has. This much is needed at every start; `migrations` does the work."""

from parlour.storage.entries import Entry, Fields
from parlour.storage.store import Store

_KEY = "layout"
_WITH_PLAYERS, _CURRENT = "2", "3"
"""The second brought players, and the third houses."""


def needs_upgrade(store: Store) -> bool:
    """Whether an earlier release has left anything to convert. This reads no game."""
    return store.get(_KEY) == _WITH_PLAYERS or is_first(store)


def is_first(store: Store) -> bool:
    """Whether there are entries from before storages had a layout."""
    if store.get(_KEY):
        return False
    return bool(store.keys(("match:", "result:", "added:")) or remembered_names(store))


def is_blank(store: Store) -> bool:
    """Whether a storage has no layout yet, and nothing to convert."""
    return not (store.get(_KEY) or needs_upgrade(store))


def mark_as_second(store: Store) -> None:
    store.write(_KEY, _WITH_PLAYERS)


def mark_as_current(store: Store) -> None:
    store.write(_KEY, _CURRENT)


def remembered_names(store: Store) -> list[Fields]:
    """The named seats that the first release's new-game screen left."""
    settings = Entry(store, "settings")
    seats: list[object] = settings.get("seats", [])
    named = [it for it in seats if isinstance(it, dict) and it.get("name")]
    return [] if settings.get("adopted", False) or any("player" in it for it in named) else named
