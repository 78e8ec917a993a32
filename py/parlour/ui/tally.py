"""What a game adds to the honours."""

from collections.abc import Mapping
from typing import NamedTuple

from parlour.ui.markup import Node


class Tally(NamedTuple):
    """A count of what chance gave each player (see `State.counted_for`), in their language."""

    title: str
    note: str
    columns: Mapping[str, Node]
    """A heading for each chance action that is counted."""
