"""What opens a cat's page in the album: taking it home."""

from collections.abc import Container, Iterator, Sequence

from parlour.games.chabyrinthe.events import CatWon
from parlour.games.chabyrinthe.view.words import CAT_NAMES
from parlour.match import Step


def earned(steps: Sequence[Step], seat: int, _winners: Container[int]) -> Iterator[str]:
    """Name the cats that a seat won. In a big pile, a twin stands for the cat it looks like."""
    for step in steps:
        for event in step.events:
            if isinstance(event, CatWon) and event.seat == seat:
                yield CAT_NAMES[event.cat % len(CAT_NAMES)].lower()
