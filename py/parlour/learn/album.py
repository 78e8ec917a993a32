"""What a game gives its players to collect."""

from collections.abc import Callable, Container, Iterable, Sequence
from typing import NamedTuple, TypeAlias

from parlour.match import Step
from parlour.ui.markup import Node

Deeds: TypeAlias = Callable[[Sequence[Step], int, Container[int]], Iterable[str]]
"""Takes some steps of a match and a seat, and names the keepsakes that they earn it.

A deed lies within one turn, so earlier turns needn't be looked at again.
"""


class Keepsake(NamedTuple):
    """A page of an album. Its texts are not yet translated."""

    name: str
    """What progress and addresses call it, so it never changes."""
    title: str
    story: str
    portrait: Callable[[], Node]
    """Art of 100 by 100 units, centred on the origin."""


class Album(NamedTuple):
    """A game's keepsakes. Its texts are not yet translated."""

    title: str
    keepsakes: Sequence[Keepsake]
    closed: str = ""
    """Stands in for the story of `{name}` until it is earned. Without it, stories are no secret."""
