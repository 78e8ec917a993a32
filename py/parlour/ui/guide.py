"""What a game's rules page is made of."""

from typing import NamedTuple

from parlour.ui.markup import Child


class Topic(NamedTuple):
    """One idea of the rules, in the player's language."""

    title: str
    text: str
    figure: Child = None
    house: tuple[str, ...] = ()
    """What the published rules leave open here, and how we decided it."""


class Guide(NamedTuple):
    """A game's rules page."""

    rules: tuple[Topic, ...]
    variants: tuple[Topic, ...]
