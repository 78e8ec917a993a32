"""How a game evens out a table of unequal players."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, NamedTuple

from parlour.core.i18n import N_

STEPS = (N_("No head start"), N_("Small head start"), N_("Big head start"), N_("Huge head start"))
"""A head start is a place in this list."""


class HeadStarts(NamedTuple):
    """A game's steps, and how they are spelt in its options. Its states are `Any` here."""

    options: Callable[[Mapping[str, Any], Sequence[int]], dict[str, Any]]
    """Take a new game's options and each seat's step, and give the options to play with."""
    without: Callable[[Mapping[str, Any]], dict[str, Any]]
    """Take a game's options, and give those of the same game with no head start."""
    steps: Callable[[Any], tuple[int, ...]]
    """Take a state, and give each seat's nearest step."""
    words: Callable[[Any, int], str]
    """Take a state and a seat, and say in a few words what it was given, if anything."""
    lopsided: Callable[[Any], bool]
    """Take the last state of a game, and say whether it was far from close."""
