"""What tells a match from the others: its id, its name and its dates."""

import os
from collections.abc import Callable
from typing import NamedTuple, Self

from parlour.core.dates import now
from parlour.core.luck import SEEDS
from parlour.match import checks


def random_id() -> str:
    """Make up an id that no other device will."""
    return os.urandom(6).hex()


class Label(NamedTuple):
    """A match's identity. Its dates are ISO times."""

    id: str
    name: str
    created: str
    updated: str
    """When it was last played."""
    revision: int = 0
    """Raised by every change, undo included."""

    @classmethod
    def new(
        cls,
        clock: Callable[[], str] = now,
        new_id: Callable[[], str] = random_id,
        *,
        prefix: str = "",
        name: str = "",
    ) -> Self:
        """Label a match that begins now, with an id that starts with `prefix`."""
        created = clock()
        return cls(prefix + new_id(), _fitted(name), created, created).checked()

    def checked(self) -> Self:
        """Spell the dates as a game file does. Raises `BadOption` unless one can hold it."""
        return type(self)(
            checks.identifier("id", self.id),
            checks.name(self.name),
            checks.date("created", self.created),
            checks.date("updated", self.updated),
            # Leaves room to count on.
            checks.number("revision", self.revision, SEEDS) % (SEEDS // 2),
        )

    def revised(self) -> Self:
        """Count a change that isn't play, so the date stays."""
        return self._replace(revision=self.revision + 1)

    def played(self, date: str) -> Self:
        """Count a change to the game itself."""
        return self._replace(revision=self.revision + 1, updated=checks.date("updated", date))

    def renamed(self, name: str) -> Self:
        return self.revised()._replace(name=_fitted(name))


def _fitted(name: str) -> str:
    return checks.typed("name", name, str).strip()[: checks.LONGEST_NAME]
