"""The one rule for “is this the same, and which is newer”: by content, and then by ancestry.

It serves whatever is kept, whether that arrives by file, by link, from the bin or from another tab.
"""

from collections.abc import Mapping
from enum import Enum, auto
from typing import NamedTuple, Protocol, Self, TypeVar


class Outcome(Enum):
    """How a version that arrives stands to what is here. The closest comes first."""

    SAME = auto()
    OLDER = auto()
    NEWER = auto()
    DIFFERENT = auto()
    """Each has something that the other lacks, so both are kept."""
    NEW = auto()

    @property
    def changes(self) -> bool:
        """Whether there is anything to save."""
        return self not in (Outcome.SAME, Outcome.OLDER)


class Version(Protocol):
    """One state of something that changes."""

    @property
    def content(self) -> object:
        """What must be equal for two versions to be the same."""

    def follows(self, other: Self) -> bool:
        """Whether this was made by changing the other."""


_Version = TypeVar("_Version", bound=Version)


def compare(ours: _Version, theirs: _Version) -> Outcome:
    """Say how their version stands to ours.

    >>> compare(Dated("Léa", changed=5), Dated("Lea", changed=3))
    <Outcome.OLDER: 2>
    """
    if ours.content == theirs.content:
        return Outcome.SAME
    if ours.follows(theirs):
        return Outcome.OLDER
    return Outcome.NEWER if theirs.follows(ours) else Outcome.DIFFERENT


def closest(ours: Mapping[str, _Version], theirs: _Version) -> tuple[Outcome, str]:
    """Compare a version with all its relatives here; name the first that is closest to it."""
    outcomes = ((compare(version, theirs), name) for name, version in ours.items())
    return min(outcomes, key=lambda it: it[0].value, default=(Outcome.NEW, ""))


class Dated(NamedTuple):
    """A small value, such as a player's name or a result, of which the later one stands."""

    content: object
    changed: float
    """When, in milliseconds; 0 if that isn't known."""

    def follows(self, other: Self) -> bool:
        """Whether this was set later."""
        return self.changed > other.changed
