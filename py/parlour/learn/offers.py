"""What a finished game offers for a house. It is always something that the house lacks."""

from collections.abc import Container, Sequence

from parlour.core.luck import SeededLuck
from parlour.learn.catalogue import CATS, THINGS

STRAY = "stray"
"""Stands for the cats of someone who took none home, in a game that has cats."""
_MOST_CATS, _MOST_THINGS = 4, 3
"""One row on a phone."""


def options(cats: Sequence[str], had: Container[str], seed: str) -> tuple[tuple[str, ...], bool]:
    """List the keepsakes on offer, and say whether that is a stray.

    `cats` is empty after a game that has none. When one kind runs out, the other is offered.

    >>> options(["minou", "plume"], {"cat/minou/0"}, "a game")
    (('cat/plume/0', 'cat/minou/1'), False)
    """
    things = tuple(it for it in THINGS if it not in had)[:_MOST_THINGS]
    # Each cat with its next collar, and those that have come least often first.
    coming: dict[str, str] = {}
    for name in CATS:
        if name not in had:
            coming.setdefault(name.split("/")[1], name)
    if not coming or (things and not cats):
        return things, False
    if taken := tuple(name for cat, name in coming.items() if cat in cats):
        return taken[:_MOST_CATS], False
    collar = next(iter(coming.values())).rpartition("/")[2]
    strays = [it for it in coming.values() if it.endswith(collar)]
    return (strays[SeededLuck(0, seed, 0).randrange(len(strays))],), True
