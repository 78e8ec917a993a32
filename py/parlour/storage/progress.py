"""Which lessons and puzzles have been done on this device."""

from collections.abc import Iterable

from parlour.storage.settings import Settings
from parlour.storage.shelf import Storage

_LONGEST_NAME, _MOST = 64, 5000


class Progress:
    """Each is named by its address, such as `puzzles/gype/12` or `learn/gype`."""

    def __init__(self, storage: Storage, key: str = "progress") -> None:
        self._storage, self._key = storage, key
        self._this_visit: set[str] = set()

    @property
    def done(self) -> set[str]:
        """Everything done, in any tab."""
        return self._this_visit | _names(self._stored().get("done", []))

    def add(self, names: Iterable[object]) -> None:
        """Note some more as done. Nothing is ever undone."""
        self._this_visit |= _names(names)
        if self._this_visit:
            self._stored().set("done", sorted(self.done))

    def _stored(self) -> Settings:
        return Settings(self._storage, self._key)


def _names(values: Iterable[object]) -> set[str]:
    return {*[it for it in values if isinstance(it, str) and len(it) <= _LONGEST_NAME][:_MOST]}
