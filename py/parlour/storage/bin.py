"""Deleted games and studies, kept for a while in whatever room the storage has to spare."""

from collections.abc import Iterable
from contextlib import suppress
from datetime import timedelta
from typing import NamedTuple

from parlour.core import dates
from parlour.storage.shelf import NotSaved, Shelf, Storage

DAYS = 30
_PREFIX = "bin:"
_OF_A_STUDY = "study-bin:"
"""Apart, or an earlier release would bring a study back as a damaged game."""


class Binned(NamedTuple):
    """A deleted entry. The time is in its key, so that its text stays just as it was."""

    deleted: str
    id: str
    text: str
    study: bool = False

    @property
    def key(self) -> str:
        """Where it is stored."""
        return f"{_OF_A_STUDY if self.study else _PREFIX}{self.deleted} {self.id}"

    def days_left(self, now: str) -> int:
        """Count the days until it goes for good, today included."""
        return DAYS - max(dates.instant(now) - dates.instant(self.deleted), timedelta()).days


class Bin:
    """Stands in front of a storage, and gives up its oldest games when anything needs the room."""

    def __init__(self, storage: Storage) -> None:
        self._storage = storage

    def take(self, shelf: Shelf, match_id: str, now: str, *, study: bool = False) -> Binned:
        """Move an entry here from the shelf. It is deleted even if there is no room to keep it."""
        place = shelf.studies if study else shelf
        binned = Binned(now, match_id, place.text(match_id), study)
        kept = self._keep(binned)
        place.remove(match_id)
        shelf.catch_up()
        if not kept:
            self._keep(binned)
        return binned

    def entries(self, now: str) -> list[Binned]:
        """List the games, last deleted first, and drop those whose time is up."""
        found = []
        for key in reversed(self._keys()):
            deleted, _space, match_id = _time_and_id(key).partition(" ")
            binned = Binned(
                deleted, match_id, self._storage.get(key) or "", key.startswith(_OF_A_STUDY)
            )
            with suppress(ValueError):
                if binned.days_left(now) > 0:
                    found.append(binned)
                else:
                    self.drop(binned)
        return found

    def drop(self, binned: Binned) -> None:
        """Forget a game."""
        self._storage.remove(binned.key)

    def get(self, key: str) -> str | None:
        """Return what is kept under `key`, if anything."""
        return self._storage.get(key)

    def set(self, key: str, text: str) -> None:
        """Keep `text`, at the bin's expense. Raises `NotSaved` once that is empty."""
        try:
            self._storage.set(key, text)
        except NotSaved:
            for oldest in self._keys():
                self._storage.remove(oldest)
                with suppress(NotSaved):
                    return self._storage.set(key, text)
            raise

    def remove(self, key: str) -> None:
        """Forget what is kept under `key`."""
        self._storage.remove(key)

    def keys(self) -> Iterable[str]:
        """List every key."""
        return self._storage.keys()

    def _keep(self, binned: Binned) -> bool:
        try:
            self._storage.set(binned.key, binned.text)
        except NotSaved:
            return False
        return True

    def _keys(self) -> list[str]:
        keys = self._storage.keys()
        return sorted(
            (it for it in keys if it.startswith((_PREFIX, _OF_A_STUDY))), key=_time_and_id
        )


def _time_and_id(key: str) -> str:
    return key.partition(":")[2]
