"""Which lessons and puzzles someone has done, and what they have collected."""

from collections.abc import Iterable, Sequence

from parlour.storage.entries import ListsEntry

_LONGEST_NAME, _MOST = 64, 5000

MISSED, FOUND = "missed/", "found/"
"""Begin the name of a player's own puzzle, unsolved and solved: `missed/TIME/POSITION`."""
_LONGEST_PUZZLE, _MOST_MISSED, _MOST_FOUND = 1000, 40, 60


class Progress:
    """Each is named by its address, such as `puzzles/gype/12` or `learn/gype`."""

    def __init__(self, own: ListsEntry, shared: Sequence[ListsEntry] = ()) -> None:
        """`shared` is the progress of those who are merged with this player, which stays theirs."""
        self._own, self._shared = own, shared

    @property
    def done(self) -> set[str]:
        """Everything done, in any tab."""
        return self.own.union(*(_names(it.get("done", [])) for it in self._shared))

    @property
    def own(self) -> set[str]:
        """What was done under this player's own id."""
        return _names(self._own.get("done", []))

    def add(self, names: Iterable[object]) -> None:
        """Note some more as done. Nothing is undone, but a player's oldest own puzzles go."""
        if new := _names(names) - (own := self.own):
            self._own.set({"done": sorted(_newest(own | new))})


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
