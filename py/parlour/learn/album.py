"""What a game gives its players to collect."""

from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from parlour.match import Step
from parlour.ui.markup import Node


class Keepsake(NamedTuple):
    """A page of an album. Its texts are not yet translated."""

    name: str
    title: str
    story: str
    portrait: Callable[[], Node]


class Album(NamedTuple):
    """A game's keepsakes, and how they are earned."""

    title: str
    keepsakes: Sequence[Keepsake]
    earned: Callable[[Sequence[Step], int], Iterable[str]]
    """Take a match's steps and a seat, and name the keepsakes that they earn."""
