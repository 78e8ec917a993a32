"""Deleted games and studies, kept for a while in whatever room the storage has to spare."""

from collections.abc import Callable
from contextlib import suppress
from datetime import timedelta
from typing import NamedTuple

from parlour.core import dates
from parlour.storage.store import BINNED, Store

DAYS = 30
_OF_A_GAME, _OF_A_STUDY = BINNED


class Binned(NamedTuple):
    """A deleted entry. The time is in its key, so that its text stays just as it was."""

    deleted: str
    id: str
    text: str
    study: bool = False

    @property
    def key(self) -> str:
        return f"{_OF_A_STUDY if self.study else _OF_A_GAME}{self.deleted} {self.id}"

    def days_left(self, now: str) -> int:
        """Count the days until it goes for good, today included."""
        return DAYS - max(dates.instant(now) - dates.instant(self.deleted), timedelta()).days


class Bin:
    """The store gives up its oldest entries when anything else needs the room."""

    def __init__(self, store: Store, clock: Callable[[], str]) -> None:
        self._store, self._clock = store, clock

    def add(self, name: str, text: str, *, study: bool) -> Binned:
        """Keep an entry that has just been deleted, if there is room once the rest is saved."""
        binned, store = Binned(self._clock(), name, text, study), self._store
        store.write(binned.key, text)
        if binned.key in store.held:
            store.remove(binned.key)
            store.given_up += 1
        store.catch_up()
        return binned

    def entries(self) -> list[Binned]:
        """List the entries, last deleted first, and drop those whose time is up."""
        found, now = [], self._clock()
        for key in self._store.keys(BINNED):
            deleted, _space, name = key.partition(":")[2].partition(" ")
            binned = Binned(deleted, name, self._store.get(key) or "", key.startswith(_OF_A_STUDY))
            with suppress(ValueError):
                if binned.days_left(now) > 0:
                    found.append(binned)
                else:
                    self.drop(binned)
        return sorted(found, reverse=True)

    def drop(self, binned: Binned) -> None:
        self._store.remove(binned.key)
