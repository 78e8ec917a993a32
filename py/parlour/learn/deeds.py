"""How a game says what its players have done that brings something to their houses."""

from collections.abc import Callable, Container, Iterable, Sequence
from typing import TypeAlias

from parlour.match import Step

Deeds: TypeAlias = Callable[[Sequence[Step], int, Container[int]], Iterable[str]]
"""Takes some steps of a match, a seat, and the seats whose win counts. Names the seat's feats.

A feat shows within one turn, so earlier turns needn't be looked at again.
"""

CatsTaken: TypeAlias = Callable[[Sequence[Step], int], Iterable[str]]
"""Names, in lower case, the cats that a seat took home in some steps."""
