"""Which lessons and puzzles someone has done, and what they have collected."""

from collections.abc import Iterable

from parlour.storage.settings import Settings
from parlour.storage.shelf import Storage

_LONGEST_NAME, _MOST = 64, 5000

MISSED, FOUND = "missed/", "found/"
"""Begin the name of a player's own puzzle, unsolved and solved: `missed/TIME/POSITION`."""
_LONGEST_PUZZLE, _MOST_MISSED, _MOST_FOUND = 1000, 40, 60


class Progress:
    """Each is named by its address, such as `puzzles/gype/12` or `learn/gype`."""

    def __init__(self, storage: Storage, key: str = "progress") -> None:
        self._storage, self._key = storage, key
        self._this_visit: set[str] = set()
        self.merged: list[Progress] = []
        """That of the players who were merged into this one."""

    @property
    def done(self) -> set[str]:
        """Everything done, in any tab."""
        return self._own().union(*(it._own() for it in self.merged))

    def add(self, names: Iterable[object]) -> None:
        """Note some more as done. Nothing is undone, but a player's oldest own puzzles go."""
        self._this_visit |= _names(names)
        if self._this_visit:
            self._stored().set("done", sorted(self._own()))

    def _own(self) -> set[str]:
        return _newest(self._this_visit | _names(self._stored().get("done", [])))

    def _stored(self) -> Settings:
        return Settings(self._storage, self._key)


def _names(values: Iterable[object]) -> set[str]:
    names = [it for it in values if isinstance(it, str)]
    puzzles = {it for it in names if it.startswith((MISSED, FOUND)) and len(it) <= _LONGEST_PUZZLE}
    return _newest(puzzles.union([it for it in names if len(it) <= _LONGEST_NAME][:_MOST]))


def _newest(names: set[str]) -> set[str]:
    """Drop the own puzzles that have been solved since, and the oldest beyond the limits."""
    found = sorted(it for it in names if it.startswith(FOUND))
    solved = {MISSED + it.removeprefix(FOUND) for it in found}
    missed = sorted(it for it in names - solved if it.startswith(MISSED))
    return names.difference(solved, missed[:-_MOST_MISSED], found[:-_MOST_FOUND])
